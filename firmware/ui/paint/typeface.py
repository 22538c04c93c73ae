"""Fixed-width bitmap fonts, set proportionally to fit more text on a line."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from firmware.ui.paint.glyphs import REDRAWN
from firmware.ui.paint.shapes import resized

FONTS = Path(__file__).parent / "fonts"
# Contrast curve that sharpens the blurred edges of an enlarged glyph.
SHARPEN = [min(255, max(0, (level - 116) * 4 + 128)) for level in range(256)]


class Font(NamedTuple):
    face: str
    rows: int
    zoom: float = 1  # for headlines larger than any face


class Metrics(NamedTuple):
    """Pixel rows, from the top of a line's mask."""

    cap_top: int
    baseline: int
    bottom: int  # of the descenders


@cache
def metrics(font: Font) -> Metrics:
    plain = font._replace(zoom=1)
    _, top, _, baseline = _glyph(plain, "H").getbbox() or (0, 0, 0, 0)
    bottom = (_glyph(plain, "g").getbbox() or (0, 0, 0, 0))[3]
    return Metrics(*(round(row * font.zoom) for row in (top, baseline, bottom)))


@lru_cache(maxsize=512)
def lettering(font: Font, text: str) -> Image.Image:
    """A mask of the text, one line high. A missing glyph is the face's dotted box."""
    if font.zoom != 1:
        return _enlarged(lettering(font._replace(zoom=1), text), font.zoom)
    mask, x = Image.new("L", (width(font, text), font.rows)), 0
    for character in text:
        mask.paste(_glyph(font, character), (x, 0))
        x += _advance(font, character)
    return mask


@lru_cache(maxsize=512)
def width(font: Font, text: str) -> int:
    advances = sum(_advance(font, character) for character in text)
    return round(max(0, advances - _gap(font)) * font.zoom)


@lru_cache(maxsize=1024)
def _advance(font: Font, character: str) -> int:
    return _glyph(font._replace(zoom=1), character).width + _gap(font)


def _gap(font: Font) -> int:
    return 1 + font.rows // 18


def _enlarged(mask: Image.Image, zoom: float) -> Image.Image:
    padded = mask.crop((-2, 0, mask.width + 2, mask.height))
    margin, width, height = round(2 * zoom), round(mask.width * zoom), round(mask.height * zoom)
    large = resized(padded, (width + 2 * margin, height))
    blurred = large.filter(ImageFilter.BoxBlur(zoom // 2))
    return blurred.point(SHARPEN).crop((margin, 0, margin + width, height))


@lru_cache(maxsize=1024)
def _glyph(font: Font, character: str) -> Image.Image:
    if redrawn := REDRAWN.get(font.face, {}).get(character):
        return _from_rows(font, *redrawn)
    cell = _cell(font, character)
    # Digits all take the width of an 8, so that columns of numbers line up.
    ink = (_cell(font, "8") if character in "0123456789" else cell).getbbox()
    left, right = (ink[0], ink[2]) if ink else (0, cell.width // 3)
    return cell.crop((left, 0, right, font.rows))


@lru_cache(maxsize=16)
def _cell(font: Font, character: str) -> Image.Image:
    cell = Image.new("L", (_cell_width(font), font.rows))
    ImageDraw.Draw(cell).text((0, 0), character, 255, _face(font))
    return cell


@cache
def _cell_width(font: Font) -> int:
    return round(_face(font).getlength("8"))


def _from_rows(font: Font, top: int, picture: str) -> Image.Image:
    rows = picture.split()
    pixels = bytes(255 * (pixel == "#") for pixel in "".join(rows))
    glyph = Image.new("L", (len(rows[0]), font.rows))
    glyph.paste(Image.frombytes("L", (glyph.width, len(rows)), pixels), (0, top))
    return glyph


@cache
def _face(font: Font) -> ImageFont.FreeTypeFont:
    path = FONTS / f"{font.face}.pcf"
    return ImageFont.truetype(str(path), font.rows, layout_engine=ImageFont.Layout.BASIC)
