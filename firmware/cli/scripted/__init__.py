"""A console on mock hardware and a virtual clock, driven by a script."""
