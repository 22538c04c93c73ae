"""The computer players. Each makes the best of a turn, by its own idea of an outcome's worth."""

import numpy as np

from firmware.engine import Game
from firmware.engine.moves import Hold, Score
from firmware.engine.players import Level
from firmware.strategy.arrays import Numbers, Values
from firmware.strategy.champion import winning_worth
from firmware.strategy.model import Model, Steps
from firmware.strategy.solver import points_to_come
from firmware.strategy.standings import Standings
from firmware.strategy.tables import Tables
from firmware.strategy.turn import Turn, all_moves, first_best

FORESIGHT = 0.15  # how much `medium` cares for later turns, where `easy` has 0 and `perfect` 1
WORST_SLIP = 8  # the most points that one move of `medium` gives away


class Plan:
    """How a computer plays one turn, in one game or in many at once."""

    def __init__(self, model: Model, worth: Values, true_worth: Values | None = None) -> None:
        self._model = model
        self._turn = Turn(model, worth)
        self._judge = None if true_worth is None else Turn(model, true_worth)

    def choices(self, dice: Numbers, throws: int) -> Numbers:
        """For each game's row of dice, the place of its move in `all_moves`."""
        values = self._turn.move_values(dice, throws)
        if self._judge:
            true = self._judge.move_values(dice, throws)
            values[true < true.max(axis=0) - WORST_SLIP] = -np.inf
        return first_best(values)

    def move(self, game: Game) -> Hold | Score:
        return all_moves(self._model)[int(self.choices(np.array([game.dice]), game.throws)[0])]


def easy_plan(model: Model, standings: Standings) -> Plan:
    """The one plan that needs no tables."""
    return Plan(model, _points_now(model, model.steps(standings.states[0])))


def plan(level: Level, tables: Tables, standings: Standings) -> Plan:
    model = tables.model
    if level == Level.EASY:
        return easy_plan(model, standings)
    steps = model.steps(standings.states[0])
    if level == Level.CHAMPION:
        return Plan(model, winning_worth(tables, standings, steps))
    perfect = points_to_come(steps, tables.means)
    if level == Level.MEDIUM:
        greedy = _points_now(model, steps)
        return Plan(model, FORESIGHT * perfect + (1 - FORESIGHT) * greedy, perfect)
    return Plan(model, perfect)


def _points_now(model: Model, steps: Steps) -> Values:
    return steps.gains + model.unspent(steps.after).astype(np.float32)
