"""The one way in which the hardware layer says no."""


class HardwareError(Exception):
    """The box cannot be opened. The message is one line, and says what to do about it."""
