"""The hardware layer's exceptions."""

from firmware.tomlfile.errors import TomlFileError


class HardwareError(Exception):
    """The device cannot be opened. The message is one line, and says what to do about it."""


class ConfigError(HardwareError, TomlFileError):
    """A mistake in the configuration."""
