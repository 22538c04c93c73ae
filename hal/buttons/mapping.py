"""Switch changes to events. On a HAT, the stick points at one of the five hold labels."""

from hal.boards import HOLDS, Board
from hal.buttons.debounce import Change
from hal.events import Button, Event, Key, LongPress, Point, Press, Release

BUTTONS = dict(zip((*HOLDS, "roll"), Button, strict=True))
KEYS = {"up": "up", "down": "down", "enter": "enter", "menu": "escape"}
POINTER_STEPS = {"left": -1, "right": 1}
LABELS = 5


class SwitchMap:
    def __init__(self, board: Board) -> None:
        self.pointer = Button.HOLD_1 if board.has_stick else None
        self.frozen_until = 0.0  # the pointer ignores pushes that begin before this
        self._pressed: dict[str, Button] = {}

    def event_for(self, switch: str, change: Change, at: float) -> Event | None:
        if change is Change.DOWN:
            return self._press(switch, at)
        # A switch that was down at power-on made no press, so its release means nothing.
        if switch not in self._pressed:
            return None
        if change is Change.LONG:
            return LongPress(self._pressed[switch])
        return Release(self._pressed.pop(switch), at)

    def _press(self, switch: str, at: float) -> Event:
        if switch in KEYS:
            return Key(KEYS[switch], at)
        if switch in POINTER_STEPS:
            return self._point(POINTER_STEPS[switch], at)
        button = self._pressed[switch] = BUTTONS.get(switch) or self._point(0, at).button
        return Press(button, at)

    def _point(self, step: int, at: float) -> Point:
        assert self.pointer is not None
        if at >= self.frozen_until:
            self.pointer = Button((self.pointer - 1 + step) % LABELS + 1)
        return Point(self.pointer, at)
