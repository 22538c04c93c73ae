.PHONY: bench-strategy bench-champion

bench: bench-strategy

# The solver's speed and memory, beside another solver's.
bench-strategy: $(DEV)
	$(BIN)/python -m tests.benchmarks.solver

# Whole games by the hundred thousand: about a quarter of an hour.
bench-champion: $(DEV)
	$(BIN)/python -m tests.benchmarks.champion
