"""The configuration file as TOML tables. No value in it is free text, so all is made plain."""

from pathlib import Path
from typing import Any

from hal import toml_file
from hal.errors import ConfigError
from hal.toml_file import TomlFileError


def read_text(path: Path) -> str:
    try:
        return toml_file.plain(toml_file.read_text(path, "a configuration"))
    except TomlFileError as error:
        raise ConfigError(str(error)) from error


def parse(text: str) -> dict[str, Any]:
    """Keys and values come back in lower case."""
    try:
        return toml_file.parse(text.lower(), text)
    except TomlFileError as error:
        raise ConfigError(str(error), line=error.line, needs_advice=error.needs_advice) from error
