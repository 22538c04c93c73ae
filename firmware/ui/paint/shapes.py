"""Masks of simple shapes, computed here because ImageDraw's output varies between versions."""

from functools import lru_cache
from math import hypot

from PIL import Image, ImageChops

from firmware.ui.views import PIPS, Arrow

ARROW_TURNS = {Arrow.UP: 0, Arrow.LEFT: 90, Arrow.DOWN: 180, Arrow.RIGHT: 270}  # degrees
_THRESHOLD = [0] * 150 + [255] * 106


def crisp(mask: Image.Image) -> Image.Image:
    """The mask without anti-aliasing, for a mono panel."""
    return mask.point(_THRESHOLD)


def resized(mask: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Resize one axis at a time: Pillow's rounding of both at once varies with its version."""
    across = mask.resize((size[0], mask.height), Image.Resampling.BILINEAR)
    return across.resize(size, Image.Resampling.BILINEAR)


@lru_cache(maxsize=64)
def rounded(size: tuple[int, int], radius: float, line: int = 0) -> Image.Image:
    """A smooth rounded rectangle, or just a `line` around its edge."""
    width, height = size
    mask = Image.new("L", size, 255)
    corner = _corner(min(radius, width / 2, height / 2))
    right, bottom = width - corner.width, height - corner.height
    for turn, place in enumerate(((0, 0), (0, bottom), (right, bottom), (right, 0))):
        mask.paste(corner.rotate(90 * turn), place)
    if not line:
        return mask
    hole = rounded((width - 2 * line, height - 2 * line), max(0, radius - line))
    return ImageChops.subtract(mask, hole.crop((-line, -line, width - line, height - line)))


@lru_cache(maxsize=64)
def _corner(radius: float) -> Image.Image:
    side = max(1, round(radius))
    reach = [max(0, radius - n - 0.5) for n in range(side)]
    cover = (radius + 0.5 - hypot(x, y) if radius else 1 for y in reach for x in reach)
    return Image.frombytes("L", (side, side), bytes(int(255 * min(1, max(0, c))) for c in cover))


def from_rows(picture: str) -> Image.Image:
    """A mask from rows of "#" and ".", with a space between rows."""
    rows = picture.split()
    pixels = bytes(255 * (pixel == "#") for pixel in "".join(rows))
    return Image.frombytes("L", (len(rows[0]), len(rows)), pixels)


def pips(face: int, side: int, pip: int, step: int) -> Image.Image:
    mask = Image.new("L", (side, side))
    dot = rounded((pip, pip), pip / 2 if pip > 2 else 0)
    for cell in map(int, PIPS[face]):
        x, y = ((side - pip) // 2 + step * (n - 1) for n in (cell % 3, cell // 3))
        mask.paste(dot, (x, y))
    return mask


@lru_cache(maxsize=16)
def arrow(direction: Arrow, height: int) -> Image.Image:
    mask = Image.new("L", (2 * height, height))
    for row in range(height):
        mask.paste(255, (height - 1 - row, row, height + 1 + row, row + 1))
    return mask.rotate(ARROW_TURNS[direction], expand=True)
