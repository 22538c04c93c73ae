"""What changed in a frame, and its bytes. No Python code here runs once a pixel."""

import re
from collections.abc import Iterator

from PIL import Image, ImageChops
from PIL.Image import Transpose

Rectangle = tuple[int, int, int, int]  # left, top, and one beyond right and bottom

TURNS = {1: Transpose.ROTATE_270, 2: Transpose.ROTATE_180, 3: Transpose.ROTATE_90}
TO_COLUMNS = {False: Transpose.TRANSPOSE, True: Transpose.TRANSVERSE}

# Changes this close go out as one: a new window costs six system calls.
ROW_RUN = re.compile(rb"\x01+(?:\x00{1,3}\x01+)*")
COLUMN_RUN = re.compile(rb"\x01+(?:\x00{1,12}\x01+)*")

# Pixels packed at a time. With larger buffers, the C library hands its memory back to the kernel
# after every frame, and the page faults cost more than the packing.
STRIP = 16384

# Each band's share of the two bytes RRRRRGGG GGGBBBBB.
RED = bytes(value & 0xF8 for value in range(256))
GREEN_HIGH = bytes(value >> 5 for value in range(256))
GREEN_LOW = bytes(value << 3 & 0xE0 for value in range(256))
BLUE = bytes(value >> 3 for value in range(256))


def changes(old: Image.Image, new: Image.Image) -> list[Rectangle]:
    """Rectangles that cover every difference: bands of rows, each cut into runs of columns."""
    difference = ImageChops.subtract_modulo(new, old)
    columns, rows = difference.getprojection()
    bands = [band.span() for band in ROW_RUN.finditer(bytes(rows))]
    rectangles = []
    for top, bottom in bands:
        if len(bands) > 1:
            columns, _ = difference.crop((0, top, new.width, bottom)).getprojection()
        runs = COLUMN_RUN.finditer(bytes(columns))
        rectangles += [(run.start(), top, run.end(), bottom) for run in runs]
    return rectangles


def rgb565(image: Image.Image, area: Rectangle) -> Iterator[bytes]:
    """Two bytes a pixel, the high one first, a strip of rows at a time."""
    left, top, right, bottom = area
    rows = STRIP // (right - left)
    for y in range(top, bottom, rows):
        red, green, blue = _bands(image.crop((left, y, right, min(y + rows, bottom))))
        high = _sum(red.translate(RED), green.translate(GREEN_HIGH))
        low = _sum(green.translate(GREEN_LOW), blue.translate(BLUE))
        yield Image.merge("LA", (high, low)).tobytes()


def turned(image: Image.Image, quarters: int) -> Image.Image:
    """A copy, turned clockwise."""
    return image.transpose(TURNS[quarters]) if quarters else image.copy()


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


def _bands(image: Image.Image) -> list[bytes]:
    """As bytes, whose `translate` is quicker than `Image.point` on the small areas that we send."""
    return [image.tobytes("raw", band) for band in "RGB"]


def _sum(*parts: bytes) -> Image.Image:
    lines = (Image.frombuffer("L", (len(part), 1), part, "raw", "L", 0, 1) for part in parts)
    return ImageChops.add_modulo(*lines)
