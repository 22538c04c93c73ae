"""Lets one build run at a time, so that two never need their memory at once."""

from collections.abc import Callable
from contextlib import suppress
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

    def run(self, build: Callable[[Callable[[], None]], T], *, urgent: bool = True) -> T:
        """Call `build(give_way)`, which must call `give_way` often. One not urgent goes last."""
        ticket = object()

        def give_way() -> None:
            if self._tickets[-1] is not ticket:
                raise _OvertakenError

        with self._changed:
            self._tickets.insert(len(self._tickets) if urgent else 0, ticket)
        try:
            while True:
                # Outside `suppress`, whose traceback holds the half-built tables.
                with self._changed:
                    self._changed.wait_for(lambda: self._tickets[-1] is ticket)
                with suppress(_OvertakenError):
                    return build(give_way)
        finally:
            with self._changed:
                self._tickets.remove(ticket)
                self._changed.notify_all()
