"""An SSD1351 behind 128x128 glass, after Table 9-1 of the datasheet (rev 0.10)."""

from typing import ClassVar

from PIL import Image, ImageOps

from hal.mock.controller import ColourController, ProtocolError

SIDE = 128
COLUMNS, ROWS, WRITE_RAM, REMAP, START_LINE, OFFSET = 0x15, 0x75, 0x5C, 0xA0, 0xA1, 0xA2
SLEEP, WAKE, CONTRAST, MASTER_CONTRAST, MUX_RATIO, LOCK = 0xAE, 0xAF, 0xC1, 0xC7, 0xCA, 0xFD
NORMAL, INVERSE = 0xA6, 0xA7
PROTECTED = (OFFSET, 0xB1, 0xB3, 0xBB, 0xBE)  # out of reach until LOCK is given 0xB1
# Bits of REMAP. The glass is wired for odd and even rows split, and scanned upwards.
MIRROR, SWAP_COLOURS, SCAN_UP, SPLIT_ROWS, COLOURS_65K = 0x02, 0x04, 0x10, 0x20, 0x40


class MockSsd1351(ColourController):
    PIXELS_FOLLOW = WRITE_RAM
    RAM = (SIDE, SIDE), 2
    FASTEST_HZ = 20_000_000
    ARGUMENTS: ClassVar = {
        COLUMNS: 2,
        ROWS: 2,
        **dict.fromkeys((WRITE_RAM, SLEEP, WAKE, NORMAL, INVERSE, 0xAD, 0xB0, 0xB9, 0xD1, 0xE3), 0),
        **dict.fromkeys((REMAP, START_LINE, OFFSET, MASTER_CONTRAST, MUX_RATIO, LOCK), 1),
        **dict.fromkeys((0xAB, 0xB1, 0xB3, 0xB5, 0xB6, 0xBB, 0xBE), 1),
        **dict.fromkeys((0xB4, CONTRAST), 3),
    }

    @property
    def level(self) -> float:
        return (self._registers[CONTRAST] + 1) / 256 * (self._registers[MASTER_CONTRAST] + 1) / 16

    def _reset(self) -> None:
        self._locked = self._unprotected = False
        self._registers = {REMAP: COLOURS_65K, START_LINE: 0, OFFSET: 0x60, MUX_RATIO: SIDE - 1}
        self._registers |= {CONTRAST: 0x8A, MASTER_CONTRAST: 15}

    def _execute(self, command: int, arguments: bytes) -> None:
        if (self._locked and command != LOCK) or (command in PROTECTED and not self._unprotected):
            raise ProtocolError(f"command {command:02X} is locked")
        if command == COLUMNS:
            self._ram.set_columns(*arguments)
        elif command == ROWS:
            self._ram.set_rows(*arguments)
        elif command in (SLEEP, WAKE):
            self._on = command == WAKE
        elif command in (NORMAL, INVERSE):
            self._inverted = command == INVERSE
        elif command == LOCK:
            self._locked = {0x12: False, 0x16: True}.get(arguments[0], self._locked)
            self._unprotected = {0xB0: False, 0xB1: True}.get(arguments[0], self._unprotected)
        elif command == REMAP and arguments[0] & 0xC1 != COLOURS_65K:
            raise ProtocolError("only 65k colours, written row by row, are modelled")
        elif arguments:
            self._registers[command] = arguments[0]

    def _picture(self) -> Image.Image:
        remap = self._registers[REMAP]
        shifted = self._registers[START_LINE] or self._registers[OFFSET]
        if shifted or not remap & SPLIT_ROWS or self._registers[MUX_RATIO] != SIDE - 1:
            raise ProtocolError("the rows are not set up for this glass")
        image = self._ram.colours(swapped=bool(remap & SWAP_COLOURS) != self._fitted.bgr)
        image = ImageOps.mirror(image) if remap & MIRROR else image
        return image if remap & SCAN_UP else ImageOps.flip(image)
