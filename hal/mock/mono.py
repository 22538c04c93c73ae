"""The SSD1306 (datasheet rev 1.1), the SSD1309 and the SH1106 (V2.2), behind 128x64 glass.

All take their arguments as command bytes, and keep eight rows in each byte of RAM.
"""

from typing import ClassVar

from PIL import Image, ImageOps

from hal.mock.controller import Controller, ProtocolError

PAGE_COUNT = 8
COLUMN_LOW, COLUMN_HIGH, START_LINE = range(0x00, 0x10), range(0x10, 0x20), range(0x40, 0x80)
PAGE = range(0xB0, 0xB0 + PAGE_COUNT)
CONTRAST, MULTIPLEX, OFFSET, COM_PINS = 0x81, 0xA8, 0xD3, 0xDA
OFF, ON = 0xAE, 0xAF
# Commands that turn something off and on. The glass needs both of the last two on.
ALL_LIT, INVERSE = (0xA4, 0xA5), (0xA6, 0xA7)
REMAP_COLUMNS, SCAN_UP = (0xA0, 0xA1), (0xC0, 0xC8)
TOGGLES = {code: pair for pair in (ALL_LIT, INVERSE, REMAP_COLUMNS, SCAN_UP) for code in pair}
SHARED = {
    **dict.fromkeys((*COLUMN_LOW, *COLUMN_HIGH, *START_LINE, *PAGE, *TOGGLES, OFF, ON, 0xE3), 0),
    **dict.fromkeys((CONTRAST, MULTIPLEX, OFFSET, COM_PINS, 0xD5, 0xD9, 0xDB), 1),
}
GLASS_ROWS = {START_LINE.start: 0, MULTIPLEX: 63, OFFSET: 0, COM_PINS: 0x12}


class _MockMono(Controller):
    @property
    def level(self) -> float:
        return (self._registers[CONTRAST] + 1) / 256

    def _reset(self) -> None:
        self._toggles = dict.fromkeys(TOGGLES.values(), False)
        self._registers = {CONTRAST: 0x7F, **GLASS_ROWS}
        self._page = self._column = 0

    def _command_byte(self, command: int) -> None:
        if self._lacks_arguments:
            self._add_arguments(bytes([command]))
        else:
            super()._command_byte(command)

    def _execute(self, command: int, arguments: bytes) -> None:
        if command in (OFF, ON):
            self._on = command == ON
        elif command in TOGGLES:
            self._toggles[TOGGLES[command]] = command == TOGGLES[command][1]
            self._inverted = self._toggles[INVERSE]
        elif command in COLUMN_LOW:
            self._column = self._column & 0xF0 | command
        elif command in COLUMN_HIGH:
            self._column = (command & 0x0F) << 4 | self._column & 0x0F
        elif command in PAGE:
            self._page = command - PAGE.start
        elif command in START_LINE:
            self._registers[START_LINE.start] = command - START_LINE.start
        elif arguments:
            self._registers[command] = arguments[0]

    def _data(self, data: bytes) -> None:
        if self._lacks_arguments:
            raise ProtocolError(f"command {self._command:02X} lacks arguments")
        self._write(data)

    def _write(self, data: bytes) -> None:
        """Along one page, from the column that was set."""
        self._ram.set_columns(self._column, self._column + len(data) - 1)
        self._ram.set_rows(self._page, self._page)
        self._ram.write(data)
        self._column += len(data)

    def _picture(self) -> Image.Image:
        if any(self._registers[name] != value for name, value in GLASS_ROWS.items()):
            raise ProtocolError("the rows are not set up for this glass")
        ram, width = self._ram.bytes, self._ram.size[0]
        # Row y of the glass is bit y % 8 of page y // 8.
        rows = (ram[y // 8 * width :][:width].translate(_BITS[y % 8]) for y in range(64))
        image = Image.frombytes("L", (width, 64), b"".join(rows))
        image = Image.new("L", image.size, 255) if self._toggles[ALL_LIT] else image
        image = image if self._toggles[REMAP_COLUMNS] else ImageOps.mirror(image)
        return (image if self._toggles[SCAN_UP] else ImageOps.flip(image)).convert("RGB")


class MockSsd1306(_MockMono):
    MODE, COLUMNS, PAGES, CHARGE_PUMP = 0x20, 0x21, 0x22, 0x8D
    ROW_BY_ROW, ONE_PAGE, PUMP_ON = 0, 2, 0x14
    RAM = (128, PAGE_COUNT), 1
    FASTEST_HZ = 10_000_000
    ARGUMENTS: ClassVar = {**SHARED, MODE: 1, COLUMNS: 2, PAGES: 2, CHARGE_PUMP: 1}

    @property
    def awake(self) -> bool:
        return self._on and self._registers.get(self.CHARGE_PUMP) == self.PUMP_ON

    @property
    def _has_window(self) -> bool:
        return self._registers.get(self.MODE, self.ONE_PAGE) == self.ROW_BY_ROW

    def _execute(self, command: int, arguments: bytes) -> None:
        if command == self.MODE and arguments[0] not in (self.ROW_BY_ROW, self.ONE_PAGE):
            raise ProtocolError("only horizontal and page addressing are modelled")
        if command not in (self.COLUMNS, self.PAGES):
            super()._execute(command, arguments)
        elif not self._has_window:
            raise ProtocolError("a window needs horizontal addressing")
        elif command == self.COLUMNS:
            self._ram.set_columns(*arguments)
        else:
            self._ram.set_rows(*arguments)

    def _write(self, data: bytes) -> None:
        if self._has_window:
            self._ram.write(data)
        else:
            super()._write(data)


class MockSsd1309(MockSsd1306):
    """It has no charge pump, and takes luma's command for one as a harmless column address."""

    ARGUMENTS: ClassVar = {**MockSsd1306.ARGUMENTS, MockSsd1306.CHARGE_PUMP: 0}

    @property
    def awake(self) -> bool:
        return self._on


class MockSh1106(_MockMono):
    # luma's set-up sends these two of the SSD1306's commands. The SH1106 has neither, so it
    # reads the byte after each as a column address, which the first frame then sets again.
    SSD1306_COMMANDS = (0x20, 0x8D)
    RAM = (132, PAGE_COUNT), 1
    FASTEST_HZ = 4_000_000
    ARGUMENTS: ClassVar = {
        **SHARED,
        **dict.fromkeys((*SSD1306_COMMANDS, *range(0x30, 0x34)), 0),
        0xAD: 1,
    }


_BITS = [bytes(255 * (value >> bit & 1) for value in range(256)) for bit in range(8)]
