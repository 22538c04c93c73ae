"""The configuration's keys: which there are, and which values each takes."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from firmware.languages import LANGUAGES, language_of
from firmware.tomlfile.errors import as_toml, closest, either
from hal.boards import BOARDS, PISUGAR_3, USUAL_PANELS
from hal.config.wiring import PINS_BY_PREFERENCE
from hal.errors import ConfigError


class ValueRule(NamedTuple):
    wanted: str  # ends the sentence "it must be ..."
    accepts: Callable[[Any], bool]
    examples: tuple[str, ...]  # as TOML; advice offers the first that suits the board


def _one_of(*choices: Any, wanted: str = "") -> ValueRule:
    examples = tuple(map(as_toml, choices))
    return ValueRule(
        wanted or either(examples),
        lambda value: any(type(value) is type(choice) and value == choice for choice in choices),
        examples,
    )


def _number(least: float, most: float, unit: str, example: int) -> ValueRule:
    return ValueRule(
        f"a number of {unit} from {least} to {most}",
        lambda value: type(value) in (int, float) and least <= value <= most,
        (str(example), str(least)),
    )


def _text(wanted: str, choices: Iterable[str]) -> ValueRule:
    """Any string passes here. It is checked later, against the board."""
    return ValueRule(wanted, lambda value: isinstance(value, str), tuple(map(as_toml, choices)))


SHORTEST_OFF_AFTER = 60  # seconds; whoever writes less is thinking of minutes
_OFF_AFTER = ValueRule(
    f"a number of seconds from {SHORTEST_OFF_AFTER} to 86400, or 0 for never",
    lambda value: (
        type(value) in (int, float) and (not value or SHORTEST_OFF_AFTER <= value <= 86400)
    ),
    ("900", "0"),
)
_BCM = "a GPIO (BCM) number from 2 to 27, not a header pin's"
_PIN = _one_of(*PINS_BY_PREFERENCE, wanted=_BCM)
_OPTIONAL_PIN = _one_of(*PINS_BY_PREFERENCE, "none", wanted=f'{_BCM}, or "none"')
_OFFSET = _one_of(*range(81), wanted="a whole number of pixels from 0 to 80")
SWITCHES = dict.fromkeys(name for board in BOARDS.values() for name in board.switches)
_SIZES = dict.fromkeys("{}x{}".format(*board.panel.size) for board in BOARDS.values())
KEYS = {
    "board": _text("a name in quotes", BOARDS),
    "battery": _one_of(PISUGAR_3, "none"),
    "language": _one_of(*LANGUAGES),
    "panel.chip": _one_of(*USUAL_PANELS),
    "panel.bus": _one_of("spi", "i2c"),
    "panel.speed_mhz": _number(0.5, 62.5, "MHz", 4),
    "panel.chip_select": _one_of(0, 1),
    "panel.spi_mode": _one_of(0, 3),
    "panel.address": _one_of(0x3C, 0x3D, wanted="0x3C or 0x3D"),
    "panel.size": _text("a size in quotes", _SIZES),
    "panel.rotate": _one_of(0, 1, 2, 3, 90, 180, 270, wanted="0, 90, 180 or 270"),
    "panel.flip": _one_of(True, False),
    "panel.bgr": _one_of(True, False),
    "panel.invert": _one_of(True, False),
    "panel.mirror": _one_of(True, False),
    "panel.offset_x": _OFFSET,
    "panel.offset_y": _OFFSET,
    "pins.dc": _PIN,
    **{f"pins.{name}": _OPTIONAL_PIN for name in SWITCHES},
    **{f"pins.{name}": _OPTIONAL_PIN for name in ("reset", "light", "piezo", "power")},
    "buttons.debounce_ms": _number(1, 100, "milliseconds", 10),
    "buttons.long_press_ms": _number(200, 5000, "milliseconds", 600),
    "timers.dim_after": _number(0, 86400, "seconds", 60),
    "timers.sleep_after": _number(0, 86400, "seconds", 300),
    "timers.off_after": _OFF_AFTER,
}
TABLES = dict.fromkeys(key.partition(".")[0] for key in KEYS if "." in key)
SYNONYMS = {"rst": "reset", "backlight": "light", "bl": "light", "buzzer": "piezo"}
SYNONYMS |= {"rotation": "rotate", "speed": "speed_mhz", "sleep": "sleep_after", "dim": "dim_after"}
SYNONYMS |= {"controller": "chip", "driver": "chip", "inversion": "invert", "inverse": "invert"}
SYNONYMS |= {"lang": "language", "locale": "language"}
SYNONYMS |= dict.fromkeys(("power_off_after", "poweroff_after", "shutdown_after"), "off_after")


def checked_values(tables: dict[str, Any]) -> dict[str, Any]:
    """The file's values by dotted key, such as "pins.roll". A wrong one raises ConfigError."""
    values = {}
    for key, value in _flatten(tables):
        if key not in KEYS:
            raise ConfigError(unknown_key(key), key)
        values[key] = _plain(key, value)
        if not KEYS[key].accepts(values[key]):
            problem = f"{key} is {as_toml(value)}; it must be {KEYS[key].wanted}"
            raise ConfigError(problem, key, needs_advice=True)
    return values


def unknown_key(key: str) -> str:
    return f"unknown key {as_toml(key)}; {_likely_key(key)}"


def _plain(key: str, value: Any) -> Any:
    """Pinout diagrams write 21 as "GPIO21" or "BCM 21", and shops write "PiSugar 3 Plus"."""
    if not isinstance(value, str):
        return value
    if key == "battery" and re.fullmatch(r"\s*pi[ _-]?sugar[ _-]?3([ _-]?(plus|air))?\s*", value):
        return PISUGAR_3
    if key == "language":
        return language_of(value)
    named = key.startswith("pins.") and re.fullmatch(r"(?:gpio|bcm) ?([0-9]{1,2})", value)
    return int(named[1]) if named else value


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
    likely = SYNONYMS.get(name) or closest(name, homes, likeness=0.75)
    if likely is None:
        if table not in TABLES:
            return f"use board, battery, language, or a key in one of the tables {either(TABLES)}"
        return f"use {either(name for name, home in homes.items() if home == table)}"
    if homes[likely] == table:
        return f"did you mean {likely}?"
    place = f"under [{homes[likely]}]" if homes[likely] else "at the top, before any [table]"
    return f"put {likely} {place}"
