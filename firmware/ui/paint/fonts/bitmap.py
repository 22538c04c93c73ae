"""Fixed-width bitmap fonts, set proportionally to fit more text on a line."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from firmware.ui.paint.fonts.glyphs import REDRAWN
from firmware.ui.paint.shapes import from_rows

FONTS = Path(__file__).parent
UNASSIGNED = "\u0378"  # no font has it, so it draws the missing-glyph box


class BitmapFont(NamedTuple):
    face: str
    rows: int
    doubled_row: int | None = None  # drawn twice, to make the face one pixel taller
    narrow: "BitmapFont | None" = None  # a narrower face with the same cap height

    @property
    def line_height(self) -> int:
        return self.rows + (self.doubled_row is not None)

    def variations(self, tight: bool) -> tuple["BitmapFont", ...]:
        return (self, self.narrow) if self.narrow else (self,)

    def has(self, character: str) -> bool:
        if character in REDRAWN.get(self.face, {}):
            return True
        return _cell(self, character) != _cell(self, UNASSIGNED)

    def width(self, text: str) -> int:
        return max(0, sum([_glyph(self, character).width + 1 for character in text]) - 1)

    def draw(self, text: str) -> Image.Image:
        mask, x = Image.new("L", (self.width(text), self.line_height)), 0
        for character in text:
            glyph = _glyph(self, character)
            mask.paste(glyph, (x, 0))
            x += glyph.width + 1
        if (row := self.doubled_row) is not None:
            mask.paste(mask.crop((0, row, mask.width, self.rows)), (0, row + 1))
        return mask


@lru_cache(maxsize=1024)
def _glyph(font: BitmapFont, character: str) -> Image.Image:
    if redrawn := REDRAWN.get(font.face, {}).get(character):
        top, picture = redrawn[0], from_rows(redrawn[1])
        return picture.crop((0, -top, picture.width, font.rows - top))
    cell = _cell(font, character)
    # Digits all take the width of an 8, so that columns of numbers line up.
    ink = (_cell(font, "8") if character in "0123456789" else cell).getbbox()
    left, right = (ink[0], ink[2]) if ink else (0, cell.width // 3)
    return cell.crop((left, 0, right, font.rows))


@lru_cache(maxsize=16)
def _cell(font: BitmapFont, character: str) -> Image.Image:
    cell = Image.new("L", (_cell_width(font), font.rows))
    ImageDraw.Draw(cell).text((0, 0), character, 255, _face(font))
    return cell


@cache
def _cell_width(font: BitmapFont) -> int:
    return round(_face(font).getlength("8"))


@cache
def _face(font: BitmapFont) -> ImageFont.FreeTypeFont:
    path = FONTS / f"{font.face}.pcf"
    return ImageFont.truetype(str(path), font.rows, layout_engine=ImageFont.Layout.BASIC)
