"""The configuration's keys: which there are, and which values each takes."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from hal.boards import BOARDS
from hal.config.wiring import HEADER
from hal.errors import ConfigError


class Kind(NamedTuple):
    wanted: str  # ends the sentence "it must be ..."
    accepts: Callable[[Any], bool]


def _one_of(*choices: Any, wanted: str = "") -> Kind:
    return Kind(
        wanted or either(map(as_toml, choices)),
        lambda value: any(type(value) is type(choice) and value == choice for choice in choices),
    )


def _number(least: float, most: float, unit: str) -> Kind:
    return Kind(
        f"a number of {unit} from {least} to {most}",
        lambda value: type(value) in (int, float) and least <= value <= most,
    )


def as_toml(value: Any) -> str:
    if isinstance(value, dict):
        return "a table"
    if isinstance(value, int) and value.bit_length() > 64:  # repr refuses the longest
        return "a huge number"
    if isinstance(value, list):
        return "a list"
    text = '"' + repr(value)[1:-1] + '"' if isinstance(value, str) else str(value).lower()
    return text if len(text) <= 40 else f"{text[:37]}..."


def either(choices: Iterable[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


_BCM = "a GPIO (BCM) number from 2 to 27, not a header pin's"
_PIN = _one_of(*HEADER, wanted=_BCM)
_OPTIONAL_PIN = _one_of(*HEADER, "none", wanted=f'{_BCM}, or "none"')
_OFFSET = _one_of(*range(81), wanted="a whole number of pixels from 0 to 80")
_SWITCHES = dict.fromkeys(name for board in BOARDS.values() for name in board.switches)
KEYS = {
    "board": Kind('a name in quotes, such as "yotbox"', lambda value: isinstance(value, str)),
    "panel.bus": _one_of("spi", "i2c"),
    "panel.speed_mhz": _number(0.5, 62.5, "MHz"),
    "panel.chip_select": _one_of(0, 1),
    "panel.spi_mode": _one_of(0, 3),
    "panel.address": _one_of(0x3C, 0x3D, wanted="0x3C or 0x3D"),
    "panel.size": Kind('a size such as "320x240"', lambda value: isinstance(value, str)),
    "panel.rotate": _one_of(0, 1, 2, 3, 90, 180, 270, wanted="0, 90, 180 or 270"),
    "panel.bgr": _one_of(True, False),
    "panel.offset_x": _OFFSET,
    "panel.offset_y": _OFFSET,
    **{f"pins.{name}": _PIN for name in ("dc", *_SWITCHES)},
    **{f"pins.{name}": _OPTIONAL_PIN for name in ("reset", "light", "piezo", "power")},
    "buttons.debounce_ms": _number(1, 100, "milliseconds"),
    "buttons.long_press_ms": _number(200, 5000, "milliseconds"),
    "timers.dim_after": _number(0, 86400, "seconds"),
    "timers.sleep_after": _number(0, 86400, "seconds"),
}
TABLES = dict.fromkeys(key.partition(".")[0] for key in KEYS if "." in key)
OTHER_NAMES = {"rst": "reset", "backlight": "light", "bl": "light", "buzzer": "piezo"}


def settings(tables: dict[str, Any]) -> dict[str, Any]:
    """Each value by its dotted key, checked."""
    values = dict(_flatten(tables))
    for key, value in values.items():
        if key not in KEYS:
            raise ConfigError(f"unknown key {as_toml(key)}; {_likely_key(key)}")
        if not KEYS[key].accepts(value):
            quotes = isinstance(value, str) and (value[:1].isdigit() or value in ("true", "false"))
            fix = KEYS[key].wanted + (", without quotes" if quotes else "")
            raise ConfigError(f"{key} is {as_toml(value)}; it must be {fix}")
    return values


def closest(word: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches  # only a mistake needs it

    return next(iter(get_close_matches(word, list(known), 1)), None)


def _flatten(tables: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in tables.items():
        if name in TABLES and isinstance(value, dict):
            yield from ((f"{name}.{key}", inner) for key, inner in value.items())
        elif isinstance(value, dict) and name not in KEYS:
            likely = closest(name, TABLES)
            fix = f"did you mean [{likely}]?" if likely else f"use {either(TABLES)}"
            raise ConfigError(f"unknown table {as_toml(name)}; {fix}")
        else:
            yield name, value


def _likely_key(key: str) -> str:
    if key in TABLES:
        return f"write [{key}] on a line of its own, with its keys below"
    table, _, name = key.rpartition(".")
    homes = {name: table for table, _, name in (key.rpartition(".") for key in KEYS)}
    likely = OTHER_NAMES.get(name) or closest(name, homes)
    if likely is None:
        if table not in TABLES:
            return f"use board, or a key in one of the tables {either(TABLES)}"
        return f"use {either(name for name, home in homes.items() if home == table)}"
    if homes[likely] == table:
        return f"did you mean {likely}?"
    place = f"under [{homes[likely]}]" if homes[likely] else "at the top, before any [table]"
    return f"put {likely} {place}"
