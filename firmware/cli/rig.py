"""The mock box on a virtual clock, with a finger to press its buttons."""

from firmware.console import Console
from firmware.engine import Cup, Match
from firmware.ui.paint.panel import paint, room_on
from firmware.ui.state import State
from firmware.worker import Worker
from hal.boards import Board
from hal.events import Button, Key
from hal.mock.box import MockBox
from hal.mock.clock import VirtualClock

TAP = 0.030
PAUSE = 1.0


class Rig:
    def __init__(self, board: Board, cup: Cup, match: Match | None = None) -> None:
        self.box = box = MockBox(board, VirtualClock())
        state = State(cup, room_on(box.panel.size))
        if match:
            state = state.begin_game(match, first=0)
        self.console = Console(
            box,
            state,
            lambda view: box.panel.show(paint(view, box.panel.size).image),
            Worker(box.post),
        )

    def press(self, button: Button, seconds: float = TAP) -> None:
        self.box.push(button, down=True)
        self.wait(seconds)
        self.box.push(button, down=False)
        self.wait(0)

    def long_roll(self) -> None:
        self.press(Button.ROLL, self.box.board.long_press + TAP)

    def type(self, key: str) -> None:
        self.box.post(Key(key))
        self.wait(0)

    def wait(self, seconds: float) -> None:
        end = self.box.clock.now() + seconds
        while self.console.running and (self.console.step(end) or self.box.clock.now() < end):
            pass

    def settle(self) -> None:
        """Run until the box waits for a person, and a little more."""
        while self.console.running and not self.console.waits_for_person:
            self.console.step()
        self.wait(PAUSE)
