"""The configuration file as TOML tables. No value in it is free text, so all is made plain."""

from pathlib import Path
from typing import Any

from firmware.tomlfile import reader
from firmware.tomlfile.reader import TomlFileError
from hal.errors import ConfigError


def read_text(path: Path) -> str:
    try:
        return reader.plain(reader.read_text(path, "a configuration"))
    except TomlFileError as error:
        raise ConfigError(str(error)) from error


def parse(text: str) -> dict[str, Any]:
    """Keys and values come back in lower case."""
    try:
        return reader.parse(text.lower(), text)
    except TomlFileError as error:
        raise ConfigError(str(error), line=error.line, needs_advice=error.needs_advice) from error
