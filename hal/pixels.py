"""What changed in a frame, and its bytes. No Python code here runs once a pixel."""

import re
from collections.abc import Iterator

from PIL import Image, ImageChops

Rectangle = tuple[int, int, int, int]  # left, top, and one beyond right and bottom

# Changes this close go out as one: a new window costs six system calls.
ROW_RUN = re.compile(rb"\x01+(?:\x00{1,3}\x01+)*")
COLUMN_RUN = re.compile(rb"\x01+(?:\x00{1,12}\x01+)*")

# Each band's share of the two bytes RRRRRGGG GGGBBBBB.
RED = bytes(value & 0xF8 for value in range(256))
GREEN_HIGH = bytes(value >> 5 for value in range(256))
GREEN_LOW = bytes(value << 3 & 0xE0 for value in range(256))
BLUE = bytes(value >> 3 for value in range(256))


def changes(old: Image.Image, new: Image.Image) -> Iterator[Rectangle]:
    """Rectangles that cover every difference: bands of rows, each cut into runs of columns."""
    difference = ImageChops.subtract_modulo(new, old)
    _, rows = difference.getprojection()
    for band in ROW_RUN.finditer(bytes(rows)):
        top, bottom = band.span()
        columns, _ = difference.crop((0, top, new.width, bottom)).getprojection()
        for run in COLUMN_RUN.finditer(bytes(columns)):
            yield run.start(), top, run.end(), bottom


def rgb565(image: Image.Image) -> bytes:
    """Two bytes a pixel, the high one first."""
    red, green, blue = (image.tobytes("raw", band) for band in "RGB")
    # All the high bytes and then all the low ones, as the sum of two sets of bits.
    upper = _line(red.translate(RED) + green.translate(GREEN_LOW))
    lower = _line(green.translate(GREEN_HIGH) + blue.translate(BLUE))
    planes = ImageChops.add_modulo(upper, lower).tobytes()
    return Image.frombytes("LA", (len(red), 1), planes, "raw", "LA;L").tobytes()


def pages(image: Image.Image) -> list[bytes]:
    """Each eight rows of a one-colour image: a byte a column, the top pixel in its low bit."""
    columns = image.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")
    count = image.height // 8
    return [columns[page::count] for page in range(count)]


def changed_span(old: bytes, new: bytes) -> tuple[int, int]:
    """The first byte that differs, and one beyond the last. Some byte must differ."""
    bits = int.from_bytes(old, "little") ^ int.from_bytes(new, "little")
    return ((bits & -bits).bit_length() - 1) // 8, (bits.bit_length() + 7) // 8


def _line(data: bytes) -> Image.Image:
    return Image.frombuffer("L", (len(data), 1), data, "raw", "L", 0, 1)
