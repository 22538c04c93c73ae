"""The ST7735, the ST7789 (datasheet 1.0) and the ILI9341, which share their standard commands."""

import struct
from math import inf
from typing import ClassVar

from PIL import Image, ImageOps

from hal.boards import PanelSpec
from hal.clock import Clock
from hal.mock.controller import ColourController, ProtocolError, Ram

SLEEP_IN, SLEEP_OUT, INVERSION_OFF, INVERSION_ON, OFF, ON = 0x10, 0x11, 0x20, 0x21, 0x28, 0x29
RESET, COLUMNS, ROWS, WRITE_RAM, MEMORY_ACCESS, PIXEL_FORMAT = 0x01, 0x2A, 0x2B, 0x2C, 0x36, 0x3A
SHARED = {
    **dict.fromkeys((0x00, RESET, SLEEP_IN, SLEEP_OUT, INVERSION_OFF, INVERSION_ON, OFF, ON), 0),
    **{COLUMNS: 4, ROWS: 4, WRITE_RAM: 0, MEMORY_ACCESS: 1, PIXEL_FORMAT: 1, 0x26: 1},
}
MIRROR_ROWS, MIRROR_COLUMNS, EXCHANGE, BGR = 0x80, 0x40, 0x20, 0x08  # bits of MEMORY_ACCESS
DEPTHS = {5: 2, 6: 3}  # bytes a pixel, by the low bits of PIXEL_FORMAT
SLEEP_DELAY = 0.120  # seconds from a reset or a sleep command until another, or until any light


class MockLcd(ColourController):
    PIXELS_FOLLOW = WRITE_RAM
    RAM = (240, 320), 3
    UPRIGHT: ClassVar[int]  # the MEMORY_ACCESS value that gives an upright picture in true colours
    COMMAND_DELAY = 0.005  # seconds from a reset or a sleep command until any other command

    def __init__(self, fitted: PanelSpec, clock: Clock) -> None:
        self._light = 1.0 if fitted.light is None else 0.0
        super().__init__(fitted, clock)
        self._last_reset_or_sleep = -inf  # power came long ago

    @property
    def awake(self) -> bool:
        return self._on and not self._sleeping

    @property
    def level(self) -> float:
        return self._light

    def set_light(self, duty: float) -> None:
        self._light = duty
        self.changes += 1
        self._check_light()

    def _reset(self) -> None:
        self._sleeping = True
        self._last_reset_or_sleep = self._clock.now()
        self._access = 0
        self._ram = Ram(*self.RAM)

    def _execute(self, command: int, arguments: bytes) -> None:
        self._check_time(command)
        if command == RESET:
            self.set_reset(high=True)
        elif command == COLUMNS:
            self._ram.set_columns(*struct.unpack(">HH", arguments))
        elif command == ROWS:
            self._ram.set_rows(*struct.unpack(">HH", arguments))
        elif command == WRITE_RAM:
            self._ram.rewind()
        elif command in (SLEEP_IN, SLEEP_OUT):
            self._sleeping, self._last_reset_or_sleep = command == SLEEP_IN, self._clock.now()
            self._check_light()
        elif command in (OFF, ON):
            self._on = command == ON
        elif command in (INVERSION_OFF, INVERSION_ON):
            self._inverted = command == INVERSION_ON
        elif command in (MEMORY_ACCESS, PIXEL_FORMAT):
            self._set_addressing(command, arguments[0])

    def _check_time(self, command: int) -> None:
        wait = SLEEP_DELAY if command in (RESET, SLEEP_IN, SLEEP_OUT) else self.COMMAND_DELAY
        if self._clock.now() < self._last_reset_or_sleep + wait:
            raise ProtocolError(f"command {command:02X} within {wait} s of a reset or of sleep")

    def _check_light(self) -> None:
        """The glass flashes while its voltages rise. A backlight with no pin cannot hide that."""
        rising = not self._sleeping and self._clock.now() < self._last_reset_or_sleep + SLEEP_DELAY
        if rising and self._light and self._fitted.light is not None:
            raise ProtocolError(f"the backlight is on within {SLEEP_DELAY} s of Sleep Out")

    def _set_addressing(self, command: int, value: int) -> None:
        """RAM is kept as it is addressed, so the model forgets it when the addressing changes."""
        depth = self._ram.depth
        if command == MEMORY_ACCESS:
            self._access = value
        elif value & 7 in DEPTHS:
            depth = DEPTHS[value & 7]
        else:
            raise ProtocolError("only pixels of 16 and 18 bits are modelled")
        columns, rows = self.RAM[0]
        self._ram = Ram((rows, columns) if self._access & EXCHANGE else (columns, rows), depth)

    def _picture(self) -> Image.Image:
        wrong = self._access ^ self.UPRIGHT
        image = self._ram.colours(swapped=bool(wrong & BGR) != self._fitted.bgr)
        # The glass lies on its side, so the controller's rows run across it.
        image = image.transpose(Image.Transpose.TRANSPOSE) if wrong & EXCHANGE else image
        image = ImageOps.mirror(image) if wrong & MIRROR_ROWS else image
        return ImageOps.flip(image) if wrong & MIRROR_COLUMNS else image


class MockSt7735(MockLcd):
    """Strapped for 132x162. Strapped for 128x160, it is the same as glass with no offset."""

    RAM = (132, 162), 3
    UPRIGHT = EXCHANGE | MIRROR_COLUMNS
    COMMAND_DELAY = SLEEP_DELAY
    FASTEST_HZ = 15_150_000  # a write cycle of 66 ns
    ARGUMENTS: ClassVar = {
        **SHARED,
        **dict.fromkeys((0xB4, 0xC1, 0xC5), 1),
        **dict.fromkeys((0xC2, 0xC3, 0xC4), 2),
        **{0x13: 0, 0xB1: 3, 0xB2: 3, 0xB3: 6, 0xC0: 3, 0xE0: 16, 0xE1: 16},
    }


class MockSt7789(MockLcd):
    UPRIGHT = EXCHANGE | MIRROR_COLUMNS
    FASTEST_HZ = 62_500_000
    ARGUMENTS: ClassVar = {
        **SHARED,
        **dict.fromkeys((0xB7, 0xBB, 0xC0, 0xC3, 0xC4, 0xC6), 1),
        **{0xB2: 5, 0xD0: 2, 0xE0: 14, 0xE1: 14},
        0xC2: 1,  # luma leaves out the second, which is always 0xFF
    }


class MockIli9341(MockLcd):
    UPRIGHT = EXCHANGE | BGR
    FASTEST_HZ = 40_000_000  # as modules are run; the datasheet promises only 10 MHz
    ARGUMENTS: ClassVar = {
        **SHARED,
        **dict.fromkeys((0xC0, 0xC1, 0xC7, 0xF2, 0xF7), 1),
        **{0xB1: 2, 0xC5: 2, 0xEA: 2, 0xCF: 3, 0xE8: 3, 0xED: 4, 0xCB: 5, 0xE0: 15, 0xE1: 15},
        0xB6: 3,  # luma leaves out the fourth, which is for the RGB interface
        0xEF: 3,  # luma sends it, though the datasheet does not have it
    }
