.PHONY: bench-strategy bench-champion superyot-figures

# The solver's speed and memory, beside another solver's.
bench-strategy: $(DEV)
	$(BIN)/python -m tests.benchmarks.solver

# Whole games by the hundred thousand: about twenty minutes.
bench-champion: $(DEV)
	$(BIN)/python -m tests.benchmarks.champion

# The figures in docs/strategy.md on playing Super Yot well.
superyot-figures: $(DEV)
	$(BIN)/python -m tests.benchmarks.superyot
