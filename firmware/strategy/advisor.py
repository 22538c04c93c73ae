"""The strategy's entry point. It imports NumPy at its first question, not at start-up."""

from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from firmware.engine import Game, Level, Rules
from firmware.engine.moves import Hold, Score
from firmware.engine.rules.table_size import MAX_TABLE_BYTES
from firmware.facts.advice import Advice, Mistake, Outlook, Review
from firmware.facts.past import Analysis

if TYPE_CHECKING:
    from firmware.strategy.numeric import NumericAdvisor
    from firmware.strategy.tables.table_set import Tables


class Advisor:
    """Safe to call from any thread. It caches tables in `directory`, unless that is None.

    A method that needs tables loads or builds them first, which may take minutes on a Pi.
    """

    def __init__(self, directory: Path | None, *, memory_bytes: int = MAX_TABLE_BYTES) -> None:
        self._directory = directory
        self._memory_bytes = memory_bytes
        self._importing = Lock()
        self._imported: NumericAdvisor | None = None

    def is_ready(self, rules: Rules, coach: bool = False) -> bool:
        """Whether play's tables are in memory; with `coach`, the coach's too. It never waits."""
        return self._imported is not None and self._imported.builder.is_ready(rules, coach)

    def prepare(
        self,
        rules: Rules,
        progress: Callable[[float], None] = lambda _done: None,
        coach: bool = False,
        *,
        force: bool = False,
        play_first: bool = True,
    ) -> bool:
        """Load or build tables, giving up if another game needs some. True after a repair.

        With `play_first`, play need not wait for the coach's table, but the whole takes longer.
        """
        builder = self._numeric().builder
        return builder.prepare(rules, progress, coach=coach, force=force, play_first=play_first)

    def tables(self, rules: Rules, coach: bool = False) -> "Tables":
        return self._numeric().builder.get(rules, coach=coach)

    def choose(self, game: Game) -> Hold | Score:
        """The dice to hold for another throw, or the box to fill, at the seat's own level."""
        return self._numeric().choose(game)

    def average(self, rules: Rules, level: Level | None) -> float:
        """What a level scores in a game, or with None a beginner. It may simulate some hundreds."""
        return self._numeric().average(rules, level)

    def hint(self, game: Game) -> Advice:
        return self._numeric().hint(game)

    def outlook(self, game: Game) -> tuple[Outlook, ...]:
        """Each seat's expected score and chance to win, at any point of a game."""
        return self._numeric().outlook(game)

    def mistake(self, game: Game, move: Hold | Score) -> Mistake | None:
        """The mistake, if `move` is one in `game`. For a throw, pass the dice held for it."""
        return self._numeric().mistake(game, move)

    def review(self, game: Game) -> tuple[Review, ...]:
        return self._numeric().review(game)

    def analyse(self, game: Game) -> tuple[Analysis, ...]:
        """What each person's decisions cost in a finished game. The game in play comes first."""
        return self._numeric().analyse(game)

    def _numeric(self) -> "NumericAdvisor":
        with self._importing:
            if self._imported is None:
                from firmware.strategy.numeric import NumericAdvisor

                self._imported = NumericAdvisor(self._directory, self._memory_bytes)
            return self._imported
