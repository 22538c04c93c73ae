"""What the writer of a wrong line of the configuration may have meant."""

import re
from collections.abc import Iterator

from firmware.tomlfile.advice import Line, Suggestion
from hal.boards import PISUGAR_3, USUAL_PANELS
from hal.config.board import likely_board
from hal.config.keys import KEYS, SHORTEST_OFF_AFTER, TABLES, unknown_key
from hal.config.wiring import HEADER

YES, NO = ("yes", "on", "true", "1"), ("no", "off", "false", "0", "none", "null", "never", "-1")
SECONDS = {"ms": 0.001, "milli": 0.001, "s": 1, "m": 60, "h": 3600}  # by how the unit begins


def suggest(line: Line) -> Iterator[Suggestion]:
    if line.key in KEYS:
        for value in _guesses(line.key, re.split("[#;]", line.value)[0].strip("\"', ")):
            yield Suggestion(f"{line.name} = {value}")
        for value in KEYS[line.key].examples:
            example = f"{line.name} = {value}"
            yield Suggestion(example, f"for example, write {example} instead")
    elif (table := line.text.strip("[]:= \t")) in TABLES:
        yield Suggestion(f"[{table}]")
    elif line.key:
        yield Suggestion("", unknown_key(line.key))
    yield Suggestion("", "remove the line, or put # before it")


def _guesses(key: str, value: str) -> Iterator[str]:
    """What the writer may have meant, as TOML."""
    if key == "board":
        if name := likely_board(value):
            yield f'"{name}"'
        return
    if value in NO:
        yield from ('"none"', "false", "0")
    if value in YES:
        yield "true"
    if key == "battery" and re.search("sugar.?3", value):
        yield f'"{PISUGAR_3}"'
    if key == "panel.chip":  # a suffix, as in ST7735S, makes no difference; another digit does
        yield from (f'"{chip}"' for chip in USUAL_PANELS if chip in value)
    if key == "panel.address":
        yield f"0x{value.removeprefix('0x').upper()}"
    if key.startswith("pins."):
        yield from map(str, _pin_guesses(value))
    elif (number := _in_unit_of(key, value)) is not None:
        yield f"{number:g}"
    yield '"' + re.sub(r"(?<=\d)\s*[x×*,]\s*(?=\d)", "x", value) + '"'


def _pin_guesses(value: str) -> Iterator[int]:
    if found := re.fullmatch(r"(gpio|gp|bcm|)[ _-]?([0-9]{1,2})", value):
        number = int(found[2])
        if number in HEADER or found[1]:
            yield number
        else:  # too high for a GPIO number, so it counts header pins
            yield from (gpio for gpio, header_pin in HEADER.items() if header_pin == number)


def _in_unit_of(key: str, value: str) -> float | None:
    """A number such as "5m", "7,5" or "1,000 ms", converted to the key's own unit."""
    value = re.sub(r"(?<=\d),(?=\d{3}\b)", "", value).replace(",", ".")
    found = re.fullmatch(r"(-?[0-9]{0,9}\.?[0-9]{1,9})\.?\s*([a-z°]*)", value)
    if not found:
        return None
    number, unit = float(found[1]), found[2]
    if key == "panel.rotate":
        return number % 360
    if key == "panel.speed_mhz":
        return number / (1000 if unit.startswith("k") else 1e6 if number >= 1e5 else 1)
    if key == "timers.off_after" and not unit and number < SHORTEST_OFF_AFTER:
        unit = "minutes"
    if unit and key.startswith(("timers.", "buttons.")):
        scale = next((scale for start, scale in SECONDS.items() if unit.startswith(start)), None)
        return scale and number * scale * (1000 if key.endswith("_ms") else 1)
    return number
