"""Lines of styled text: to a terminal what an image is to a panel."""

from typing import NamedTuple

Colour = tuple[int, int, int]


class Span(NamedTuple):
    text: str
    ink: Colour
    ground: Colour = (0, 0, 0)
    bold: bool = False


Line = tuple[Span, ...]
