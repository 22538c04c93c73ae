"""Saving every change, and deciding whether a state may be shown yet.

    SAVED ──a throw or a score──► WAITING ──written──► SAVED
    WAITING ──PATIENCE runs out──► STALLED ──any write succeeds──► SAVED
    any state ──a write fails──► STALLED

One write runs at a time, and only the newest state waits behind it.
"""

import logging
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from operator import attrgetter

from firmware.app.workers import Worker
from firmware.engine import Game, Match
from firmware.storage.store import PutAside, Snapshot, Store, StoredGame
from firmware.ui.settings import Settings, known_settings
from firmware.ui.state import AsideMatch, State
from hal.clock import Clock

PATIENCE = 5.0  # seconds for which a silent disk may hold up play
RETRY = 15.0  # seconds after a failed write

_stored_fields = attrgetter(
    "match", "game", "game_id", "counted", "put_aside", "names", "settings", "people"
)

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
        put_aside=tuple(
            AsideMatch(each.match, each.game, each.game_id) for each in saved.put_aside
        ),
        names=saved.names,
        settings=blank.settings._replace(**known_settings(saved.settings)),
        people=saved.people,
    )


def needs_durable_save(old: State, new: State) -> bool:
    """Whether a power cut must not undo this change once it is shown. It may undo a hold."""
    return _milestones(old) != _milestones(new)


def _milestones(state: State) -> object:
    game = state.game
    progress = game and (game.start_throws, game.throws, game.dice, game.cards, game.hinted)
    return state.match, state.game_id, state.put_aside, progress, game and game.left


def _games(state: State) -> dict[str, Game]:
    """The games that can still be played or undone, by id."""
    holders: list[AsideMatch | State] = [*reversed(state.put_aside), state]
    return {each.game_id: each.game for each in holders if each.game}


def _ended(old: State, new: State) -> tuple[Match, ...]:
    """The old match, if another took its place after its last game, counted or not."""
    match = old.count_game().match
    return (match,) if match and match.finished and new.match not in (old.match, match) else ()


class SaveGate:
    def __init__(
        self, store: Store, worker: Worker, clock: Clock, saved: State, defaults: Settings
    ) -> None:
        self.state = SaveState.SAVED
        self.unsaved = False  # the "not saved" mark: the panel may be ahead of the disk
        self.deadline: float | None = None  # to stop waiting, or to try again
        self._store = store
        self._worker = worker
        self._clock = clock
        self._newest = saved
        self._defaults = defaults
        self._replaced: tuple[StoredGame, ...] = ()  # games that ended since the last good write
        self._ended: tuple[Match, ...] = ()  # and matches
        self._settings = dict(store.snapshot.settings)  # only those that someone has chosen
        self._dirty = False  # the newest state has not been handed to the disk
        self._writing = False
        self._rewrites = self._rewrites_taken = 0  # made on the disk, and taken up by the state

    @property
    def snapshot(self) -> Snapshot:
        state = self._newest
        return Snapshot(
            match=state.match,
            game=state.game,
            game_id=state.game_id,
            counted=state.counted,
            put_aside=tuple(PutAside(*each, counted=False) for each in state.put_aside),
            names=state.names,
            settings=self._settings,
            people=state.people,
            replaced=self._replaced,
            ended=self._ended,
        )

    def admits(self, state: State) -> bool:
        """Take the newest state, and tell whether it may be shown."""
        old, self._newest, now = self._newest, state, self._clock.now()
        if state is not old and _stored_fields(state) != _stored_fields(old):
            self._note_change(old, state, now)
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

    def rewrite(
        self, change: Callable[[Snapshot], Snapshot], on_done: Callable[[State], None]
    ) -> None:
        """On the disk's thread, save and alter what is saved. The loop then gets the new state."""
        saved = change(self.snapshot)
        self._rewrites += 1
        self._worker.call_back(lambda: on_done(self._take_up(saved)))

    def _take_up(self, saved: Snapshot) -> State:
        self._rewrites_taken += 1
        state = restore(self._newest._replace(settings=self._defaults, seating=()), saved)
        self._newest, self._settings = state, dict(saved.settings)
        self._replaced, self._ended = (), ()
        self.state, self.unsaved, self.deadline = SaveState.SAVED, False, None
        return state

    def _note_change(self, old: State, new: State, now: float) -> None:
        self._dirty = True
        if old.settings != new.settings:
            before, after = old.settings._asdict(), new.settings._asdict()
            self._settings = self._settings | {k: v for k, v in after.items() if v != before[k]}
        if needs_durable_save(old, new):
            kept = _games(new)
            self._replaced += tuple(StoredGame(*g) for g in _games(old).items() if g[0] not in kept)
            self._ended += _ended(old, new)
            if self.state is SaveState.SAVED:
                self.state, self.deadline = SaveState.WAITING, now + PATIENCE

    def _start_write(self) -> None:
        snapshot, self._dirty, self._writing = self.snapshot, False, True
        on_written = partial(self._on_written, self._newest, snapshot)
        save = partial(self._save, snapshot, self._rewrites_taken)
        self._worker.submit(save, on_written, self._on_failed)

    def _save(self, snapshot: Snapshot, rewrites: int) -> None:
        if rewrites == self._rewrites:  # an older snapshot would undo a rewrite
            self._store.save(snapshot)

    def _on_written(self, written: State, saved: Snapshot, _: None) -> None:
        self._writing = False
        self._replaced = self._replaced[len(saved.replaced) :]
        self._ended = self._ended[len(saved.ended) :]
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
