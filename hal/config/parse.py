"""The configuration's text as a board, a builder's changes to it, and the idle timers."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

from firmware.tomlfile import syntax
from firmware.tomlfile.advice import Adviser
from firmware.tomlfile.errors import TomlFileError
from hal.boards import REFERENCE, Board
from hal.config.board import board_named, with_settings
from hal.config.keys import checked_values
from hal.config.suggestions import suggest
from hal.errors import ConfigError

DIM_AFTER, SLEEP_AFTER, OFF_AFTER = 60.0, 300.0, 900.0


@dataclass(frozen=True)
class Config:
    board: Board
    dim_after: float = DIM_AFTER  # seconds since the last press; 0 is never
    sleep_after: float = SLEEP_AFTER
    off_after: float = OFF_AFTER  # only on battery
    names_board: bool = field(default=False, compare=False)  # the file has a `board` line
    language: str | None = None


def parse_config(text: str, override: Board | None = None) -> Config:
    """`override` replaces the board that the text names. A mistake raises ConfigError."""
    text = syntax.plain(syntax.with_plain_line_ends(text))  # no value is free text
    load = partial(_config, override=override)
    try:
        return load(text)
    except TomlFileError as error:
        adviser = Adviser(load, suggest, "a line is key = value, or [table]")
        raise ConfigError(adviser.explain(error, text.lower())) from error


def _config(text: str, override: Board | None) -> Config:
    values = checked_values(syntax.parse(text.lower(), as_written=text))
    named = board_named(values.get("board", REFERENCE.name))
    board = with_settings(override or named, values)
    return Config(
        board, *_timers(values), names_board="board" in values, language=values.get("language")
    )


def _timers(values: dict[str, Any]) -> tuple[float, float, float]:
    sleep = values.get("timers.sleep_after", max(SLEEP_AFTER, values.get("timers.dim_after", 0)))
    dim = values.get("timers.dim_after", min(DIM_AFTER, sleep or DIM_AFTER))
    if 0 < sleep < dim:
        problem = f"timers.dim_after is later than timers.sleep_after; use {sleep:g} or less"
        raise ConfigError(problem, "timers.dim_after")
    return dim, sleep, values.get("timers.off_after", OFF_AFTER)
