"""Saving every change off the loop's thread, and knowing what may be shown."""

import logging
from dataclasses import asdict, dataclass, replace
from functools import partial

from firmware.effects.worker import Done, Failed, Worker
from firmware.engine.moves import Hold
from firmware.storage.snapshot import Snapshot
from firmware.storage.store import Store
from firmware.ui.state import Settings, State
from hal.events import Event

PATIENCE = 5.0  # seconds, after which a disk that does not answer no longer holds up play
RETRY = 15.0

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Save:
    number: int


def restore(state: State, snapshot: Snapshot) -> State:
    return replace(
        state,
        match=snapshot.match,
        game=snapshot.game,
        counted=snapshot.counted,
        names=snapshot.names,
        settings=Settings.read(snapshot.settings),
    )


class Saver:
    def __init__(self, store: Store, worker: Worker, saved: State) -> None:
        self.failing = False
        self.deadline: float | None = None  # to stop waiting, or to try again
        self._store = store
        self._worker = worker
        self._state = saved
        self._count = 0
        self._awaited: int | None = None

    @property
    def notice(self) -> str | None:
        return self._store.notice

    def holds_back(self, state: State) -> bool:
        """Whether this state has a throw or a score that the disk may not have yet."""
        return self._awaited is not None or self._is_news(state)

    def keep(self, state: State, now: float) -> None:
        due = self.deadline is not None and self.deadline <= now
        if due and self._awaited is not None:
            self._fail("the disk does not answer", now)
        elif due or state != self._state:
            self._start(state, now)

    def on_result(self, event: Event, now: float) -> bool:
        """Take the outcome of a save, and tell if the event was one."""
        match event:
            case Failed(Save(number), error) if number >= (self._awaited or 0):
                self._fail(str(error), now)
            case Done(Save(number), True) if number >= (self._awaited or 0):
                self.failing, self._awaited, self.deadline = False, None, None
        return isinstance(event, Done | Failed) and isinstance(event.ask, Save)

    def _is_news(self, state: State) -> bool:
        return state is not self._state and _record(state) != _record(self._state)

    def _start(self, state: State, now: float) -> None:
        self._count += 1
        news = self._is_news(state)
        if news:
            self._awaited, self.deadline = self._count, now + PATIENCE
        elif self._awaited is None:
            self.deadline = None
        self._state = state
        self._worker.start(Save(self._count), partial(self._save, state, self._count, news))

    def _save(self, state: State, number: int, news: bool) -> bool:
        if not news and number < self._count:
            return False  # a later save has these holds too, and must not queue behind them
        settings = asdict(state.settings)
        self._store.save(Snapshot(state.match, state.game, state.counted, state.names, settings))
        return True

    def _fail(self, cause: str, now: float) -> None:
        if not self.failing:
            log.warning("%s", cause)
        self.failing, self._awaited, self.deadline = True, None, now + RETRY


def _record(state: State) -> object:
    """All that a player must never see undone by a power cut. Holds are not part of it."""
    moves = [m for m in state.game.moves if not isinstance(m, Hold)] if state.game else None
    return state.match, moves
