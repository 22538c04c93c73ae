.PHONY: bench-console

bench: bench-console

bench-console: $(DEV)
	$(BIN)/python -m tests.benchmarks.response
	$(BIN)/python -m tests.benchmarks.process
