"""An image to paint on, measured in units: a panel is 128 units high, whatever its pixels."""

from dataclasses import dataclass
from enum import Enum, IntEnum
from functools import lru_cache

from PIL import Image, ImageDraw

from firmware.ui.paint.area import Area
from firmware.ui.paint.typeface import Font, lettering
from firmware.ui.views import Words, wordings
from hal.text import Colour

UNITS = 128
OVERSAMPLE = 4

Pixels = tuple[int, int, int, int]  # left, top, right, bottom


class Size(IntEnum):
    TINY = 0
    SMALL = 1
    BODY = 2
    HEAD = 3
    BIG = 4
    HUGE = 5


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


FONTS = (
    Font("4x6", 6),
    Font("5x8", 8),
    Font("6x10", 10),
    Font("7x13B", 13),
    Font("9x15B", 15),
    Font("10x20", 20),
)


@dataclass(frozen=True)
class Placed:
    """A text as it was painted, so that tests can look for clipping and overlaps."""

    text: str
    mask: Image.Image
    corner: tuple[int, int]
    fits: bool


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self.image = Image.new("RGB", size)
        self.scale = size[1] / UNITS
        self.area = Area(0, 0, size[0] / self.scale, UNITS)
        self.texts: list[Placed] = []

    def pixels(self, area: Area) -> Pixels:
        x, y, width, height = area
        s = self.scale
        return (
            int(x * s + 0.5),
            int(y * s + 0.5),
            int((x + width) * s + 0.5),
            int((y + height) * s + 0.5),
        )

    def fill(self, area: Area, colour: Colour, radius: float = 0, line: float = 0) -> None:
        """Fill a rounded rectangle, or just a `line` around its edge."""
        left, top, right, bottom = box = self.pixels(area)
        if radius or line:
            mask = rounded(
                (right - left, bottom - top), radius * self.scale, round(line * self.scale)
            )
            self.image.paste(colour, box, mask)
        else:
            self.image.paste(colour, box)

    def stamp(self, area: Area, sprite: Image.Image) -> None:
        """Put a sprite in the middle of an area."""
        left, top, right, bottom = self.pixels(area)
        corner = (left + right - sprite.width) // 2, (top + bottom - sprite.height) // 2
        self.image.paste(sprite, corner, sprite)

    def width_of(self, text: str, size: Size) -> float:
        return lettering(FONTS[size], text).width / self.scale

    def text(
        self, area: Area, words: Words, size: Size, colour: Colour, align: Align = Align.LEFT
    ) -> float:
        """Write the longest wording that fits, in smaller type if none does. Gives its width."""
        if not words:
            return 0
        left, top, right, bottom = self.pixels(area)
        text, mask, fits = _fitted(words, FONTS[: size + 1], right - left, bottom - top)
        x = left + int((right - left - mask.width) * align.value)
        y = top + (bottom - top - mask.height + 1) // 2
        self.image.paste(colour, (x, y), mask)
        self.texts.append(Placed(text, mask, (x, y), fits))
        return mask.width / self.scale

    def wrap(self, text: str, size: Size, width: float) -> list[str]:
        lines: list[str] = []
        for word in text.split():
            if lines and self.width_of(f"{lines[-1]} {word}", size) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines


@lru_cache(maxsize=1024)
def _fitted(
    words: Words, fonts: tuple[Font, ...], width: int, height: int
) -> tuple[str, Image.Image, bool]:
    for font in reversed(fonts):
        for text in wordings(words):
            mask = lettering(font, text)
            if mask.width <= width and mask.height <= height:
                return text, mask, True
    return text, mask.crop((0, 0, max(width, 0), mask.height)), False


@lru_cache(maxsize=128)
def rounded(size: tuple[int, int], radius: float, line: int = 0) -> Image.Image:
    """A smooth mask of a rounded rectangle, or of its outline."""
    width, height = size[0] * OVERSAMPLE, size[1] * OVERSAMPLE
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, width - 1, height - 1),
        round(radius * OVERSAMPLE),
        fill=None if line else 255,
        outline=255,
        width=max(1, line * OVERSAMPLE),
    )
    return mask.reduce(OVERSAMPLE)
