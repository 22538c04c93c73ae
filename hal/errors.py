"""How the hardware layer says no."""


class HardwareError(Exception):
    """The box cannot be opened. The message is one line, and says what to do about it."""


class ConfigError(HardwareError):
    """The message names the file, the key and the likely fix."""
