"""The hardware layer's exceptions."""


class HardwareError(Exception):
    """The device cannot be opened. The message is one line, and says what to do about it."""


class ConfigError(HardwareError):
    """A mistake in the configuration, at `key` or at `line` (from 1) where either is known.

    `needs_advice` means that the message does not yet say what to write instead.
    """

    def __init__(
        self, message: str, key: str = "", *, line: int = 0, needs_advice: bool = False
    ) -> None:
        super().__init__(message)
        self.key, self.line, self.needs_advice = key, line, needs_advice
