"""The strategy's entry point, safe to call from any thread.

Methods import what they need when called, so that loading NumPy does not delay the first frame.
"""

from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from firmware.engine import Game, Rules
from firmware.engine.advice import Advice, Mistake, Outlook, Review
from firmware.engine.moves import Hold, Score
from firmware.engine.players import Level

if TYPE_CHECKING:
    from firmware.strategy.tables import Tables


class Advisor:
    """Caches its tables in `directory`, or only in memory if that is None.

    A method that needs tables loads or builds them first. Building may take minutes on a Pi.
    """

    def __init__(self, directory: Path | None) -> None:
        self._directory = directory
        self._tables: dict[Rules, Tables] = {}
        self._locks: dict[Rules, Lock] = {}

    def is_ready(self, rules: Rules) -> bool:
        return rules in self._tables

    def prepare(
        self, rules: Rules, progress: Callable[[float], None] | None = None, *, force: bool = False
    ) -> bool:
        """Load a game's tables, or build and save them. True if damaged ones were rebuilt."""
        from firmware.strategy import cache

        damaged = False
        with self._locks.setdefault(rules, Lock()):
            if not (force or self.is_ready(rules)) and self._directory:
                try:
                    if tables := cache.load(self._directory, rules):
                        self._tables[rules] = tables
                except cache.DamagedTableError:
                    damaged = True
            if force or not self.is_ready(rules):
                self._build(rules, progress)
        return damaged

    def tables(self, rules: Rules) -> "Tables":
        if not self.is_ready(rules):
            self.prepare(rules)
        return self._tables[rules]

    def choose(self, game: Game) -> Hold | Score:
        """The dice to hold for another throw, or the box to fill, at the seat's own level."""
        from firmware.strategy import coach, levels
        from firmware.strategy.model import model_for
        from firmware.strategy.standings import Standings

        coach.check_decision(game)
        model = model_for(game.rules)
        standings = Standings.of(model, game)
        if game.player.level == Level.EASY:
            return levels.easy_plan(model, standings).move(game)
        return levels.plan(game.player.level, self.tables(game.rules), standings).move(game)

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

    def _build(self, rules: Rules, progress: Callable[[float], None] | None) -> None:
        from firmware.strategy import cache
        from firmware.strategy.arrays import no_progress
        from firmware.strategy.tables import Tables

        self._tables[rules] = Tables.build(rules, progress or no_progress)
        if self._directory:
            cache.save(self._directory, self._tables[rules])
