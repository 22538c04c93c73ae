"""Running jobs off the console's thread. Each result comes back to that thread as an event."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

from hal.events import Event

T = TypeVar("T")


@dataclass(frozen=True)
class Callback(Event):
    """A call for the console's loop to make."""

    call: Callable[[], None]


class Worker:
    """Runs each job at once, on the caller's thread. A virtual clock needs that."""

    def __init__(self, post: Callable[[Event], None]) -> None:
        self._post = post

    def submit(
        self,
        job: Callable[[], T],
        on_result: Callable[[T], None],
        on_error: Callable[[Exception], None],
    ) -> None:
        def task() -> None:
            try:
                self.call_back(partial(on_result, job()))
            except Exception as error:
                self.call_back(partial(on_error, error))

        self.start(task)

    def call_back(self, call: Callable[[], None]) -> None:
        self._post(Callback(call))

    def start(self, task: Callable[[], object]) -> None:
        task()


# The threads are daemons, so that a hung disk or a long build never holds up an exit.
class ParallelWorker(Worker):
    """Gives each job a thread, so that none waits for another."""

    def start(self, task: Callable[[], object]) -> None:
        threading.Thread(target=task, name="job", daemon=True).start()


class SerialWorker(Worker):
    """Runs its jobs in order, on one thread."""

    def __init__(self, post: Callable[[Event], None], name: str = "disk") -> None:
        super().__init__(post)
        self._tasks: SimpleQueue[Callable[[], object]] = SimpleQueue()
        threading.Thread(target=self._work, name=name, daemon=True).start()

    def start(self, task: Callable[[], object]) -> None:
        self._tasks.put(task)

    def wait(self, seconds: float) -> bool:
        """Wait for the jobs so far, but no longer than this. True if they have finished."""
        finished = threading.Event()
        self.start(finished.set)
        return finished.wait(seconds)

    def _work(self) -> None:
        while True:
            self._tasks.get()()
