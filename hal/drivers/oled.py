"""The OLED controllers, through luma.oled."""

from abc import abstractmethod
from collections.abc import Callable
from itertools import groupby

from luma.oled import device
from PIL.Image import Image

from hal.boards import PanelSpec
from hal.bus import Bus
from hal.drivers.base import ColourDriver, Driver
from hal.pixels import Rectangle, changed_span, pages

Span = tuple[int, int]


class Ssd1351(ColourDriver):
    COLUMNS, ROWS, WRITE_RAM = 0x15, 0x75, 0x5C

    def __init__(self, spec: PanelSpec, bus: Bus) -> None:
        super().__init__(spec, bus, device.ssd1351, bgr=spec.bgr)

    def _open_window(self, area: Rectangle) -> None:
        left, top, right, bottom = area
        self._luma.command(self.COLUMNS, left, right - 1)
        self._luma.command(self.ROWS, top, bottom - 1)
        self._luma.command(self.WRITE_RAM)


class _MonoDriver(Driver):
    _pages: list[bytes]  # of the frame that is shown

    def draw(self, frame: Image, shown: Image | None) -> None:
        new = pages(frame)
        if shown is None:
            spans = dict.fromkeys(range(len(new)), (0, frame.width))
        else:
            pairs = enumerate(zip(self._pages, new, strict=True))
            spans = {page: changed_span(old, row) for page, (old, row) in pairs if old != row}
        self._pages = new
        self._send(spans)

    @abstractmethod
    def _send(self, spans: dict[int, Span]) -> None:
        """Send these columns of these pages."""


class Ssd1306(_MonoDriver):
    COLUMNS, PAGES = 0x21, 0x22

    def __init__(self, spec: PanelSpec, bus: Bus) -> None:
        super().__init__(spec, bus, device.ssd1306)

    def _send(self, spans: dict[int, Span]) -> None:
        # Neighbouring pages with the same columns share a window.
        for span, group in groupby(range(len(self._pages)), spans.get):
            if span:
                (left, right), run = span, list(group)
                self._luma.command(self.COLUMNS, left, right - 1, self.PAGES, run[0], run[-1])
                self._bus.write(True, b"".join([self._pages[page][left:right] for page in run]))


class Sh1106(_MonoDriver):
    COLUMN_HIGH, PAGE = 0x10, 0xB0

    def __init__(self, spec: PanelSpec, bus: Bus) -> None:
        super().__init__(spec, bus, device.sh1106)

    def _send(self, spans: dict[int, Span]) -> None:
        for page, (left, right) in spans.items():
            high, low = divmod(left + self._spec.offset[0], 16)
            self._bus.write(False, bytes((self.PAGE | page, low, self.COLUMN_HIGH | high)))
            self._bus.write(True, self._pages[page][left:right])


DRIVERS: dict[str, Callable[[PanelSpec, Bus], Driver]] = {
    "SSD1351": Ssd1351,
    "SSD1306": Ssd1306,
    "SH1106": Sh1106,
}
