"""The configuration: a board, a builder's changes to it, and the idle timers."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hal.boards import BOARDS, REFERENCE, Board
from hal.config.board import board_named, changed
from hal.config.file import parse, read_text
from hal.config.keys import settings
from hal.errors import ConfigError

BOOT_FILE = Path("/boot/firmware/yotbox.toml")
LAST_GOOD = "last-good.toml"
DIM_AFTER, SLEEP_AFTER = 60.0, 300.0


@dataclass(frozen=True)
class Config:
    board: Board
    dim_after: float = DIM_AFTER  # seconds since the last press; 0 is never
    sleep_after: float = SLEEP_AFTER


def find_config(boot_file: Path = BOOT_FILE) -> Path | None:
    """The file on the boot partition, or else the user's own, if there is either."""
    if os.path.exists(boot_file):  # noqa: PTH110 (Path.exists raises in a folder that is shut)
        return boot_file
    from platformdirs import user_config_path

    own = user_config_path("yotbox", appauthor=False) / boot_file.name
    return own if os.path.exists(own) else None  # noqa: PTH110


def load_config(path: Path | None, board: str | None) -> Config:
    """Without a path, a board as it comes. `board` goes before the one that the file names."""
    return _load(path, None if board is None else board_named(board))[0]


def load_or_last_good(
    path: Path | None, data_dir: Path, board: str | None = None
) -> tuple[Config, str | None]:
    """For the service, which must not die of a bad file. Also gives what was wrong with it."""
    chosen, copy = None if board is None else board_named(board), data_dir / LAST_GOOD
    try:
        config, text = _load(path, chosen)
        if path and not text.strip():  # as a card pulled out too soon leaves it
            raise ConfigError(f'{path}: it is empty; write a line such as board = "yotbox"')
    except ConfigError as error:
        return _fallback(path, copy, chosen), str(error)
    if path:
        with suppress(OSError):  # a full or read-only card must not stop the game
            _keep(text, copy)
    return config, None


def _load(path: Path | None, chosen: Board | None) -> tuple[Config, str]:
    if path is None:
        return Config(chosen or REFERENCE), ""
    try:
        text = read_text(path)
        values = settings(parse(text))
        named = board_named(values.get("board", REFERENCE.name))
        return Config(changed(chosen or named, values), *_timers(values)), text
    except ConfigError as error:
        raise ConfigError(f"{path}: {error}") from error


def _timers(values: dict[str, Any]) -> tuple[float, float]:
    sleep = values.get("timers.sleep_after", max(SLEEP_AFTER, values.get("timers.dim_after", 0)))
    dim = values.get("timers.dim_after", min(DIM_AFTER, sleep or DIM_AFTER))
    if 0 < sleep < dim:
        raise ConfigError("timers.dim_after is later than timers.sleep_after; make it smaller")
    return dim, sleep


def _fallback(path: Path | None, copy: Path, chosen: Board | None) -> Config:
    with suppress(ConfigError):
        return _load(copy, chosen)[0]
    # With no good file yet, the board that the bad one names is the likeliest to show the error.
    with suppress(ConfigError):
        line = re.search(r"^\s*board\W+([\w.-]+)", read_text(path).lower() if path else "", re.M)
        chosen = chosen or (BOARDS.get(line[1]) if line else None)
    return Config(chosen or REFERENCE)


def _keep(text: str, copy: Path) -> None:
    """Write only a change, to spare the card, and so that a power cut leaves old or new."""
    data = text.encode()
    if copy.is_file() and copy.read_bytes() == data:
        return
    copy.parent.mkdir(parents=True, exist_ok=True)
    draft = copy.with_suffix(".new")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(copy)
