"""The words that the window draws around the picture. The firmware gives them, in its language."""

from collections.abc import Mapping
from typing import NamedTuple


class Legends(NamedTuple):
    keys: tuple[tuple[str, str], ...]  # eight keys of the keyboard, each with what it does
    stick: str  # how the keyboard works a HAT's stick
    arrow_keys: str  # the same for a HAT whose buttons do a stick's work
    switches: Mapping[str, str]  # what each of a HAT's keys does

    def lines(self, first: str | None = None) -> tuple[str, str]:
        """The keys in two lines. `first` takes the place of the hold keys'."""
        hold, *keys = (" ".join(key) for key in self.keys)
        lower = keys[3:] if first is None else [hold, *keys[3:]]
        return "    ".join([first or hold, *keys[:3]]), "    ".join(lower)
