# Every target installs what it needs. `make` alone plays, and `make help` lists the rest.
PYTHON ?= python3
KILLS ?= 1000
CUTS ?= 200

VENV := .venv
BIN := $(VENV)/bin
PLAY := $(VENV)/.play
DEV := $(VENV)/.dev
PIP_INSTALL := install --quiet --disable-pip-version-check --editable
APT := $(if $(filter 0,$(shell id -u)),,sudo) env DEBIAN_FRONTEND=noninteractive \
	apt-get -qq -o DPkg::Lock::Timeout=300

.DEFAULT_GOAL := play
.PHONY: $(shell sed -n 's/^\([a-z0-9-]*\):.*/\1/p' Makefile)

##@ Every day

help: ## List these targets
	@awk -F ':.*## ' '/^##@/ {print "\n" substr($$0, 5)} \
		/^[a-z0-9-]+:.*## / {printf "  %-18s%s\n", $$1, $$2}' Makefile

play: $(PLAY) ## Play, in a window or in the terminal (ARGS are passed on)
	@$(BIN)/yotbox $(ARGS)

test: $(DEV) ## Run the tests (ARGS go to pytest)
	$(BIN)/pytest -n auto $(ARGS)

lint: $(DEV) ## Run ruff and mypy, and check the imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tests.import_circles

pictures: $(DEV) ## Remake the reference pictures, the gallery and the README's recording
	$(BIN)/python -m tests.pictures

language: $(DEV) ## Begin or update the translation CODE=nl, and draw every screen in it
	$(BIN)/python -m tests.languages '$(CODE)'
	$(BIN)/python -m tests.languages.draw '$(CODE)'

languages: $(DEV) ## Give every translation the code's present texts, and compile them
	$(BIN)/python -m tests.languages

clean: ## Remove the environments and everything built
	rm -rf $(VENV) build dist

##@ The device

image: $(PLAY) boot-tools ## Build the card image, build/yotbox.img.xz (root, on Debian)
	systemd/image/build $(BIN)/python build/yotbox.img.xz

release: image ## Put the image, the wheel, an entry for Imager and checksums in dist/ (root; URL=...)
	rm -rf dist
	$(BIN)/pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist .
	cp build/yotbox.img.xz dist
	$(BIN)/python -m systemd.imager_entry dist/yotbox.img.xz '$(URL)' >dist/os_list.json
	cd dist && sha256sum * >SHA256SUMS

lock: $(PLAY) ## Lock the device's dependencies anew (ARGS=--upgrade takes the newest)
	$(BIN)/pip install --quiet --disable-pip-version-check uv
	$(BIN)/uv pip compile pyproject.toml --output-file systemd/requirements.lock --quiet $(ARGS) \
		--python-version 3.11 --python-platform aarch64-manylinux_2_28 --generate-hashes \
		--no-annotate --no-emit-package setuptools --custom-compile-command 'make lock'

##@ Benchmarks

bench: bench-panels bench-console bench-storage bench-strategy ## Run the next four

bench-panels: $(DEV) ## A full frame on each controller, beside stock luma's
	$(BIN)/python -m tests.benchmarks.full_frame

bench-console: $(DEV) ## Presses, tumbles, start-up, idling and memory
	$(BIN)/python -m tests.benchmarks.response
	$(BIN)/python -m tests.benchmarks.process

bench-storage: $(DEV) ## Saving, resuming and rescuing, by the number of past games
	$(BIN)/python -m tests.benchmarks.storage

bench-strategy: $(DEV) ## The solver's speed and memory, beside another solver's
	$(BIN)/python -m tests.benchmarks.solver

bench-champion: $(DEV) ## The computer's levels against each other (an hour)
	$(BIN)/python -m tests.benchmarks.champion

superyot-figures: $(DEV) ## The figures on playing Super Yot well, for docs/strategy.md
	$(BIN)/python -m tests.benchmarks.superyot

##@ Long checks

check-solver: $(DEV) ## The solver beside another solver, and on 100 random rule sets
	$(BIN)/pytest -n auto tests/checks/solver

check-long: $(DEV) ## The suite's random tests, with many more seeds
	$(BIN)/pytest -n auto tests/checks/long $(ARGS)

check-kills: $(DEV) ## Kill the console KILLS times, and look for lost throws
	$(BIN)/python -m tests.checks.saving.kills $(KILLS)

check-damage: $(DEV) ## Damage the database in 500 ways, and look for lost games
	$(BIN)/python -m tests.checks.saving.damages 500

check-power-cuts: $(DEV) ## The same with CUTS power cuts, and full and read-only disks (root)
	$(BIN)/python -m tests.checks.saving.bad_disks
	$(BIN)/python -m tests.checks.saving.power_cuts $(CUTS)

