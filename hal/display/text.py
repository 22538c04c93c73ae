"""Lines of styled text, which the terminal emulator shows in place of an image."""

from typing import NamedTuple

Colour = tuple[int, int, int]


class Span(NamedTuple):
    text: str
    ink: Colour  # foreground
    ground: Colour = (0, 0, 0)  # background
    bold: bool = False


Line = tuple[Span, ...]
