"""Slow work, off the thread that owns the state. Each outcome comes back as an event."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from queue import SimpleQueue

from hal.events import Event

Job = Callable[[], object]


@dataclass(frozen=True)
class Done(Event):
    ask: object
    answer: object


@dataclass(frozen=True)
class Failed(Event):
    ask: object
    error: Exception


class Worker:
    """Does each job at once, which is what a virtual clock needs."""

    def __init__(self, post: Callable[[Event], None]) -> None:
        self.post = post

    def start(self, ask: object, job: Job) -> None:
        try:
            self.post(Done(ask, job()))
        except Exception as error:
            self.post(Failed(ask, error))


class ThreadWorker(Worker):
    """Does its jobs in order, on a thread that never delays an exit."""

    def __init__(self, post: Callable[[Event], None]) -> None:
        super().__init__(post)
        self._jobs: SimpleQueue[tuple[object, Job]] = SimpleQueue()
        threading.Thread(target=self._work, name="worker", daemon=True).start()

    def start(self, ask: object, job: Job) -> None:
        self._jobs.put((ask, job))

    def finish(self, seconds: float) -> None:
        """Wait for the jobs that have been started, but no longer than this."""
        finished = threading.Event()
        self.start(None, finished.set)
        finished.wait(seconds)

    def _work(self) -> None:
        while True:
            super().start(*self._jobs.get())
