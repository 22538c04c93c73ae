"""Where the console's views go: to the panel, or to a terminal."""

from collections.abc import Callable
from typing import NamedTuple

from firmware.ui.paging import PageSize
from firmware.ui.paint.canvas import Target
from firmware.ui.paint.panel import page_size_of
from firmware.ui.paint.repaint import Repainter
from firmware.ui.views import View
from hal.device import Device


class Display(NamedTuple):
    show: Callable[[View], None]
    page_sizes: tuple[PageSize, PageSize]  # in normal and in large print
    target_at: Callable[[int, int], Target | None] = lambda x, y: None
    has_long_press: bool = True
    has_keyboard: bool = False


def panel_display(device: Device) -> Display:
    panel = device.panel
    painter = Repainter(panel.size, panel.mono)
    sizes = page_size_of(panel.size), page_size_of(panel.size, large_print=True)
    return Display(lambda view: panel.show(*painter.paint(view)), sizes, painter.target_at)