check-image: $(DEV) image ## Boot the card image in an emulated Pi, and play it (root)
	shellcheck $(addprefix systemd/image/,build assemble initramfs-init root/usr/lib/yotbox/*)
	$(BIN)/pytest --exitfirst --verbose $(ARGS) tests/checks/image/check_image.py

check-reproducible: image ## Build the image again from nothing, and compare the roots (root)
	rm -rf build/again
	systemd/image/build $(BIN)/python build/again/yotbox.img.xz
	cmp build/image/root.erofs build/again/image/root.erofs
	rm -rf build/again

check-boot: $(DEV) boot-tools ## Install, boot and upgrade in throwaway Debian roots (root)
	shellcheck --external-sources --check-sourced systemd/install tests/checks/boot/contain
	$(BIN)/pytest --exitfirst --verbose $(ARGS) \
		$(addprefix tests/checks/boot/check_,install.py service.py upgrade.py) --debian=trixie
	$(BIN)/pytest --verbose $(ARGS) tests/checks/boot/check_released.py --debian=bookworm

check-arm64: $(DEV) boot-tools ## Run part of the tests on an emulated arm64 (root)
	$(BIN)/python -m tests.checks.boot.arm64 $(ARGS)

check-kernel: $(DEV) boot-tools ## Presses, notes and wake-ups on a real kernel; COMMIT=X tries old code (root)
	$(APT) install --no-install-recommends --no-upgrade cpio qemu-system-x86
	$(BIN)/pytest -rP $(if $(COMMIT),--commit=$(COMMIT)) $(ARGS) tests/checks/kernel/check_kernel.py

boot-tools:
	@test "$$(id -u)" = 0 || { echo "this needs root: run it with sudo" >&2; exit 2; }
	$(APT) update
	$(APT) install --no-install-recommends --no-upgrade \
		debian-archive-keyring git mmdebstrap shellcheck xz-utils

##@ The case

# The CAD tools are large, so they have an environment of their own.
CAD_VENV := build/enclosure-venv
CAD := $(CAD_VENV)/.installed
CAD_PACKAGES := fonts-dejavu-core graphviz libatomic1 libgl1 prusa-slicer python3-venv

enclosure: $(CAD) ## Remake the printable files, pictures and wiring (ARGS=--help for less)
	$(CAD_VENV)/bin/python -m enclosure $(ARGS)

check-enclosure: $(CAD) ## Check that the case fits, prints, and matches the committed files
	$(CAD_VENV)/bin/mypy --cache-dir=$(CAD_VENV)/mypy-cache -p enclosure
	$(CAD_VENV)/bin/pytest tests/checks/enclosure tests/enclosure

# KiCad 9 lives in a Debian root of its own, whatever this machine's release is.
KICAD_ROOT := build/kicad
KICAD := $(KICAD_ROOT)/.installed
WITH_KICAD := enclosure/board/with-kicad $(KICAD_ROOT)

board: $(KICAD) ## Remake the circuit boards' files in enclosure/pcb (root, on Debian)
	$(WITH_KICAD) python3 -m enclosure.board

check-board: $(KICAD) ## Check the circuit boards' rules and copper, and their files (root)
	shellcheck enclosure/board/install-kicad enclosure/board/with-kicad
	$(WITH_KICAD) python3 -m pytest -p no:cacheprovider --disable-warnings \
		--confcutdir=tests/checks/board $(ARGS) tests/checks/board

$(KICAD): enclosure/board/install-kicad
	$(MAKE) boot-tools
	$< $(KICAD_ROOT)
	@touch $@

# Without dpkg, the user must put prusa-slicer and Graphviz's dot on the PATH.
cad-programs:
	@if command -v dpkg-query >/dev/null && \
	  [ $$(dpkg-query -Wf '$${db:Status-Status}\n' $(CAD_PACKAGES) 2>/dev/null | grep -cx installed) \
	    -lt $(words $(CAD_PACKAGES)) ]; then \
	  echo "installing $(CAD_PACKAGES)"; \
	  $(APT) update && $(APT) install --no-install-recommends $(CAD_PACKAGES) >/dev/null; \
	fi

$(CAD): pyproject.toml | cad-programs
	$(PYTHON) -m venv $(CAD_VENV)
	$(CAD_VENV)/bin/pip $(PIP_INSTALL) '.[dev,enclosure]'
	@touch $@

# Debian's Python may lack ensurepip. Its environment then gets pip from outside.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "yotbox needs Python 3.11 or later; try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV) || $(PYTHON) -m pip --python $(BIN)/python install pip

$(PLAY): pyproject.toml | $(BIN)/pip
	$(BIN)/pip $(PIP_INSTALL) .
	@touch $@

$(DEV): pyproject.toml | $(BIN)/pip
	$(BIN)/pip $(PIP_INSTALL) '.[dev]'
	@touch $@ $(PLAY)
