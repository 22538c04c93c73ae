"""Finding and loading the configuration file, and the last good copy that the service keeps."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

from firmware.tomlfile.decoding import decode
from firmware.tomlfile.errors import TomlFileError
from firmware.tomlfile.files import MAX_BYTES, misnamed_copies, read_bytes, rename_advice
from firmware.tomlfile.syntax import plain, with_plain_line_ends
from hal.boards import REFERENCE, Board
from hal.config.board import board_named, likely_board
from hal.config.parse import Config as Config
from hal.config.parse import parse_config
from hal.errors import ConfigError
from hal.files import atomic_write

BOOT_FILE = Path("/boot/firmware/yotbox.toml")
LAST_GOOD = "last-good.toml"


def search_path(boot_file: Path = BOOT_FILE) -> Iterator[Path]:
    """Where the file may be, in order: the boot partition, then the user's own settings."""
    yield boot_file
    with suppress(RuntimeError):  # the user has no home directory
        yield platformdirs.user_config_path("yotbox", appauthor=False) / boot_file.name


def find_config(boot_file: Path = BOOT_FILE) -> Path | None:
    # Path.exists would raise in a directory that may not be read.
    return next(filter(os.path.exists, search_path(boot_file)), None)


def load_config(path: Path | None, board: str | None) -> Config:
    """Without a path, the board's defaults. `board` overrides the one that the file names."""
    override = _override(board)
    return _load(path, override)[0] if path else Config(override or REFERENCE)


def load_or_last_good(
    path: Path | None, data_dir: Path, board: str | None = None
) -> tuple[Config, str | None]:
    """Load for the service, which must start even with a bad file.

    Also returns the text to show if the file is bad or has a misnamed copy, and what is in use.
    """
    override, copy = _override(board), data_dir / LAST_GOOD
    if path is None:
        return Config(override or REFERENCE), None
    try:
        config, text = _load_unless_empty(path, override)
    except ConfigError as error:
        config, in_use = _fallback(path, copy, override)
        return config, f"{error}{'' if str(error).endswith('?') else '.'} {in_use}"
    with suppress(OSError):  # a full or read-only card must not stop the game
        _save_copy(text.encode(), copy)
    misnamed = next(map(rename_advice, misnamed_copies(path)), None)
    return config, misnamed and f"{misnamed}, or remove it. {path.name} is in use."


def load_in_force(path: Path, data_dir: Path) -> Config:
    """What the service runs with, found without writing anything."""
    try:
        return _load_unless_empty(path, None)[0]
    except ConfigError:
        return _fallback(path, data_dir / LAST_GOOD, None)[0]


def _override(name: str | None) -> Board | None:
    return None if name is None else board_named(name)


def _load(path: Path, override: Board | None) -> tuple[Config, str]:
    try:
        text = _plain_text(read_bytes(path, "a configuration"))
        return parse_config(text, override), text
    except TomlFileError as error:
        raise ConfigError(f"{path}: {error}") from error


def _plain_text(data: bytes) -> str:
    return plain(with_plain_line_ends(decode(data).text))


def _load_unless_empty(path: Path, override: Board | None) -> tuple[Config, str]:
    config, text = _load(path, override)
    if not text.strip():  # as a card that was pulled out too soon leaves it
        raise ConfigError(f'{path}: it is empty; write a line such as board = "yotbox"')
    return config, text


def _fallback(path: Path, copy: Path, override: Board | None) -> tuple[Config, str]:
    """The configuration to use in place of a bad file, and a sentence that says which it is."""
    with suppress(ConfigError):
        return _load_unless_empty(copy, override)[0], "The last good configuration is in use."
    board = override or _intended_board(path)
    return Config(board), f'The defaults of the board "{board.name}" are in use.'


def _intended_board(path: Path) -> Board:
    """The board that a bad file seems to name, whose panel is the likeliest to show the error."""
    with suppress(OSError), path.open("rb") as file:  # even a word processor's document
        line = re.search(
            r"^[^#\n]*\bboard\W+([\w.-]+)", _plain_text(file.read(MAX_BYTES)).lower(), re.M
        )
        if line and (name := likely_board(line[1])):
            return board_named(name)
    return REFERENCE


def _save_copy(content: bytes, copy: Path) -> None:
    if not copy.is_file() or copy.read_bytes() != content:  # spare the card needless writes
        with atomic_write(copy) as temp_path:
            temp_path.write_bytes(content)
