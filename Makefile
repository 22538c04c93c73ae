# Every target sets up what it needs, in .venv. `make` alone plays.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PLAY := $(VENV)/.play
DEV := $(VENV)/.dev

.PHONY: play test lint pictures bench clean

play: $(PLAY)
	@$(BIN)/yotbox $(ARGS)

test: $(DEV)
	$(BIN)/pytest -n auto $(ARGS)

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Remakes the tests' reference pictures and the pictures in the docs.
pictures: $(DEV)
	$(BIN)/python -m tests.pictures

clean:
	rm -rf $(VENV) build dist

# Debian's Python may lack ensurepip, which leaves an environment that needs a pip from outside.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "yotbox needs Python 3.11 or later; try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV) || $(PYTHON) -m pip --python $(BIN)/python install pip

$(PLAY): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(DEV): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(PLAY)

-include make/*.mk
