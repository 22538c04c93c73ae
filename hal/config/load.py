"""Finding and loading the configuration: a board, a builder's changes to it, and the idle timers.

The modules that parse and check a file are imported only when there is one, to speed start-up.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hal.boards import REFERENCE, Board
from hal.errors import ConfigError
from hal.files import atomic_write

BOOT_FILE = Path("/boot/firmware/yotbox.toml")
LAST_GOOD = "last-good.toml"
DIM_AFTER, SLEEP_AFTER, OFF_AFTER = 60.0, 300.0, 900.0


@dataclass(frozen=True)
class Config:
    board: Board
    dim_after: float = DIM_AFTER  # seconds since the last press; 0 is never
    sleep_after: float = SLEEP_AFTER
    off_after: float = OFF_AFTER  # only on battery


def search_path(boot_file: Path = BOOT_FILE) -> Iterator[Path]:
    """Where the file may be, in order: the boot partition, then the user's own settings."""
    yield boot_file
    from platformdirs import user_config_path

    with suppress(RuntimeError):  # the user has no home directory
        yield user_config_path("yotbox", appauthor=False) / boot_file.name


def find_config(boot_file: Path = BOOT_FILE) -> Path | None:
    # Path.exists would raise in a directory that may not be read.
    return next(filter(os.path.exists, search_path(boot_file)), None)


def load_config(path: Path | None, board: str | None) -> Config:
    """Without a path, the board's defaults. `board` overrides the one that the file names."""
    return _load(path, _override(board))[0]


def load_or_last_good(
    path: Path | None, data_dir: Path, board: str | None = None
) -> tuple[Config, str | None]:
    """Load for the service, which must start even with a bad file.

    Also returns the text to show if the file is bad: the error, then what is in use instead.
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
    return config, None


def load_in_force(path: Path, data_dir: Path) -> Config:
    """What the service runs with, found without writing anything."""
    try:
        return _load_unless_empty(path, None)[0]
    except ConfigError:
        return _fallback(path, data_dir / LAST_GOOD, None)[0]


def _override(name: str | None) -> Board | None:
    if name is None:
        return None
    from hal.config.board import board_named

    return board_named(name)


def _load(path: Path | None, override: Board | None) -> tuple[Config, str]:
    if path is None:
        return Config(override or REFERENCE), ""
    from hal.config.file import read_text

    text = ""
    try:
        text = read_text(path)
        return _from_text(text, override), text
    except ConfigError as error:
        from hal.config.advice import with_advice

        message = with_advice(error, text, lambda mended: _from_text(mended, override))
        raise ConfigError(f"{path}: {message}") from error


def _load_unless_empty(path: Path, override: Board | None) -> tuple[Config, str]:
    config, text = _load(path, override)
    if not text.strip():  # as a card that was pulled out too soon leaves it
        raise ConfigError(f'{path}: it is empty; write a line such as board = "yotbox"')
    return config, text


def _from_text(text: str, override: Board | None) -> Config:
    from hal.config.board import board_named, with_settings
    from hal.config.file import parse
    from hal.config.keys import checked_values

    values = checked_values(parse(text))
    named = board_named(values.get("board", REFERENCE.name))
    return Config(with_settings(override or named, values), *_timers(values))


def _timers(values: dict[str, Any]) -> tuple[float, float, float]:
    sleep = values.get("timers.sleep_after", max(SLEEP_AFTER, values.get("timers.dim_after", 0)))
    dim = values.get("timers.dim_after", min(DIM_AFTER, sleep or DIM_AFTER))
    if 0 < sleep < dim:
        problem = f"timers.dim_after is later than timers.sleep_after; use {sleep:g} or less"
        raise ConfigError(problem, "timers.dim_after")
    return dim, sleep, values.get("timers.off_after", OFF_AFTER)


def _fallback(path: Path, copy: Path, override: Board | None) -> tuple[Config, str]:
    """The configuration to use in place of a bad file, and a sentence that says which it is."""
    with suppress(ConfigError):
        return _load_unless_empty(copy, override)[0], "The last good configuration is in use."
    board = override or _intended_board(path)
    return Config(board), f'The defaults of the board "{board.name}" are in use.'


def _intended_board(path: Path) -> Board:
    """The board that a bad file seems to name, whose panel is the likeliest to show the error."""
    from hal.config.board import board_named, likely_board
    from hal.config.file import read_text

    with suppress(ConfigError):
        line = re.search(r"^[ \t]*board\W+([\w.-]+)", read_text(path).lower(), re.M)
        if line and (name := likely_board(line[1])):
            return board_named(name)
    return REFERENCE


def _save_copy(content: bytes, copy: Path) -> None:
    if not copy.is_file() or copy.read_bytes() != content:  # spare the card needless writes
        with atomic_write(copy) as draft:
            draft.write_bytes(content)
