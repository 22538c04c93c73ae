"""An SSD1351 behind Waveshare's 128x128 glass, after Table 9-1 of the datasheet (rev 0.10).

What the datasheet forbids, and what this model does not cover, raises ProtocolError.
"""

from array import array

from PIL import Image, ImageOps

SIDE = 128
COLUMNS, ROWS, WRITE_RAM, REMAP, START_LINE, OFFSET = 0x15, 0x75, 0x5C, 0xA0, 0xA1, 0xA2
SLEEP, WAKE, MUX_RATIO, LOCK = 0xAE, 0xAF, 0xCA, 0xFD
ARGUMENTS = {
    COLUMNS: 2,
    ROWS: 2,
    **dict.fromkeys((WRITE_RAM, SLEEP, WAKE, 0xA6, 0xAD, 0xB0, 0xB9, 0xD1, 0xE3), 0),
    **dict.fromkeys((REMAP, START_LINE, OFFSET, MUX_RATIO, LOCK), 1),
    **dict.fromkeys((0xAB, 0xB1, 0xB3, 0xB5, 0xB6, 0xBB, 0xBE, 0xC7), 1),
    **dict.fromkeys((0xB4, 0xC1), 3),
}
GUARDED = (OFFSET, 0xB1, 0xB3, 0xBB, 0xBE)  # out of reach until LOCK is given 0xB1
# Bits of REMAP. The glass is wired for odd and even rows split, scanned upwards, colours swapped.
MIRROR, SWAP_COLOURS, SCAN_UP, SPLIT_ROWS, COLOURS_65K = 0x02, 0x04, 0x10, 0x20, 0x40


class ProtocolError(Exception):
    """Bytes that a real controller would not have understood."""


class Ssd1351:
    FASTEST_HZ = 20_000_000

    def __init__(self) -> None:
        self.changes = 0
        self._ram = bytearray(b"\x5a\xc3" * SIDE * SIDE)  # not blank at power-on
        self.set_reset(high=False)

    def set_reset(self, high: bool) -> None:
        self._in_reset = not high
        self.awake = self._locked = self._guard_lifted = False
        self._registers = {REMAP: COLOURS_65K, START_LINE: 0, OFFSET: 0x60, MUX_RATIO: SIDE - 1}
        self._window = {COLUMNS: (0, SIDE - 1), ROWS: (0, SIDE - 1)}
        self._row = self._byte = 0
        self._command: int | None = None
        self._arguments = b""
        self.changes += 1

    def command(self, command: int) -> None:
        if self._in_reset:
            raise ProtocolError(f"command {command:02X} while reset is low")
        if self._command is not None and len(self._arguments) < ARGUMENTS[self._command]:
            raise ProtocolError(f"command {self._command:02X} lacks arguments")
        if command not in ARGUMENTS:
            raise ProtocolError(f"unknown command {command:02X}")
        if (self._locked and command != LOCK) or (command in GUARDED and not self._guard_lifted):
            raise ProtocolError(f"command {command:02X} is locked")
        self._command, self._arguments = command, b""
        if command in (SLEEP, WAKE):
            self.awake = command == WAKE
        self.changes += 1

    def data(self, data: bytes) -> None:
        self.changes += 1
        if self._command == WRITE_RAM:
            self._write(data)
            return
        self._arguments += data
        if self._command is None or len(self._arguments) > ARGUMENTS[self._command]:
            raise ProtocolError("data that no command asked for")
        if len(self._arguments) == ARGUMENTS[self._command]:
            self._execute(self._command, *self._arguments)

    def image(self) -> Image.Image:
        """What the glass shows."""
        if not self.awake:
            return Image.new("RGB", (SIDE, SIDE))
        remap = self._registers[REMAP]
        shifted = self._registers[START_LINE] or self._registers[OFFSET]
        if shifted or not remap & SPLIT_ROWS or self._registers[MUX_RATIO] != SIDE - 1:
            raise ProtocolError("the rows are not set up for this glass")
        words = array("H", self._ram)
        words.byteswap()
        order = "BGR;16" if remap & SWAP_COLOURS else "RGB;16"  # Pillow names the low bits first
        image = Image.frombytes("RGB", (SIDE, SIDE), words.tobytes(), "raw", order)
        image = ImageOps.mirror(image) if remap & MIRROR else image
        return image if remap & SCAN_UP else ImageOps.flip(image)

    def _execute(self, command: int, first: int, *rest: int) -> None:
        if command in self._window:
            if not first <= rest[0] < SIDE:
                raise ProtocolError(f"addresses {first} to {rest[0]} are outside the panel")
            self._window[command] = (first, rest[0])
            self._row, self._byte = (first, self._byte) if command == ROWS else (self._row, 0)
        elif command == LOCK:
            self._locked = {0x12: False, 0x16: True}.get(first, self._locked)
            self._guard_lifted = {0xB0: False, 0xB1: True}.get(first, self._guard_lifted)
        elif command == REMAP and first & 0xC1 != COLOURS_65K:
            raise ProtocolError("only 65k colours, written row by row, are modelled")
        else:
            self._registers[command] = first

    def _write(self, data: bytes) -> None:
        (left, right), (top, bottom) = self._window[COLUMNS], self._window[ROWS]
        width, done = 2 * (right - left + 1), 0
        while done < len(data):
            part = data[done : done + width - self._byte]
            start = 2 * (self._row * SIDE + left) + self._byte
            self._ram[start : start + len(part)] = part
            done += len(part)
            self._byte = (self._byte + len(part)) % width
            if not self._byte:
                self._row = self._row + 1 if self._row < bottom else top
