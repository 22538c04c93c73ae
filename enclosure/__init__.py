"""The case as code, with its wiring diagram. Neither playing nor the wheel needs it."""
