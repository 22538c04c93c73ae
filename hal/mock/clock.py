"""A clock that jumps instead of waiting."""

from queue import SimpleQueue

from hal.clock import Clock
from hal.events import Event


class VirtualClock(Clock):
    def __init__(self) -> None:
        self._now = 0.0

    def now(self) -> float:
        return self._now

    def sleep(self, seconds: float) -> None:
        self._now += seconds

    def wait(self, queue: SimpleQueue[Event], deadline: float | None) -> Event | None:
        if not queue.empty():
            return queue.get()
        if deadline is None:
            raise RuntimeError("waiting for ever: a virtual clock needs a deadline")
        self._now = max(self._now, deadline)
        return None
