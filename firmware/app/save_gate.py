"""Saving every change off the loop's thread, and knowing what may be shown."""

import logging
from dataclasses import asdict, dataclass, replace
from functools import partial

from firmware.app.workers import Done, Failed, Worker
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
    """Saves are numbered, and the worker answers them in order."""

    def __init__(self, store: Store, worker: Worker, saved: State) -> None:
        self.failing = False
        self.deadline: float | None = None  # to stop waiting, or to try again
        self._store = store
        self._worker = worker
        self._state = saved
        self._started = self._answered = self._last_news = 0
        self._hung = False  # so that play does not wait again at every move

    @property
    def notice(self) -> str | None:
        return self._store.notice

    def holds_back(self, state: State) -> bool:
        """Whether to wait for the disk to have a throw or a score of this state."""
        return self._waiting or (not self._hung and self._is_news(state))

    def keep(self, state: State, now: float) -> None:
        if state != self._state or (self._is_due(now) and not self._waiting):
            self._start(state, now)

    def tick(self, now: float) -> None:
        if self._waiting and self._is_due(now):
            self._hung = True
            self._fail("the disk does not answer", now)

    def on_result(self, event: Event, now: float) -> bool:
        """Take the outcome of a save, and tell if the event was one."""
        if not (isinstance(event, Done | Failed) and isinstance(event.ask, Save)):
            return False
        self._answered = event.ask.number
        if self._answered >= self._last_news:
            self._hung = False
            if isinstance(event, Failed):
                self._fail(str(event.error), now)
            elif event.answer:
                self.failing, self.deadline = False, None
        return True

    @property
    def _waiting(self) -> bool:
        return self._answered < self._last_news and not self._hung

    def _is_due(self, now: float) -> bool:
        return self.deadline is not None and self.deadline <= now

    def _is_news(self, state: State) -> bool:
        return state is not self._state and _record(state) != _record(self._state)

    def _start(self, state: State, now: float) -> None:
        self._started += 1
        if news := self._is_news(state):
            self._last_news, self.deadline = self._started, now + PATIENCE
        elif not self._waiting:
            self.deadline = None
        self._state = state
        self._worker.start(Save(self._started), partial(self._save, state, self._started, news))

    def _save(self, state: State, number: int, news: bool) -> bool:
        if not news and number < self._started:
            return False  # a later save has these holds too, and must not queue behind them
        settings = asdict(state.settings)
        self._store.save(Snapshot(state.match, state.game, state.counted, state.names, settings))
        return True

    def _fail(self, cause: str, now: float) -> None:
        if not self.failing:
            log.warning("%s", cause)
        self.failing, self.deadline = True, now + RETRY


def _record(state: State) -> object:
    """All that a player must never see undone by a power cut. The latest holds may be."""
    moves = state.game.moves if state.game else ()
    return state.match, moves[:-1] if moves and isinstance(moves[-1], Hold) else moves
