"""What to write in place of a wrong line. Each suggestion is tried before it is given."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from firmware.tomlfile.errors import TomlFileError

ASSIGNMENT = re.compile(
    r"(?P<name>\w[\w. -]*?(?=\s*[=:])|[\w.-]+)\s*[=:\s]\s*(?P<value>.*?)[\s,;]*(?:(?:\s#|//).*)?"
)
LONGEST_LINE = 200
LOOK_BACK = 10  # lines: a bracket left open is noticed only on a later one
MOST_MISTAKES = 10  # other wrong lines that are set aside while a suggestion is tried


class Line(NamedTuple):
    """A line, read loosely. Unless it looks like `name = value`, it has only its text."""

    text: str
    key: str = ""  # with its table: "pins.roll"
    name: str = ""  # as written: "roll"
    value: str = ""  # without its comment


class Suggestion(NamedTuple):
    line: str
    advice: str = ""  # by default, to write that line


class Adviser(NamedTuple):
    """The advice for one kind of file."""

    load: Callable[[str], object]  # takes the text; raises TomlFileError if it is wrong
    suggest: Callable[[Line], Iterable[Suggestion]]  # best first
    syntax: str  # said of a line that is not TOML, if no suggestion works

    def explain(self, error: TomlFileError, text: str) -> str:
        """The error's message, with advice if it has none."""
        lines = text.split("\n")
        index = _wrong_line(error, lines)
        if index is None or not error.needs_advice:
            return str(error)
        advice = self._advice(lines, index)
        if error.line:
            return f"{error}: {advice or self.syntax}"
        return f"{error}; {advice}" if advice else str(error)

    def _advice(self, lines: list[str], wrong: int) -> str | None:
        if lines[wrong].lstrip().startswith("```"):
            return "remove each line that begins with ```"
        read, others_mended = _read_loosely(lines), self._without_mistakes(lines, wrong)
        for line, advice in self.suggest(read[wrong]):
            if self._works(line, wrong, lines) or self._works(line, wrong, others_mended):
                return advice or f"write {line} instead"
        for index in reversed(range(max(wrong - LOOK_BACK, 0), wrong)):
            for line, advice in self.suggest(read[index]):
                if not advice and self._works(line, index, lines):
                    return f"write {line} on line {index + 1}"
        return None

    def _works(self, line: str, index: int, lines: list[str]) -> bool:
        mended = [*lines[:index], line, *lines[index + 1 :]]
        return len(line) < LONGEST_LINE and line.isprintable() and not self._error_in(mended)

    def _without_mistakes(self, lines: list[str], first: int) -> list[str]:
        """The file with its wrong lines blanked, so that they do not hide a good suggestion."""
        lines = [*lines[:first], "", *lines[first + 1 :]]
        for _ in range(MOST_MISTAKES):
            error = self._error_in(lines)
            if error is None or (index := _wrong_line(error, lines)) is None:
                break
            if error.line and index < first:  # a bracket left open, which is the real mistake
                break
            lines[index] = ""
        return lines

    def _error_in(self, lines: list[str]) -> TomlFileError | None:
        try:
            self.load("\n".join(lines))
        except TomlFileError as error:
            return error
        return None


def _wrong_line(error: TomlFileError, lines: list[str]) -> int | None:
    if error.line:
        return error.line - 1
    keys = [line.key for line in _read_loosely(lines)]
    return keys.index(error.key) if error.key and error.key in keys else None


def _read_loosely(lines: list[str]) -> list[Line]:
    read, table = [], ""
    for line in lines:
        text = line.strip()[:LONGEST_LINE]
        if header := re.match(r"\[\s*(\w+)", text):
            table = f"{header[1]}."
        if parts := ASSIGNMENT.fullmatch(text):
            read.append(Line(text, (table + parts["name"]).lower(), parts["name"], parts["value"]))
        else:
            read.append(Line(text))
    return read
