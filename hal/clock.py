"""Time, in seconds from an arbitrary start. A Pi Zero does not know the date."""

import time
from queue import Empty, SimpleQueue

from hal.events import Event


class Clock:
    def now(self) -> float:
        return time.monotonic()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def sleep_until(self, moment: float) -> None:
        while (left := moment - self.now()) > 0:
            self.sleep(left)

    def wait(self, queue: SimpleQueue[Event], deadline: float | None) -> Event | None:
        """The next event, or None once the deadline has come."""
        try:
            return queue.get(timeout=None if deadline is None else max(0, deadline - self.now()))
        except Empty:
            return None


def earliest(*deadlines: float | None) -> float | None:
    return min((deadline for deadline in deadlines if deadline is not None), default=None)
