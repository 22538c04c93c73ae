"""Saving every change, and deciding whether a state may be shown yet.

    SAVED ──a throw or a score──► WAITING ──written──► SAVED
    WAITING ──PATIENCE runs out──► STALLED ──any write succeeds──► SAVED
    any state ──a write fails──► STALLED

One write runs at a time, and only the newest state waits behind it.
"""

import logging
from enum import Enum, auto
from functools import partial
from operator import attrgetter

from firmware.app.workers import Worker
from firmware.storage.store import Snapshot, Store, StoredGame
from firmware.ui.settings import read_settings
from firmware.ui.state import State
from hal.clock import Clock

PATIENCE = 5.0  # seconds for which a silent disk may hold up play
RETRY = 15.0  # seconds after a failed write

_stored_fields = attrgetter("match", "game", "game_id", "counted", "names", "settings")

log = logging.getLogger(__name__)


class SaveState(Enum):
    SAVED = auto()  # holds and settings may still be on their way to the disk
    WAITING = auto()  # a throw or a score is not on the disk, so it must not be shown
    STALLED = auto()  # the disk is failing or silent, and play goes on without it


def restore(blank: State, saved: Snapshot) -> State:
    return blank._replace(
        match=saved.match,
        game=saved.game,
        game_id=saved.game_id,
        counted=saved.counted,
        names=saved.names,
        settings=read_settings(saved.settings),
    )


def needs_durable_save(old: State, new: State) -> bool:
    """Whether a power cut must not undo this change once it is shown. It may undo a hold."""
    if old.game is None or new.game is None:
        return (old.match, old.game) != (new.match, new.game)
    before, after = (
        (s.match, s.game_id, game.start_throws, game.throws, game.cards, game.hinted)
        for s, game in ((old, old.game), (new, new.game))
    )
    return before != after


class SaveGate:
    def __init__(self, store: Store, worker: Worker, clock: Clock, saved: State) -> None:
        self.state = SaveState.SAVED
        self.unsaved = False  # the "not saved" mark: the panel may be ahead of the disk
        self.deadline: float | None = None  # to stop waiting, or to try again
        self._store = store
        self._worker = worker
        self._clock = clock
        self._newest = saved
        self._replaced: tuple[StoredGame, ...] = ()  # games that ended since the last good write
        self._dirty = False  # the newest state has not been handed to the disk
        self._writing = False

    @property
    def snapshot(self) -> Snapshot:
        state, settings = self._newest, self._newest.settings._asdict()
        return Snapshot(
            state.match,
            state.game,
            state.game_id,
            state.counted,
            state.names,
            settings,
            self._replaced,
        )

    def admits(self, state: State) -> bool:
        """Take the newest state, and tell whether it may be shown."""
        old, self._newest, now = self._newest, state, self._clock.now()
        if state is not old and _stored_fields(state) != _stored_fields(old):
            self._dirty = True
            if old.game and old.game_id != state.game_id:
                self._replaced += (StoredGame(old.game_id, old.game),)
            if self.state is SaveState.SAVED and needs_durable_save(old, state):
                self.state, self.deadline = SaveState.WAITING, now + PATIENCE
        if self.deadline is not None and self.deadline <= now:
            self.deadline = None
            if self.state is SaveState.WAITING:
                self._stall("the disk does not answer")
            else:
                self._dirty = True
        return self.state is not SaveState.WAITING

    def write(self) -> None:
        """Start a write, if one is due and none is running."""
        if self._dirty and not self._writing:
            self._start_write()

    def flush(self) -> None:
        """For an orderly stop: queue the newest state, even behind a running write."""
        if self._dirty or self._writing or self.unsaved:
            self._start_write()

    def _start_write(self) -> None:
        snapshot, self._dirty, self._writing = self.snapshot, False, True
        on_written = partial(self._on_written, self._newest, len(snapshot.replaced))
        self._worker.submit(partial(self._store.save, snapshot), on_written, self._on_failed)

    def _on_written(self, written: State, filed: int, _: None) -> None:
        self._writing, self._replaced = False, self._replaced[filed:]
        behind = needs_durable_save(written, self._newest)
        # Only a stall lets the panel run ahead. The write that follows it has all that was shown.
        self.unsaved = behind and self.state is SaveState.STALLED
        if self.state is SaveState.STALLED or not behind:
            self.state, self.deadline = SaveState.SAVED, None

    def _on_failed(self, error: Exception) -> None:
        self._writing, self.deadline = False, self._clock.now() + RETRY
        self._stall(str(error))

    def _stall(self, cause: str) -> None:
        if not self.unsaved:
            log.warning("%s", cause)
        self.state, self.unsaved = SaveState.STALLED, True
