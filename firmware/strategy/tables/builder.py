"""Loads or builds tables, one game at a time, and keeps the most recently used in memory.

Tables in memory are handed out at once. For any others, the newest request gets the builder, and a
background job comes last.
"""

from collections import OrderedDict
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Condition

from firmware.engine import Rules
from firmware.engine.rules.table_size import table_bytes
from firmware.strategy.solver.arrays import ProgressCallback, no_progress, stage_progress
from firmware.strategy.solver.memory import return_freed_memory
from firmware.strategy.solver.model import model_for
from firmware.strategy.tables import cache
from firmware.strategy.tables.table_set import Tables

_PLAY_SHARE = 0.4  # of the time to build play's tables and then the coach's
MODEL_BYTES = 2 * 2**20  # a game's holds and scorings, which `table_bytes` leaves out


class NoRoomError(Exception):
    """A game's tables would not fit in memory beside those of the game in play."""


class _CancelledError(Exception):
    """Raised by a build's progress callback, to free the builder for another game."""


class Builder:
    """Safe to call from any thread. Games are known by their scoring keys."""

    def __init__(self, directory: Path | None, memory_bytes: int) -> None:
        self._directory = directory
        self._memory_bytes = memory_bytes
        self._changed = Condition()
        self._tables: OrderedDict[str, Tables] = OrderedDict()  # least recently used first
        self._busy = False  # a thread is loading, building or saving
        self._awaited: list[str] = []  # the games that `get` is waiting for, the newest last
        self._in_play = ""  # the game that `get` was last asked for
        self._repaired: set[str] = set()  # until `prepare` reports them

    def is_ready(self, rules: Rules, coach: bool) -> bool:
        tables = self._tables.get(rules.scoring_key)
        return tables is not None and (tables.can_coach or not coach)

    def get(
        self,
        rules: Rules,
        progress: ProgressCallback = no_progress,
        *,
        coach: bool,
        force: bool = False,
        play_first: bool = True,
    ) -> Tables:
        with self._changed:
            self._in_play = rules.scoring_key
            if force:
                self._tables.pop(rules.scoring_key, None)
            if self.is_ready(rules, coach):
                return self._use(rules)
            self._awaited.append(rules.scoring_key)
        try:
            return self._get(rules, progress, coach=coach, force=force, play_first=play_first)
        finally:
            with self._changed:
                self._awaited.remove(rules.scoring_key)
                self._changed.notify_all()

    def prepare(
        self, rules: Rules, progress: ProgressCallback, coach: bool, force: bool, play_first: bool
    ) -> bool:
        """Like `get`, but a newer request for another game cancels it. True after a repair."""

        def report(done: float) -> None:
            if self._awaited[-1] != rules.scoring_key:
                raise _CancelledError
            progress(done)

        with suppress(_CancelledError):
            self.get(rules, report, coach=coach, force=force, play_first=play_first)
        with self._changed:
            repaired = rules.scoring_key in self._repaired
            self._repaired.discard(rules.scoring_key)
        return repaired

    def get_in_background(self, rules: Rules) -> Tables:
        """Play's tables. Their build starts again whenever `get` has needed the builder."""

        def report(_done: float) -> None:
            if self._awaited:
                raise _CancelledError

        while True:
            with suppress(_CancelledError):
                return self._get(rules, report, background=True)

    def _get(
        self,
        rules: Rules,
        progress: ProgressCallback,
        *,
        coach: bool = False,
        force: bool = False,
        play_first: bool = True,
        background: bool = False,
    ) -> Tables:
        is_ready = partial(self.is_ready, rules, coach)
        with self._changed:
            while (self._busy or (background and self._awaited)) and not is_ready():
                self._changed.wait()
            if is_ready():
                return self._use(rules)
            self._make_room(rules, keep=self._in_play if background else rules.scoring_key)
            self._busy = True
        try:
            return_freed_memory()
            self._load_or_build(rules, progress, coach=coach, force=force, play_first=play_first)
            return_freed_memory()
            return self._use(rules)
        finally:
            with self._changed:
                self._busy = False
                self._changed.notify_all()

    def _load_or_build(
        self, rules: Rules, progress: ProgressCallback, coach: bool, force: bool, play_first: bool
    ) -> None:
        tables, done, damaged = self._tables.get(rules.scoring_key), 0.0, False
        if self._directory and not (tables or force):
            try:
                tables = cache.load(self._directory, model_for(rules))
            except cache.DamagedTableError:
                damaged = True
        if tables:
            self._keep(tables, save=False)
        else:
            done = _PLAY_SHARE if coach and play_first and rules.upper_tiers else 1
            building = stage_progress(progress, 0, done)
            tables = Tables.build(model_for(rules), building, coach=coach and not play_first)
            if damaged:
                self._repaired.add(rules.scoring_key)
            self._keep(tables, save=True)
        if coach and not tables.can_coach:
            tables.add_bonus_table(stage_progress(progress, done, 1))
            self._keep(tables, save=True)

    def _keep(self, tables: Tables, save: bool) -> None:
        with self._changed:
            self._tables[tables.model.rules.scoring_key] = tables
            self._changed.notify_all()
        if save and self._directory:
            cache.save(self._directory, tables)

    def _use(self, rules: Rules) -> Tables:
        key = rules.scoring_key
        with self._changed:
            self._tables.move_to_end(key)
            if self._tables[key].model.rules != rules:  # the same scoring under other names
                self._tables[key] = Tables(model_for(rules), *self._tables[key].arrays)
            return self._tables[key]

    def _make_room(self, rules: Rules, keep: str) -> None:
        """Drop the least recently used tables, but not those of `keep`, until these rules' fit."""
        games = {key: tables.model.rules for key, tables in self._tables.items()}
        games[rules.scoring_key] = rules
        sizes = {key: table_bytes(game) + MODEL_BYTES for key, game in games.items()}
        needed = sizes.keys() & {keep, rules.scoring_key}
        if len(needed) > 1 and sum(sizes[key] for key in needed) > self._memory_bytes:
            raise NoRoomError(f"{rules.id} does not fit in memory beside {games[keep].id}")
        for key in games:
            if key not in needed and sum(sizes.values()) > self._memory_bytes:
                del self._tables[key], sizes[key]
