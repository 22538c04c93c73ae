.PHONY: bench-panels

# A full frame on each controller, beside stock luma's.
bench-panels: $(DEV)
	$(BIN)/python -m tests.benchmarks.full_frame
