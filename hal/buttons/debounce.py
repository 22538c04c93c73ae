"""One switch's raw edges, turned into presses.

The first edge acts at once. The pin is then ignored for a lockout and read again, so a
bounce is never a second press and a short tap is never lost. The kernel's debouncing would
delay every press and drop the short ones.
"""

from collections.abc import Iterator
from enum import Enum, auto

from hal.clock import earliest


class Change(Enum):
    DOWN = auto()
    LONG = auto()
    UP = auto()


Changes = Iterator[tuple[Change, float]]  # each with its time


class Debouncer:
    def __init__(self, down: bool, now: float, lockout: float, long_press: float | None) -> None:
        self.presses = self.bounces = 0
        self.down_since = now if down else None  # debounced
        self._level = down  # raw, as last seen on the pin
        self._lockout = lockout
        self._long_press = long_press
        self._unlock_at: float | None = None
        self._long_at: float | None = None

    @property
    def deadline(self) -> float | None:
        return earliest(self._unlock_at, self._long_at)

    def edge(self, down: bool, at: float) -> Changes:
        yield from self.run_timers(at)
        self._level = down
        if self._unlock_at is None:
            yield from self._follow_level(at)
        else:
            self.bounces += 1

    def poll(self, down: bool, now: float) -> Changes:
        """Call at a deadline with the pin's level, which makes up for any edge that was lost."""
        if down == self._level:
            yield from self.run_timers(now)
            return
        # The edge may be only moments old and still bouncing, so its lockout starts now.
        if not down:
            self._long_at = None
        yield from self.edge(down, now)

    def run_timers(self, now: float) -> Changes:
        """Run the lockout and long-press timers that are due, each stamped with its due time."""
        while (due := self.deadline) is not None and due <= now:
            if due == self._unlock_at:
                self._unlock_at = None
            elif self._level:
                self._long_at = None
                yield Change.LONG, due
            yield from self._follow_level(due)

    def _follow_level(self, at: float) -> Changes:
        down = self._level
        if down == (self.down_since is not None):
            return
        self.down_since = at if down else None
        self.presses += down
        self._unlock_at = at + self._lockout
        self._long_at = at + self._long_press if down and self._long_press else None
        yield Change.DOWN if down else Change.UP, at
