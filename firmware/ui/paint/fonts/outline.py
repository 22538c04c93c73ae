"""Smooth type from an outline font, at an exact cap height and any width.

Each glyph is rendered once, at one large size, and scaled down from there. Hinting, which differs
between FreeType versions, then moves nothing by a visible amount.
"""

from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from firmware.ui.paint.fonts.bitmap import FONTS, UNASSIGNED

# The master rendering, in pixels: the em, the three bands of its height, and room for overhangs.
EM, ACCENT, CAP, DESCENT, MARGIN = 128, 32, 91, 28, 12
SUBPIXELS = 4  # glyphs are placed to a quarter of a pixel
SQUEEZES, TIGHT_SQUEEZES = (1, 0.92, 0.84), (0.76, 0.69, 0.62)
# Contrast curve: it clears faint fringes, and brings thin stems up to full ink.
SHARPEN = [min(255, max(0, round((level - 28) * 1.3))) for level in range(256)]
# Signs that the font lacks, as polygons within the cap height.
SIGNS = {
    "★": (50, -4, 63, 29, 98, 32, 71, 55, 80, 91, 50, 71, 20, 91, 29, 55, 2, 32, 37, 29),
    "✓": (2, 56, 14, 44, 30, 64, 64, 8, 78, 18, 32, 91),
}


class OutlineFont(NamedTuple):
    face: str
    cap: int  # height in pixels
    squeeze: float = 1  # of the natural width

    @property
    def line_height(self) -> int:
        return self.cap + 2 * _margin(self.cap)

    def variations(self, tight: bool) -> tuple["OutlineFont", ...]:
        """This font and its narrower forms, widest first. Tight ones are a last resort."""
        return tuple(self._replace(squeeze=s) for s in (TIGHT_SQUEEZES if tight else SQUEEZES))

    def has(self, character: str) -> bool:
        return _master(self.face, character) != _master(self.face, UNASSIGNED)

    def width(self, text: str) -> int:
        advances = sum([_advance(self.face, self.cap, character) for character in text])
        return ceil(advances * self.squeeze / SUBPIXELS)

    def draw(self, text: str) -> Image.Image:
        width = self.width(text)
        if not width:
            return Image.new("L", (0, self.line_height))
        line = Image.new("L", (round(width * SUBPIXELS / self.squeeze), self.line_height))
        x = -_across(self.cap, MARGIN)
        for character in text:
            line.paste(255, (x, 0), _glyph(self.face, self.cap, character))
            x += _advance(self.face, self.cap, character)
        return line.resize((width, line.height), Image.Resampling.BOX).point(SHARPEN)


def _margin(cap: int) -> int:
    """Rows for accents, and as many for descenders: both are shortened, to fit more lines."""
    return round(cap / 4)


def _across(cap: int, master_pixels: float) -> int:
    return round(master_pixels * cap / CAP * SUBPIXELS)


@lru_cache(maxsize=2048)
def _advance(face: str, cap: int, character: str) -> int:
    return _across(cap, _master_advance(face, character))


@lru_cache(maxsize=512)
def _master_advance(face: str, character: str) -> int:
    if character in SIGNS:
        return max(SIGNS[character][::2]) + 4
    # From the design's own units, which no hinting rounds.
    return round(_face(face, 16 * EM).getlength(character) / 16)


@lru_cache(maxsize=512)
def _glyph(face: str, cap: int, character: str) -> Image.Image:
    master, margin = _master(face, character), _margin(cap)
    width = _across(cap, master.width)
    master = master.resize((width, master.height), Image.Resampling.BOX)
    glyph, source, y = Image.new("L", (width, cap + 2 * margin)), 0, 0
    for band, rows in ((ACCENT, margin), (CAP, cap), (DESCENT, margin)):
        strip = master.crop((0, source, width, source + band))
        glyph.paste(strip.resize((width, rows), Image.Resampling.BOX), (0, y))
        source, y = source + band, y + rows
    return glyph


@lru_cache(maxsize=32)
def _master(face: str, character: str) -> Image.Image:
    size = _master_advance(face, character) + 2 * MARGIN, ACCENT + CAP + DESCENT
    image = Image.new("L", size)
    draw = ImageDraw.Draw(image)
    if sign := SIGNS.get(character):
        corners = zip(sign[::2], sign[1::2], strict=True)
        draw.polygon([(x + MARGIN, y + ACCENT) for x, y in corners], 255)
    else:
        draw.text((MARGIN, ACCENT + CAP), character, 255, _face(face, EM), anchor="ls")
    return image


@cache
def _face(face: str, size: int) -> ImageFont.FreeTypeFont:
    path = FONTS / f"{face}.ttf"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)
