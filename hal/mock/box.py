"""The box on mock wires."""

from collections.abc import Callable

from gpiozero.pins.mock import MockFactory
from PIL.Image import Image

from hal.boards import Board
from hal.box import Box
from hal.clock import Clock
from hal.events import Button, Event
from hal.mock.ssd1351 import Ssd1351
from hal.mock.wires import MockSpiDev, Wire

PI_ZERO_2_W = "902120"


class MockBox(Box):
    def __init__(self, board: Board, clock: Clock) -> None:
        pins = MockFactory(PI_ZERO_2_W, Wire)
        self.controller = Ssd1351()
        self.on_picture: Callable[[Image], None] | None = None
        self._changes_seen = 0
        self._switches = dict(zip(Button, map(pins.pin, board.buttons), strict=True))
        pins.pin(board.panel.reset).on_level = self.controller.set_reset
        super().__init__(board, pins, MockSpiDev(self.controller, pins.pin(board.panel.dc)), clock)

    def push(self, button: Button, down: bool) -> None:
        """Close or open a switch, as a finger would."""
        if down:
            self._switches[button].drive_low()
        else:
            self._switches[button].drive_high()

    def picture(self) -> Image:
        """What the panel shows, decoded from the bytes that it was sent."""
        return self.controller.image()

    def wait(self, deadline: float | None) -> Event | None:
        # The firmware waits only between frames, so a watcher never sees half of one.
        if self.on_picture and self._changes_seen != self.controller.changes:
            self._changes_seen = self.controller.changes
            self.on_picture(self.picture())
        return super().wait(deadline)
