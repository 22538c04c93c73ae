"""Checks of the model. Each yields one message for every fault that it finds."""
