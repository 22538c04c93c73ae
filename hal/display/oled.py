"""The OLED controllers, through luma.oled."""

from abc import abstractmethod
from collections.abc import Callable
from itertools import groupby
from typing import Any

from luma.oled import device
from PIL.Image import Image

from hal.boards import PanelSpec
from hal.display.bus import Bus
from hal.display.driver import ColourDriver, Driver
from hal.display.pixels import Patch, Rectangle, changed_span, pages

Pages = list[bytes]  # a page is eight rows of pixels, one byte for each column
ColumnRange = tuple[int, int]  # the first column, and one beyond the last


class Ssd1351(ColourDriver):
    COLUMNS, ROWS, WRITE_RAM = 0x15, 0x75, 0x5C

    def __init__(self, spec: PanelSpec, bus: Bus) -> None:
        super().__init__(spec, bus, device.ssd1351, bgr=spec.bgr)

    def _open_window(self, area: Rectangle) -> None:
        left, top, right, bottom = area
        self._luma.command(self.COLUMNS, left, right - 1)
        self._luma.command(self.ROWS, top, bottom - 1)
        self._luma.command(self.WRITE_RAM)


class _MonoDriver(Driver[Pages]):
    def frame(self, image: Image) -> Pages:
        return pages(image, upside_down=self._spec.rotate == 2)

    def draw(self, frame: Pages, shown: Pages | None, patches: list[Patch] | None) -> None:
        if shown is None:
            self._send(frame, dict.fromkeys(range(len(frame)), (0, len(frame[0]))))
        else:
            pairs = enumerate(zip(shown, frame, strict=True))
            self._send(frame, {n: changed_span(old, new) for n, (old, new) in pairs if old != new})

    @abstractmethod
    def _send(self, frame: Pages, spans: dict[int, ColumnRange]) -> None:
        """Send these columns of these pages."""


class Ssd1306(_MonoDriver):
    COLUMNS, PAGES = 0x21, 0x22

    def __init__(self, spec: PanelSpec, bus: Bus) -> None:
        super().__init__(spec, bus, device.ssd1306)

    def _send(self, frame: Pages, spans: dict[int, ColumnRange]) -> None:
        # Neighbouring pages with the same columns share a window.
        for span, group in groupby(range(len(frame)), spans.get):
            if span:
                (left, right), run = span, list(group)
                self._luma.command(self.COLUMNS, left, right - 1, self.PAGES, run[0], run[-1])
                self._bus.write(True, b"".join([frame[page][left:right] for page in run]))


class Sh1106(_MonoDriver):
    COLUMN_HIGH, PAGE = 0x10, 0xB0

    def __init__(self, spec: PanelSpec, bus: Bus) -> None:
        super().__init__(spec, bus, device.sh1106)

    def _send(self, frame: Pages, spans: dict[int, ColumnRange]) -> None:
        write, offset = self._bus.write, self._spec.offset[0]
        for page, (left, right) in spans.items():
            high, low = divmod(left + offset, 16)
            write(False, bytes((self.PAGE | page, low, self.COLUMN_HIGH | high)))
            write(True, frame[page][left:right])


DRIVERS: dict[str, Callable[[PanelSpec, Bus], Driver[Any]]] = {
    "SSD1351": Ssd1351,
    "SSD1306": Ssd1306,
    "SSD1309": Ssd1306,
    "SH1106": Sh1106,
}
