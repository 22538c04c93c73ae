"""What each switch means. A HAT has no row of five, so its stick points at the five labels."""

from collections.abc import Callable

from hal.boards import Board
from hal.debounce import Change
from hal.events import Button, Event, Key, LongPress, Point, Press, Release

BUTTONS = dict(zip(("hold1", "hold2", "hold3", "hold4", "hold5", "roll"), Button, strict=True))
KEYS = {"up": "up", "down": "down", "enter": "enter", "menu": "escape"}
STEPS = {"left": -1, "right": 1}
LABELS = 5


class Controls:
    def __init__(self, board: Board, is_resting: Callable[[], bool]) -> None:
        self.pointer = Button.HOLD_1 if board.has_stick else None
        self._is_resting = is_resting
        self._pressed: dict[str, Button] = {}

    def meaning(self, switch: str, change: Change, at: float) -> Event | None:
        if change is Change.DOWN:
            return self._press(switch, at)
        # A switch that was down at power-on made no press, so its release means nothing.
        if switch not in self._pressed:
            return None
        if change is Change.LONG:
            return LongPress(self._pressed[switch])
        return Release(self._pressed.pop(switch))

    def _press(self, switch: str, at: float) -> Event:
        if switch in KEYS:
            return Key(KEYS[switch])
        if switch in STEPS:
            return self._point(STEPS[switch])
        button = self._pressed[switch] = BUTTONS.get(switch) or self._point(0).button
        return Press(button, at)

    def _point(self, step: int) -> Point:
        assert self.pointer is not None
        if not self._is_resting():  # the push that wakes the panel does nothing else
            self.pointer = Button((self.pointer - 1 + step) % LABELS + 1)
        return Point(self.pointer)
