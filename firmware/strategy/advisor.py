"""The strategy's entry point, safe to call from any thread.

Methods import what they need when called, so that loading NumPy does not delay the first frame.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from firmware.engine import Game, Rules
from firmware.engine.moves import Hold, Score
from firmware.engine.players import Level
from firmware.facts.advice import Advice, Mistake, Outlook, Review
from firmware.facts.past import Analysis
from firmware.strategy.tables.table_keeper import TableKeeper

if TYPE_CHECKING:
    from firmware.strategy.tables.table_set import Tables


class Advisor:
    """Caches its tables in `directory`, or only in memory if that is None.

    A method that needs tables loads or builds them first. Building may take minutes on a Pi.
    Hints, mistakes, reviews and the outlook need the coach's table as well as play's.
    Memory holds the tables of the game last asked about, or of the last `games_in_memory`. A game
    stays there while the next is prepared, unless the two are too large to fit together.
    """

    def __init__(self, directory: Path | None, *, games_in_memory: int = 1) -> None:
        self._keeper = TableKeeper(directory, games_in_memory)

    def is_ready(self, rules: Rules, coach: bool = False) -> bool:
        """Whether play's tables are in memory; with `coach`, the coach's too."""
        return self._keeper.is_ready(rules, coach)

    def prepare(
        self,
        rules: Rules,
        progress: Callable[[float], None] | None = None,
        coach: bool = False,
        *,
        force: bool = False,
    ) -> bool:
        """Load a game's tables, or build and save them. True if damaged ones were rebuilt.

        With `coach`, the coach's table follows, and play's are ready meanwhile.
        If another game is played meanwhile, that one stays in memory and this one is not ready.
        Its build is given up if the two do not fit together.
        """
        return self._keeper.prepare(rules, progress, coach, force)

    def tables(self, rules: Rules, coach: bool = False) -> "Tables":
        return self._keeper.tables(rules, coach)

    def choose(self, game: Game) -> Hold | Score:
        """The dice to hold for another throw, or the box to fill, at the seat's own level."""
        from firmware.strategy.coach import judge
        from firmware.strategy.players import levels
        from firmware.strategy.players.standings import Standings
        from firmware.strategy.solver.model import model_for

        judge.check_decision(game)
        if game.player.level == Level.EASY and not self.is_ready(game.rules):
            model = model_for(game.rules)
            return levels.easy_plan(model, Standings.of(model, game)).move(game)
        tables = self.tables(game.rules)
        return levels.plan(game.player.level, tables, Standings.of(tables.model, game)).move(game)

    def hint(self, game: Game) -> Advice:
        from firmware.strategy.coach import judge

        return judge.hint(self.tables(game.rules, coach=True), game)

    def outlook(self, game: Game) -> tuple[Outlook, ...]:
        """Each seat's expected score and chance to win, at any point of a game."""
        from firmware.strategy.coach import odds

        return odds.outlook(self.tables(game.rules, coach=True), game)

    def mistake(self, game: Game, move: Hold | Score) -> Mistake | None:
        """The mistake, if `move` is one in `game`. For a throw, pass the dice held for it."""
        from firmware.strategy.coach import judge

        return judge.mistake(self.tables(game.rules, coach=True), game, move)

    def review(self, game: Game) -> tuple[Review, ...]:
        from firmware.strategy.coach import judge

        return judge.review(self.tables(game.rules, coach=True), game)

    def analyse(self, game: Game) -> tuple[Analysis, ...]:
        """What each person's decisions cost in a finished game. It is for use in the background.

        The game in play keeps its tables. Any others stay loaded until `end_analysis`.
        Raises `NoRoomError` for house rules so large that both would not fit.
        """
        from firmware.strategy.coach import analysis

        return analysis.analyse(self._keeper.borrow(game.rules), game)

    def end_analysis(self) -> None:
        self._keeper.release_borrowed()
