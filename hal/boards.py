"""Boards as data: which panel, on which wires. Pins are BCM numbers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PanelSpec:
    size: tuple[int, int]
    speed_hz: int
    dc: int
    reset: int
    bgr: bool = False
    port: int = 0
    chip_select: int = 0

    @property
    def device(self) -> str:
        return f"dev/spidev{self.port}.{self.chip_select}"


@dataclass(frozen=True)
class Board:
    name: str
    panel: PanelSpec
    buttons: tuple[int, ...]  # hold 1 to 5, then ROLL; each switch goes to ground
    debounce: float = 0.010
    long_press: float = 0.600


REFERENCE = Board(
    name="yotbox",
    # With luma's default colour order, Waveshare's module shows red as blue.
    panel=PanelSpec((128, 128), speed_hz=16_000_000, dc=24, reset=25, bgr=True),
    buttons=(5, 6, 13, 19, 26, 16),
)
