"""A mistake in a file, and the words that messages about one are made of."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

SHOWN_LENGTH = 40


class TomlFileError(Exception):
    """A mistake, at the dotted `key` or at `line` (from 1) where either is known.

    `needs_advice` means that the message does not yet say what to write instead.
    """

    def __init__(
        self, message: str, key: str = "", *, line: int = 0, needs_advice: bool = False
    ) -> None:
        super().__init__(message)
        self.key, self.line, self.needs_advice = key, line, needs_advice


def as_toml(value: object, depth: int = 0) -> str:
    """A value much as TOML writes it, short and printable whatever it holds."""
    if isinstance(value, Mapping):
        return "a table"
    if isinstance(value, int) and value.bit_length() > 64:  # repr refuses the longest
        return "a huge number"
    if isinstance(value, list):
        text = "[...]" if depth > 1 else f"[{', '.join(as_toml(v, depth + 1) for v in value[:20])}]"
    elif isinstance(value, str):
        text = f'"{printable(value[:SHOWN_LENGTH])}"'
    else:
        text = str(value).lower()
    return text if len(text) <= SHOWN_LENGTH else f"{text[: SHOWN_LENGTH - 3]}..."


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in text)


def either(choices: Iterable[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def closest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    return next(iter(get_close_matches(word[:SHOWN_LENGTH], list(known), 1, likeness)), None)
