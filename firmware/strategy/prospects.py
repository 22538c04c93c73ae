"""How a turn may end after each move, under perfect play: the figures behind the reasons."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from firmware.engine import Box, Game
from firmware.engine.moves import Hold, Score
from firmware.strategy import bonus
from firmware.strategy.arrays import Flags, Values
from firmware.strategy.holds import HOLDS
from firmware.strategy.solver import points_to_come
from firmware.strategy.tables import Tables


class Goal(NamedTuple):
    """To score at least so many points in a box."""

    box: Box
    points: int


class Prospects:
    """For the player whose turn it is. Arrays have an entry for each scoring (see `Turn`)."""

    def __init__(self, tables: Tables, game: Game) -> None:
        self.game = game
        self._tables = tables
        self._model = model = tables.model
        self._state = model.state(game.card)
        self._turn = tables.turn(self._state)
        self._transitions = model.transitions(np.array([self._state]))
        self._outcomes: dict[Hold | Score, Values] = {}
        self._goals: dict[Goal, Values] = {}
        utility = points_to_come(self._transitions, tables.means)[0]
        self._allowed = np.isfinite(utility)
        self.values: Values = np.where(self._allowed, utility, 0).astype(np.float64)
        jokers = game.card.is_joker((1,) * 5)
        scorings = model.scorings.all
        points = [s.joker_points if jokers and s.joker_face else s.points for s in scorings]
        self.points = np.resize(points, len(utility))
        self.spends_bonus_roll: Flags = np.arange(len(utility)) >= len(scorings)

    def in_box(self, box: Box) -> Flags:
        mine = [scoring.box.id == box.id for scoring in self._model.scorings.all]
        flags: Flags = np.resize(mine, len(self.values)) & self._allowed
        return flags

    def outcomes(self, move: Hold | Score) -> Values:
        """The chance that the turn ends in each scoring."""
        if move not in self._outcomes:
            if isinstance(move, Hold):
                chances = self._turn.chances_after(self._hold(move), self.game.throws)[0]
            else:
                scorings = self._model.scorings
                roll = self._model.holds.roll_of(np.array([self.game.dice]))
                row = scorings.boxes.index(self.game.rules.box(move.box))
                chances = np.zeros(len(self.values))
                chances[scorings.of(roll, self.game.throws == 1)[row]] = 1
            self._outcomes[move] = chances / chances.sum(dtype=np.float64)
        return self._outcomes[move]

    def value(self, move: Hold | Score) -> float:
        return float(self.outcomes(move) @ self.values)

    def goal_chance(self, hold: Hold, goal: Goal) -> float:
        """The chance of a goal for one who plays for it alone, and buys no further bonus roll."""
        if goal not in self._goals:
            holds, scorings = self._model.holds, self._model.scorings
            rolls = np.arange(len(holds.roll_faces))
            reached = self.in_box(goal.box) & (self.points >= goal.points)
            chances = np.zeros(holds.count)
            chances[holds.rolls] = reached[
                scorings.of(rolls, False)[scorings.boxes.index(goal.box)]
            ]
            holds.average(chances)
            for _ in range(self.game.rules.throws - self.game.throws - 1):
                holds.maximise(chances)
                holds.average(chances)
            self._goals[goal] = chances
        return float(self._goals[goal][self._hold(hold)])

    def bonus_chance(self, move: Hold | Score | None = None) -> float | None:
        """The chance of the upper bonus after a move, or after the best. None if there is none."""
        if not self.game.rules.upper_tiers:
            return None
        if self.game.card.upper_total >= self.game.rules.upper_target:
            return 1.0
        if move:
            chances = self.outcomes(move)
        else:
            chances = self._turn.chances(self.game.throws, np.array([self.game.dice]))[0]
        return min(float(chances @ self._bonus_after), 1.0)

    @cached_property
    def _bonus_after(self) -> Values:
        states, table = np.array([self._state]), self._tables.bonus_table
        after: Values = bonus.chances_after(self._model, table, states, self._transitions)[0]
        return after

    def _hold(self, hold: Hold) -> int:
        holds = self._model.holds.holds_of(np.array([self.game.dice]))
        return int(holds[HOLDS.index(hold.positions), 0])
