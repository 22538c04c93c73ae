"""Advice for a wrong line of the configuration. Each suggested line is tried before it is given."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from hal.boards import PISUGAR_3
from hal.config.board import likely_board
from hal.config.keys import KEYS, SHORTEST_OFF_AFTER, TABLES, unknown_key
from hal.config.wiring import HEADER
from hal.errors import ConfigError

Loader = Callable[[str], object]  # takes a file's text; raises ConfigError if it is wrong

ASSIGNMENT = re.compile(r"\s*([\w.-]+)\s*[=:\s]\s*(.*?)\s*(?:(?:#|;|//).*)?")
YES, NO = ("yes", "on", "true", "1"), ("no", "off", "false", "0", "none", "null", "never", "-1")
SECONDS = {"ms": 0.001, "milli": 0.001, "s": 1, "m": 60, "h": 3600}  # by how the unit begins
MOST_MISTAKES = 10  # other wrong lines that are set aside while a suggestion is tried


class Assignment(NamedTuple):
    key: str  # with its table: "pins.roll"
    name: str  # as written: "roll"
    value: str  # without quotes or comment


def with_advice(error: ConfigError, text: str, load: Loader) -> str:
    """The error's message, followed by a line that works in place of the wrong one."""
    lines = text.lower().split("\n")
    index = _wrong_line(error, lines)
    if index is None or not error.needs_advice:
        return str(error)
    wrong = _assignments(lines).get(index)
    if wrong and wrong.key not in KEYS:
        return f"{error}: {unknown_key(wrong.key)}"
    files = lines, _without_mistakes(lines, index, load)
    for line, advice in _suggestions(lines[index], wrong):
        if any(_error_in([*f[:index], line, *f[index + 1 :]], load) is None for f in files):
            return f"{error}{': ' if error.line else '; '}{advice}"
    return f"{error}: a line is key = value, or [table]" if error.line else str(error)


def _suggestions(line: str, wrong: Assignment | None) -> Iterator[tuple[str, str]]:
    """Lines to try, best first, each with the advice to give if it works."""
    if wrong:
        for value in _guesses(wrong.key, wrong.value):
            yield (fixed := f"{wrong.name} = {value}"), f"write {fixed} instead"
        for value in KEYS[wrong.key].examples:
            yield (fixed := f"{wrong.name} = {value}"), f"for example, write {fixed} instead"
    elif (table := line.strip("[]:= \t")) in TABLES:
        yield f"[{table}]", f"write [{table}] instead"
    yield "", "remove the line, or put # before it"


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


def _assignments(lines: list[str]) -> dict[int, Assignment]:
    found, table = {}, ""
    for index, line in enumerate(lines):
        if header := re.match(r"\s*\[\s*(\w+)", line):
            table = f"{header[1]}."
        elif (parts := ASSIGNMENT.fullmatch(line[:200])) and parts[1] not in TABLES:
            found[index] = Assignment(table + parts[1], parts[1], parts[2].strip("\"', "))
    return found


def _wrong_line(error: ConfigError, lines: list[str]) -> int | None:
    if error.line:
        return error.line - 1
    return next((i for i, each in _assignments(lines).items() if each.key == error.key), None)


def _without_mistakes(lines: list[str], first: int, load: Loader) -> list[str]:
    """The file with its wrong lines blanked, so that they do not hide a good suggestion."""
    lines = lines.copy()
    lines[first] = ""
    for _ in range(MOST_MISTAKES):
        error = _error_in(lines, load)
        if error is None or (index := _wrong_line(error, lines)) is None:
            break
        lines[index] = ""
    return lines


def _error_in(lines: list[str], load: Loader) -> ConfigError | None:
    try:
        load("\n".join(lines))
    except ConfigError as error:
        return error
    return None
