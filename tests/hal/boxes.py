"""Mock boxes and pictures for the hardware layer's tests."""

import random
from dataclasses import replace

from PIL import Image

from hal.boards import BOARDS
from hal.mock.box import MockBox
from hal.mock.clock import VirtualClock

TOP_BITS = [value & mask for mask in (0xF8, 0xFC, 0xF8) for value in range(256)]


def board(name="yotbox", **panel):
    return replace(BOARDS[name], panel=replace(BOARDS[name].panel, **panel))


def box_of(name="yotbox", **options):
    return MockBox(BOARDS[name], VirtualClock(), **options)


def events(box, seconds=1.0):
    """All that the box says in the next while."""
    end = box.clock.now() + seconds
    return list(iter(lambda: box.wait(end), None))


def noise(panel, seed=0):
    width, height = panel.size
    image = Image.frombytes("RGB", panel.size, random.Random(seed).randbytes(3 * width * height))
    return image.convert("1", dither=Image.Dither.NONE) if panel.mono else image


def same(one, other):
    """Whether two pictures agree at the 16 bits that we send."""
    one, other = (image.convert("RGB").point(TOP_BITS) for image in (one, other))
    return one.size == other.size and one.tobytes() == other.tobytes()


def is_dark(box):
    return box.picture().getbbox() is None
