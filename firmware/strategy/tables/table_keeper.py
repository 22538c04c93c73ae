"""Decides which games' tables are in memory, and loads or builds those that are asked for.

Methods import what they need when called, so that loading NumPy does not delay the first frame.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from firmware.engine import Rules
from firmware.engine.rules.table_size import fit_together
from firmware.strategy.tables.build_queue import BuildQueue

if TYPE_CHECKING:
    from firmware.strategy.solver.arrays import ProgressCallback
    from firmware.strategy.solver.model import Model
    from firmware.strategy.tables.table_set import Tables

T = TypeVar("T")

_PLAY_SHARE = 0.4  # of the time to build play's tables and then the coach's


class NoRoomError(Exception):
    """A game's tables would not fit in memory beside those of the game in play."""


class TableKeeper:
    """Safe to call from any thread. The game in play is the one last asked about."""

    def __init__(self, directory: Path | None, games_in_memory: int) -> None:
        self._directory = directory
        self._games_in_memory = games_in_memory
        self._builds = BuildQueue()
        self._requests = count()
        self._lock = Lock()
        self._saving = Lock()
        self._in_play: Rules | None = None
        self._borrowed: Tables | None = None
        # These are by scoring key.
        self._tables: dict[str, Tables] = {}
        self._last_request: dict[str, int] = {}
        self._preparing: dict[tuple[str, bool], Lock] = {}  # and whether for the coach

    def is_ready(self, rules: Rules, coach: bool) -> bool:
        tables = self._tables.get(rules.scoring_key)
        return tables is not None and (tables.can_coach or not coach)

    def prepare(
        self, rules: Rules, progress: "ProgressCallback | None", coach: bool, force: bool
    ) -> bool:
        def report(done: float) -> None:
            self._check_room(rules)
            if progress:
                progress(done)

        with suppress(NoRoomError):
            return self._prepare(rules, report, coach, force)[1]
        return False

    def tables(self, rules: Rules, coach: bool) -> "Tables":
        from firmware.strategy.solver.arrays import no_progress
        from firmware.strategy.solver.model import model_for

        tables = self._prepare(rules, no_progress, coach, force=False)[0]
        if tables.model.rules != rules:  # the same scoring under other names
            tables = type(tables)(model_for(rules), *tables.arrays)
            self._keep(tables)
        return tables

    def borrow(self, rules: Rules) -> "Tables":
        """Play's tables for a background job. The game in play, and any other build, come first."""
        from firmware.strategy.solver.model import Model
        from firmware.strategy.tables.table_set import Tables

        def load_or_build(give_way: Callable[[], None]) -> Tables:
            def report(_done: float) -> None:
                give_way()
                self._check_room(rules)

            if held := self._tables.get(rules.scoring_key):  # built by whoever this gave way to
                return held
            self._check_room(rules)
            model = Model(rules)  # not `model_for`, whose cache is for the game in play
            if tables := self._load(model)[0]:
                return tables
            return self._save(Tables.build(model, report))

        tables = self._tables.get(rules.scoring_key) or self._borrowed
        if tables is None or tables.model.rules.scoring_key != rules.scoring_key:
            tables = self._borrowed = None  # freed before the next are loaded
            tables = self._borrowed = self._builds.run(load_or_build, urgent=False)
        if tables.model.rules != rules:
            tables = self._borrowed = Tables(Model(rules), *tables.arrays)
        return tables

    def release_borrowed(self) -> None:
        self._borrowed = None

    def _prepare(
        self, rules: Rules, progress: "ProgressCallback", coach: bool, force: bool
    ) -> "tuple[Tables, bool]":
        """The tables, and whether their file was damaged."""
        self._note_request(rules)
        from firmware.strategy.solver.arrays import stage_progress
        from firmware.strategy.solver.model import model_for
        from firmware.strategy.tables.table_set import Tables

        key, done, damaged = rules.scoring_key, 0.0, False
        with self._preparing.setdefault((key, False), Lock()):
            tables = None if force else self._tables.get(key)
            if not (tables or force):
                tables, damaged = self._load(model_for(rules))
            if tables:
                self._keep(tables)
            else:
                done = _PLAY_SHARE if coach and rules.upper_tiers else 1
                build = partial(Tables.build, model_for(rules))
                tables = self._build(build, stage_progress(progress, 0, done))
                self._keep(tables)
                self._save(tables)
        if coach and not tables.can_coach:
            with self._preparing.setdefault((key, True), Lock()):
                if not tables.can_coach:
                    self._build(tables.add_bonus_table, stage_progress(progress, done, 1))
                    self._keep(tables)
                    self._save(tables)
        return tables, damaged

    def _build(self, build: "Callable[[ProgressCallback], T]", progress: "ProgressCallback") -> T:
        def queued(give_way: Callable[[], None]) -> T:
            def report(done: float) -> None:
                give_way()
                progress(done)

            return build(report)

        return self._builds.run(queued)

    def _load(self, model: "Model") -> "tuple[Tables | None, bool]":
        from firmware.strategy.tables import cache

        try:
            return cache.load(self._directory, model) if self._directory else None, False
        except cache.DamagedTableError:
            return None, True

    def _save(self, tables: "Tables") -> "Tables":
        from firmware.strategy.tables import cache

        if self._directory:
            with self._saving:
                cache.save(self._directory, tables)
        return tables

    def _check_room(self, rules: Rules) -> None:
        if (in_play := self._in_play) and not fit_together(in_play, rules):
            raise NoRoomError(f"the tables of {rules.id} do not fit beside those of {in_play.id}")

    def _note_request(self, rules: Rules) -> None:
        with self._lock:
            if rules != self._in_play:
                self._in_play, self._borrowed = rules, None
            self._last_request[rules.scoring_key] = next(self._requests)
            held = self._tables.items()
            self._tables = {key: t for key, t in held if fit_together(t.model.rules, rules)}

    def _keep(self, tables: "Tables") -> None:
        with self._lock:
            held = self._tables | {tables.model.rules.scoring_key: tables}
            latest = sorted(held, key=self._last_request.__getitem__)[-self._games_in_memory :]
            self._tables = {key: held[key] for key in latest}
