"""Finding what changed in a frame, and packing it for a controller. All pixel loops are in C."""

import re
from collections.abc import Iterator
from functools import cached_property

from PIL import Image, ImageChops
from PIL.Image import Transpose

Rectangle = tuple[int, int, int, int]  # left, top, and one beyond right and bottom

TO_COLUMNS = {False: Transpose.TRANSPOSE, True: Transpose.TRANSVERSE}

# Changes this close are sent as one rectangle, because each costs six system calls.
ROW_RUN = re.compile(rb"\x01+(?:\x00{1,3}\x01+)*")
COLUMN_RUN = re.compile(rb"\x01+(?:\x00{1,12}\x01+)*")

# Pixels packed at a time. With larger buffers, the C library hands its memory back to the kernel
# after every frame, and the page faults cost more than the packing.
STRIP = 16384
SMALL = 3000  # pixels; up to this size, packing with bytes operations is faster than with Pillow

# Each band's share of the two bytes RRRRRGGG GGGBBBBB.
RED = bytes(value & 0xF8 for value in range(256))
GREEN_HIGH = bytes(value >> 5 for value in range(256))
GREEN_LOW = bytes(value << 3 & 0xE0 for value in range(256))
BLUE = bytes(value >> 3 for value in range(256))


class Patch:
    """A rectangle of new pixels. It keeps its packed bytes, so that sending it again is cheap."""

    def __init__(self, image: Image.Image, left: int, top: int) -> None:
        self.image = image
        self.bounds = left, top, left + image.width, top + image.height

    @cached_property
    def rgb565(self) -> bytes:
        return b"".join(rgb565(self.image, (0, 0, *self.image.size)))


def changes(old: Image.Image, new: Image.Image) -> list[Rectangle]:
    """Rectangles that cover every difference: bands of rows, each cut into runs of columns."""
    difference = ImageChops.subtract_modulo(new, old)
    bounds = difference.getbbox()
    if bounds is None:
        return []
    x, y, _, _ = bounds
    difference = difference.crop(bounds)  # a projection is slow, so take it of as little as can be
    columns, rows = difference.getprojection()
    bands = [band.span() for band in ROW_RUN.finditer(bytes(rows))]
    rectangles = []
    for top, bottom in bands:
        if len(bands) > 1:
            columns, _ = difference.crop((0, top, difference.width, bottom)).getprojection()
        for run in COLUMN_RUN.finditer(bytes(columns)):
            rectangles.append((x + run.start(), y + top, x + run.end(), y + bottom))
    return rectangles


def rgb565(image: Image.Image, area: Rectangle) -> Iterator[bytes]:
    """Two bytes a pixel, the high one first, a strip of rows at a time."""
    left, top, right, bottom = area
    rows = STRIP // (right - left)
    for y in range(top, bottom, rows):
        strip = image.crop((left, y, right, min(y + rows, bottom)))
        yield _pack_small(strip.tobytes()) if strip.width * strip.height <= SMALL else _pack(strip)


def pages(image: Image.Image, upside_down: bool) -> list[bytes]:
    """Each eight rows of a one-colour image: a byte a column, the top pixel in its low bit."""
    columns = image.transpose(TO_COLUMNS[upside_down]).tobytes("raw", "1;R")
    count = image.height // 8
    return [columns[page::count] for page in range(count)]


def changed_span(old: bytes, new: bytes) -> tuple[int, int]:
    """The first byte that differs, and one beyond the last. Some byte must differ."""
    if old[0] != new[0] and old[-1] != new[-1]:
        return 0, len(new)
    bits = int.from_bytes(old, "little") ^ int.from_bytes(new, "little")
    return ((bits & -bits).bit_length() - 1) // 8, (bits.bit_length() + 7) // 8


def _pack(image: Image.Image) -> bytes:
    # As bytes, whose `translate` is quicker than `Image.point`.
    red, green, blue = (image.tobytes("raw", band) for band in "RGB")
    high = _sum(red.translate(RED), green.translate(GREEN_HIGH))
    low = _sum(green.translate(GREEN_LOW), blue.translate(BLUE))
    return Image.merge("LA", (high, low)).tobytes()


def _pack_small(raw: bytes) -> bytes:
    count = 2 * len(raw) // 3
    outer, inner, green = bytearray(count), bytearray(count), raw[1::3]
    outer[0::2], outer[1::2] = raw[0::3].translate(RED), raw[2::3].translate(BLUE)
    inner[0::2], inner[1::2] = green.translate(GREEN_HIGH), green.translate(GREEN_LOW)
    return (int.from_bytes(outer) | int.from_bytes(inner)).to_bytes(count)


def _sum(*parts: bytes) -> Image.Image:
    lines = (Image.frombuffer("L", (len(part), 1), part, "raw", "L", 0, 1) for part in parts)
    return ImageChops.add_modulo(*lines)
