# The checks and figures of docs/saving.md.
KILLS ?= 1000
CUTS ?= 200

.PHONY: bench-storage check-kills check-power-cuts

bench: bench-storage

bench-storage: $(DEV)
	$(BIN)/python -m tests.benchmarks.storage

check-kills: $(DEV)
	$(BIN)/python -m tests.storage.check_kills $(KILLS)

# Needs root, mkfs.ext4 and a loop device.
check-power-cuts: $(DEV)
	$(BIN)/python -m tests.storage.check_disks
	$(BIN)/python -m tests.storage.check_power_cuts $(CUTS)
