"""The sets of fonts, and fitting a text into a space."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache, lru_cache, partial
from itertools import product
from typing import NamedTuple

from anyascii import anyascii
from PIL import Image, ImageChops

from firmware.ui.paging import abbreviations
from firmware.ui.paint.fonts.bitmap import BitmapFont
from firmware.ui.paint.fonts.outline import OutlineFont
from firmware.ui.views import TextVariants, variants

Font = BitmapFont | OutlineFont
Fonts = tuple[Font, ...]  # one for each TextSize


class TextSize(IntEnum):
    LEAST = 0  # used only when nothing larger fits
    TINY = 1
    SMALL = 2
    BODY = 3
    ROOMY = 4
    HEAD = 5
    BIG = 6
    LARGE = 7  # large print: capitals a tenth of the panel's height, and 10 pixels on 128x64
    HUGE = 8


_4X6, _5X8, _6X10 = BitmapFont("4x6", 6), BitmapFont("5x8", 8), BitmapFont("6x10", 10)
_7X13, _9X15 = BitmapFont("7x13B", 13), BitmapFont("9x15B", 15)
_7X14 = BitmapFont("7x14B", 14, narrow=BitmapFont("6x13", 13, doubled_row=9))
_medium = partial(OutlineFont, "RobotoCondensed-Medium")
_bold = partial(OutlineFont, "RobotoCondensed-Bold")

# Below 8 pixels, a bitmap is clearer than an outline.
MONO: Fonts = (_4X6, _4X6, _5X8, _6X10, _6X10, _7X13, _7X13, _7X14, _9X15)
BITMAP: Fonts = (_4X6, _4X6, _5X8, _6X10, _6X10, _7X13, _9X15, _bold(13), _bold(16))
BITMAP_LARGE: Fonts = (_4X6, _4X6, _5X8, *map(_medium, (8, 9, 10, 11, 13)), _bold(18))
SMOOTH: Fonts = (*map(_medium, (8, 9, 10, 12, 13)), *map(_bold, (17, 21, 24, 30)))
SMOOTH_LARGE: Fonts = (*map(_medium, (8, 9, 11, 13, 17, 19, 21, 24)), _bold(34))


class VerticalMetrics(NamedTuple):
    """Pixel rows, from the top of a line's mask."""

    cap_top: int
    baseline: int
    bottom: int  # of the descenders


class Fitted(NamedTuple):
    text: str
    font: Font
    mask: Image.Image
    top: int  # pixels below the top of the space
    fits: bool = True


@cache
def vertical_metrics(font: Font) -> VerticalMetrics:
    _, top, _, baseline = font.draw("H").getbbox() or (0, 0, 0, 0)
    return VerticalMetrics(top, baseline, (font.draw("g").getbbox() or (0, 0, 0, 0))[3])


@lru_cache(maxsize=256)
def lettering(font: Font, text: str) -> Image.Image:
    """A mask of the text, one line high."""
    return font.draw(spelt(font, text))


@lru_cache(maxsize=1024)
def width(font: Font, text: str) -> int:
    return font.width(spelt(font, text))


def spelt(font: Font, text: str) -> str:
    """The text, with Latin letters for any character that the font lacks: 李明 is LiMing."""
    return text if text.isascii() else "".join([_spelling(font, letter) for letter in text])


@lru_cache(maxsize=512)
def _spelling(font: Font, character: str) -> str:
    if character.isascii() or font.has(character):
        return character
    return anyascii(character).strip(":") or character


@lru_cache(maxsize=256)
def fit(texts: TextVariants, fonts: Fonts, least: int, space: tuple[int, int]) -> Fitted:
    """The longest variant in the largest font. Rather than go below `fonts[least]`, abbreviate."""
    max_width, max_height = space
    for font, text in _attempts(variants(texts), fonts, least):
        if width(font, text) > max_width:
            continue
        cap_top, baseline, bottom = vertical_metrics(font)
        mask = lettering(font, text)
        _, ink_top, _, ink_bottom = mask.getbbox() or (0, cap_top, 0, baseline)
        # Centre the capitals, and keep to one baseline whether or not there are descenders.
        top = min((max_height - cap_top - baseline) // 2, max_height - bottom)
        top = max(top, -min(ink_top, cap_top))  # an accent needs room above
        excess = top + ink_bottom - max_height
        if excess <= 0:
            return Fitted(text, font, mask, top)
        if excess <= cap_top - ink_top:
            return Fitted(text, font, _with_lower_accents(mask, cap_top, excess), top - excess)
    font, text = fonts[0], variants(texts)[-1]
    mask = lettering(font, text).crop((0, 0, max(max_width, 0), font.line_height))
    return Fitted(text, font, mask, 0, fits=False)


def _with_lower_accents(mask: Image.Image, cap_top: int, rows: int) -> Image.Image:
    """For a low line with both accents and descenders: all above the capitals moves down."""
    accents, rest = Image.new("L", mask.size), mask.copy()
    accents.paste(mask.crop((0, 0, mask.width, cap_top)), (0, rows))
    rest.paste(0, (0, 0, mask.width, cap_top))
    return ImageChops.lighter(accents, rest)


def _attempts(texts: tuple[str, ...], fonts: Fonts, least: int) -> Iterator[tuple[Font, str]]:
    """Each font and wording to try. Fonts below `least` are for a space too low or too narrow."""
    for size, font in reversed(list(enumerate(fonts))):
        faces = font.variations(tight=False)
        if isinstance(font, OutlineFont):
            yield from ((face, text) for text in texts for face in faces)
        else:  # a bitmap's narrow face is thin, so a shorter wording in bold comes first
            yield from product(faces, texts)
        if size <= least:
            tight = font.variations(tight=True)
            yield from ((face, text) for text in texts for face in tight)
            yield from ((tight[0], text) for text in abbreviations(spelt(font, texts[-1])))
