"""Measurements of the model. Each check yields a line for every fault that it finds."""
