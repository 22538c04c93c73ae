"""The strategy's entry point, safe to call from any thread.

Methods import what they need when called, so that loading NumPy does not delay the first frame.
"""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from firmware.engine import Game, Rules
from firmware.engine.advice import Advice, Mistake, Outlook, Review
from firmware.engine.moves import Hold, Score
from firmware.engine.players import Level
from firmware.engine.table_size import fit_together
from firmware.strategy.build_queue import BuildQueue

if TYPE_CHECKING:
    from firmware.strategy.tables import Tables


class _CrowdedOutError(Exception):
    pass


class Advisor:
    """Caches its tables in `directory`, or only in memory if that is None.

    A method that needs tables loads or builds them first. Building may take minutes on a Pi.
    Memory holds the tables of the game last asked about, or of the last `games_in_memory`. A game
    stays there while the next is prepared, unless the two are too large to fit together.
    """

    def __init__(self, directory: Path | None, *, games_in_memory: int = 1) -> None:
        self._directory = directory
        self._games_in_memory = games_in_memory
        self._builds = BuildQueue()
        self._requests = count()
        self._lock = Lock()
        self._in_play: Rules | None = None
        # These are by scoring key.
        self._tables: dict[str, Tables] = {}
        self._last_request: dict[str, int] = {}
        self._preparing: dict[str, Lock] = {}

    def is_ready(self, rules: Rules) -> bool:
        return rules.scoring_key in self._tables

    def prepare(
        self, rules: Rules, progress: Callable[[float], None] | None = None, *, force: bool = False
    ) -> bool:
        """Load a game's tables, or build and save them. True if damaged ones were rebuilt.

        If another game is played meanwhile, that one stays in memory and this one is not ready.
        Its build is given up if the two do not fit together.
        """

        def report(done: float) -> None:
            if self._in_play and not fit_together(self._in_play, rules):
                raise _CrowdedOutError
            if progress:
                progress(done)

        try:
            return self._prepare(rules, report, force)[1]
        except _CrowdedOutError:
            return False

    def tables(self, rules: Rules) -> "Tables":
        self._note_request(rules)
        tables = self._tables.get(rules.scoring_key) or self._prepare(rules, None, False)[0]
        if tables.model.rules != rules:  # the same scoring under other names
            from firmware.strategy.model import model_for

            tables = type(tables)(model_for(rules), *tables.arrays)
            self._keep(tables)
        return tables

    def choose(self, game: Game) -> Hold | Score:
        """The dice to hold for another throw, or the box to fill, at the seat's own level."""
        from firmware.strategy import coach, levels
        from firmware.strategy.model import model_for
        from firmware.strategy.standings import Standings

        coach.check_decision(game)
        if game.player.level == Level.EASY and not self.is_ready(game.rules):
            model = model_for(game.rules)
            return levels.easy_plan(model, Standings.of(model, game)).move(game)
        tables = self.tables(game.rules)
        return levels.plan(game.player.level, tables, Standings.of(tables.model, game)).move(game)

    def hint(self, game: Game) -> Advice:
        from firmware.strategy import coach

        return coach.hint(self.tables(game.rules), game)

    def outlook(self, game: Game) -> tuple[Outlook, ...]:
        """Each seat's expected score and chance to win, at any point of a game."""
        from firmware.strategy import odds

        return odds.outlook(self.tables(game.rules), game)

    def mistake(self, game: Game, move: Hold | Score) -> Mistake | None:
        """The mistake, if `move` is one in `game`. For a throw, pass the dice held for it."""
        from firmware.strategy import coach

        return coach.mistake(self.tables(game.rules), game, move)

    def review(self, game: Game) -> tuple[Review, ...]:
        from firmware.strategy import coach

        return coach.review(self.tables(game.rules), game)

    def _prepare(
        self, rules: Rules, progress: Callable[[float], None] | None, force: bool
    ) -> "tuple[Tables, bool]":
        self._note_request(rules)
        from firmware.strategy import cache

        key = rules.scoring_key
        with self._preparing.setdefault(key, Lock()):
            tables, damaged = None if force else self._tables.get(key), False
            if self._directory and not (tables or force):
                try:
                    tables = cache.load(self._directory, rules)
                except cache.DamagedTableError:
                    damaged = True
            if tables:
                self._keep(tables)
                return tables, False
            tables = self._build(rules, progress)
            self._keep(tables)
            if self._directory:
                cache.save(self._directory, tables)
            return tables, damaged

    def _build(self, rules: Rules, progress: Callable[[float], None] | None) -> "Tables":
        from firmware.strategy.tables import Tables

        def build(give_way: Callable[[], None]) -> Tables:
            def report(done: float) -> None:
                give_way()
                if progress:
                    progress(done)

            return Tables.build(rules, report)

        return self._builds.run(build)

    def _note_request(self, rules: Rules) -> None:
        with self._lock:
            self._in_play = rules
            self._last_request[rules.scoring_key] = next(self._requests)
            held = self._tables.items()
            self._tables = {key: t for key, t in held if fit_together(t.model.rules, rules)}

    def _keep(self, tables: "Tables") -> None:
        with self._lock:
            held = self._tables | {tables.model.rules.scoring_key: tables}
            latest = sorted(held, key=self._last_request.__getitem__)[-self._games_in_memory :]
            self._tables = {key: held[key] for key in latest}
