"""Lets one build run at a time, so that two never need their memory at once."""

from collections.abc import Callable
from threading import Condition
from typing import TypeVar

T = TypeVar("T")


class _OvertakenError(Exception):
    pass


class BuildQueue:
    """The newest build goes first, as somebody is waiting for it. An older one starts again."""

    def __init__(self) -> None:
        self._changed = Condition()
        self._tickets: list[object] = []

    def run(self, build: Callable[[Callable[[], None]], T]) -> T:
        """Call `build(give_way)`, which must call `give_way` often."""
        ticket = object()

        def give_way() -> None:
            if self._tickets[-1] is not ticket:
                raise _OvertakenError

        self._tickets.append(ticket)
        try:
            while True:
                try:
                    return build(give_way)
                except _OvertakenError:
                    pass  # wait outside this clause, whose traceback holds the half-built tables
                with self._changed:
                    self._changed.wait_for(lambda: self._tickets[-1] is ticket)
        finally:
            with self._changed:
                self._tickets.remove(ticket)
                self._changed.notify_all()
