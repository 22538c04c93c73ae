"""CPU time for a full frame: ours beside stock luma's `display()`, on buses that discard.

luma's diff is off. Ours cannot be turned off, so its time is included, and each frame is made
to need sending whole. Exits with status 1 if a target is missed.
"""

import random
import sys
import time
from dataclasses import replace
from itertools import product
from statistics import median

from gpiozero.pins.mock import MockFactory
from luma.core.interface.serial import i2c, spi
from PIL import Image, ImageChops, ImageDraw

from hal.boards import BOARDS
from hal.display.panel import Panel
from hal.mock.clock import VirtualClock
from hal.mock.wires import WiredPin
from tests.support.stock_luma import stock_device

ROUNDS = 15
TURN = 0.020  # CPU seconds that each side runs in a round
BATCH = 5  # pairs of frames between looks at the clock
OLED_GAIN = 10
# Each driver, and a panel of each kind that is turned.
COMPARED = "yotbox", "ssd1306", "sh1106", "waveshare-oled-1.3"
COMPARED += "st7735", "st7789", "ili9341", "pirate-audio"


class Discard:
    """spidev and an I2C adapter in one. It only counts."""

    count = 0

    def write(self, *args):
        self.count += len(args[-1])

    def ignore(self, *_args):
        pass

    writebytes = writebytes2 = write_i2c_block_data = write
    open = close = ignore


class Gpio:
    """RPi.GPIO for stock luma, on the same mock pins as ours."""

    LOW, HIGH, OUT = 0, 1, 0

    def __init__(self):
        self._factory, self._pins = MockFactory(pin_class=WiredPin), {}

    def setup(self, pin, _direction):
        self._pins[pin] = self._factory.pin(pin)
        self._pins[pin].function = "output"

    def output(self, pin, level):
        self._pins[pin].state = level


def noise(size):
    return Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1]))


def text(size):
    """Mostly black, like the game's screens. luma's OLED drivers skip black pixels."""
    image = Image.new("RGB", size)
    for y in range(0, size[1], 10):
        ImageDraw.Draw(image).text((0, y), "Full house 25  " * 5, "white")
    return image


def two_frames(spec, picture):
    """The picture, and the same with its edge inverted, so that all of it must be sent."""
    first = picture(spec.size).convert("1" if spec.mono else "RGB")
    edge = Image.new(first.mode, first.size)
    ImageDraw.Draw(edge).rectangle((0, 0, first.width - 1, first.height - 1), outline="white")
    return first, ImageChops.difference(first, edge)


def cpu_time(show, frames):
    start, count = time.process_time(), 0
    while (spent := time.process_time() - start) < TURN:
        for frame in frames * BATCH:
            show(frame)
        count += len(frames) * BATCH
    return spent / count


def stock_show(spec):
    bus = Discard()
    return stock_device(spec, spi(bus, Gpio()) if spec.bus == "spi" else i2c(bus)).display


def measure(spec, rival, picture):
    """Our time and the rival's, their ratio for a pixel, and our bytes for a pixel."""
    bus = Discard()
    panel = Panel(spec, MockFactory(pin_class=WiredPin), bus, VirtualClock())
    ours, theirs = two_frames(spec, picture), two_frames(rival, picture)
    stock = stock_show(rival)
    panel.show(ours[0])
    bus.count = 0
    panel.show(ours[1])
    sent = bus.count
    pairs = [(cpu_time(panel.show, ours), cpu_time(stock, theirs)) for _ in range(ROUNDS)]
    pixels, rival_pixels = spec.size[0] * spec.size[1], rival.size[0] * rival.size[1]
    gain = median(their / rival_pixels / (our / pixels) for our, their in pairs)
    our_time, their_time = map(median, zip(*pairs, strict=True))
    return our_time, their_time, gain, sent / pixels


def main():
    panels = {name: BOARDS[name].panel for name in COMPARED}
    panels["ssd1306 on SPI"] = replace(panels["ssd1306"], bus="spi", dc=24, reset=25)
    print(f"{'Full frame':26}{'ours':>9}{'stock':>9}  less CPU a pixel  bytes a pixel")
    missed = False
    for (name, spec), picture in product(panels.items(), (noise, text)):
        lcd = spec.chip.kind == "LCD"
        rival = replace(panels["st7789"], rotate=spec.rotate) if lcd else spec
        ours, stock, gain, depth = measure(spec, rival, picture)
        target = 1 if lcd else OLED_GAIN
        met = gain >= target and round(depth, 2) <= 2
        missed |= not met
        print(
            f"{name:20}{picture.__name__:6}{1e6 * ours:6.0f} us{1e6 * stock:6.0f} us"
            f"  {gain:5.1f}x (>= {target:2}){depth:12.2f}       {'ok' if met else 'MISSED'}"
        )
    print("The LCDs are all compared with the stock ST7789.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
