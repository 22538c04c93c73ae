"""One switch's raw edges, turned into presses.

The first edge acts at once. The pin is then ignored for a moment and looked at again, so a
bounce is never a second press and a short tap is never lost. lgpio's own debouncing would
delay every press and drop the short ones.
"""

from collections.abc import Iterator

from hal.clock import earliest
from hal.events import Button, Event, LongPress, Press, Release


class Debouncer:
    def __init__(self, button: Button, down: bool, lockout: float, long_press: float | None):
        self._button = button
        self._lockout = lockout
        self._long_press = long_press
        self._down = self._level = down  # as reported onwards, and as last seen on the pin
        self._unlock_at: float | None = None
        self._long_at: float | None = None

    @property
    def deadline(self) -> float | None:
        return earliest(self._unlock_at, self._long_at)

    def edge(self, down: bool, at: float) -> Iterator[Event]:
        yield from self.catch_up(at)
        self._level = down
        if self._unlock_at is None:
            yield from self._follow_level(at)

    def poll(self, down: bool, now: float) -> Iterator[Event]:
        """A deadline has come and no edge is waiting. The pin's level covers for a lost edge."""
        self._level = down
        yield from self.catch_up(now)

    def catch_up(self, now: float) -> Iterator[Event]:
        """Run the timers that ran out before `now`, however late the loop comes to them."""
        while (due := self.deadline) is not None and due <= now:
            if due == self._unlock_at:
                self._unlock_at = None
            elif self._level:
                self._long_at = None
                yield LongPress(self._button)
            yield from self._follow_level(due)

    def _follow_level(self, at: float) -> Iterator[Event]:
        if self._level == self._down:
            return
        self._down = self._level
        self._unlock_at = at + self._lockout
        self._long_at = at + self._long_press if self._down and self._long_press else None
        yield Press(self._button, at) if self._down else Release(self._button)
