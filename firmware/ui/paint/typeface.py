"""Bitmap fonts, set proportionally: at this size every pixel of a line counts."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

FONTS = Path(__file__).parent / "fonts"
# Glyphs that the faces lack or draw badly: the first row, then the rows of pixels.
REDRAWN = {
    "5x8": {
        "M": (1, "#...# ##.## #.#.# #.#.# #...# #...#"),
        "W": (1, "#...# #...# #.#.# #.#.# ##.## #...#"),
        "T": (1, "##### ..#.. ..#.. ..#.. ..#.. ..#.."),
        "0": (1, ".##. #..# #..# #..# #..# .##."),
        "+": (3, ".#. ### .#."),
        ":": (3, "# . . #"),
        ".": (6, "#"),
        ",": (6, ".# #."),
        "/": (1, "..# ..# .#. .#. #.. #.."),
        "★": (1, "...#... ..###.. ####### .#####. ..###.. .##.##."),
    },
    "6x10": {
        "0": (1, ".###. #...# #...# #...# #...# #...# .###."),
        "+": (3, ".#. ### .#."),
        ":": (3, "# . . . #"),
        ".": (7, "#"),
        ",": (7, ".# #."),
        "/": (1, "..# ..# .#. .#. .#. #.. #.."),
        "★": (1, "...#... ..###.. ####### .#####. ..###.. .##.##. .#...#."),
    },
}


class Font(NamedTuple):
    name: str
    height: int


@lru_cache(maxsize=1024)
def lettering(font: Font, text: str) -> Image.Image:
    """A mask of the text, one line high. A missing glyph is the face's dotted box."""
    glyphs = [_glyph(font, character) for character in text]
    gap = 1 + font.height // 18
    mask = Image.new("L", (max(0, sum(glyph.width + gap for glyph in glyphs) - gap), font.height))
    x = 0
    for glyph in glyphs:
        mask.paste(glyph, (x, 0))
        x += glyph.width + gap
    return mask


@lru_cache(maxsize=1024)
def _glyph(font: Font, character: str) -> Image.Image:
    if redrawn := REDRAWN.get(font.name, {}).get(character):
        return _from_rows(font, *redrawn)
    cell = _cell(font, character)
    # Digits all take the width of an 8, so that columns of numbers line up.
    ink = (_cell(font, "8") if character in "0123456789" else cell).getbbox()
    left, right = (ink[0], ink[2]) if ink else (0, cell.width // 3)
    return cell.crop((left, 0, right, font.height))


def _cell(font: Font, character: str) -> Image.Image:
    face = _face(font)
    cell = Image.new("L", (round(face.getlength("8")), font.height))
    ImageDraw.Draw(cell).text((0, 0), character, 255, face)
    return cell


def _from_rows(font: Font, top: int, picture: str) -> Image.Image:
    rows = picture.split()
    pixels = bytes(255 * (pixel == "#") for pixel in "".join(rows))
    glyph = Image.new("L", (len(rows[0]), font.height))
    glyph.paste(Image.frombytes("L", (glyph.width, len(rows)), pixels), (0, top))
    return glyph


@cache
def _face(font: Font) -> ImageFont.FreeTypeFont:
    path = FONTS / f"{font.name}.pcf"
    return ImageFont.truetype(path, font.height, layout_engine=ImageFont.Layout.BASIC)
