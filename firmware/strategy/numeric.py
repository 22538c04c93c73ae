"""The half of `Advisor` that needs NumPy: it hands each question the tables that answer it."""

from pathlib import Path

from firmware.engine import Game, Level, Rules
from firmware.engine.moves import Hold, Score
from firmware.facts.advice import Advice, Mistake, Outlook, Review
from firmware.facts.past import Analysis
from firmware.strategy.coach import analysis, judge, odds
from firmware.strategy.players import averages, levels
from firmware.strategy.players.standings import Standings
from firmware.strategy.solver.model import model_for
from firmware.strategy.tables.builder import Builder


class NumericAdvisor:
    def __init__(self, directory: Path | None, memory_bytes: int) -> None:
        self.builder = Builder(directory, memory_bytes)

    def choose(self, game: Game) -> Hold | Score:
        judge.check_decision(game)
        if game.player.level == Level.EASY:
            model = model_for(game.rules)
            return levels.easy_plan(model, Standings.of(model, game)).move(game)
        tables = self.builder.get(game.rules, coach=False)
        return levels.plan(game.player.level, tables, Standings.of(tables.model, game)).move(game)

    def average(self, rules: Rules, level: Level | None) -> float:
        if level is None:
            return averages.beginner_average(model_for(rules))
        if level == Level.EASY:
            return averages.easy_average(model_for(rules))
        return averages.level_average(level, self.builder.get(rules, coach=False))

    def hint(self, game: Game) -> Advice:
        return judge.hint(self.builder.get(game.rules, coach=True), game)

    def outlook(self, game: Game) -> tuple[Outlook, ...]:
        return odds.outlook(self.builder.get(game.rules, coach=True), game)

    def mistake(self, game: Game, move: Hold | Score) -> Mistake | None:
        return judge.mistake(self.builder.get(game.rules, coach=True), game, move)

    def review(self, game: Game) -> tuple[Review, ...]:
        return judge.review(self.builder.get(game.rules, coach=True), game)

    def analyse(self, game: Game) -> tuple[Analysis, ...]:
        return analysis.analyse(self.builder.get_in_background(game.rules), game)
