.PHONY: bench-panels

# A full frame on each controller, beside stock luma's.
bench: bench-panels

bench-panels: $(DEV)
	$(BIN)/python -m tests.benchmarks.full_frame
