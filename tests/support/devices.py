"""Mock devices and pictures for the hardware layer's tests."""

import random
from dataclasses import replace

from PIL import Image

from hal.boards import BOARDS
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice

TOP_BITS = [value & mask for mask in (0xF8, 0xFC, 0xF8) for value in range(256)]
# For slow tests: the first board with each chip.
BOARD_OF_EACH_CHIP = [
    *{board.panel.chip: name for name, board in reversed(BOARDS.items())}.values()
]


def board(name="yotbox", **panel):
    return replace(BOARDS[name], panel=replace(BOARDS[name].panel, **panel))


def device_of(name="yotbox", **options):
    return MockDevice(BOARDS[name], VirtualClock(), **options)


def events(device, seconds=1.0):
    """Every event in the next `seconds`."""
    end = device.clock.now() + seconds
    return list(iter(lambda: device.wait(end), None))


def noise(panel, seed=0):
    width, height = panel.size
    image = Image.frombytes("RGB", panel.size, random.Random(seed).randbytes(3 * width * height))
    return image.convert("1", dither=Image.Dither.NONE) if panel.mono else image


def same(one, other):
    """Whether two pictures agree at the 16 bits that we send."""
    one, other = (image.convert("RGB").point(TOP_BITS) for image in (one, other))
    return one.size == other.size and one.tobytes() == other.tobytes()


def is_dark(device):
    return device.picture().getbbox() is None
