"""The computer's levels. Each plays a turn optimally for its own utility function."""

import numpy as np

from firmware.engine import Game
from firmware.engine.moves import Hold, Score
from firmware.engine.players import Level
from firmware.strategy.players.champion import win_utility
from firmware.strategy.players.standings import Standings
from firmware.strategy.solver.arrays import Numbers, Values
from firmware.strategy.solver.induction import points_to_come
from firmware.strategy.solver.model import Model
from firmware.strategy.solver.transitions import Transitions
from firmware.strategy.solver.turn import Turn, all_moves, first_best
from firmware.strategy.tables.table_set import Tables

FUTURE_WEIGHT = 0.15  # `medium`'s weight on later turns; `easy` has 0 and `perfect` 1
MAX_MISTAKE = 8  # the most expected points that one move of `medium` may lose


class Plan:
    """How a computer plays one turn, in one game or in many at once."""

    def __init__(self, model: Model, utility: Values, true_utility: Values | None = None) -> None:
        self._model = model
        self._turn = Turn(model, utility)
        self._true_turn = None if true_utility is None else Turn(model, true_utility)

    def choices(self, dice: Numbers, throws: int) -> Numbers:
        """For each game's row of dice, the index of its move in `all_moves`."""
        values = self._turn.move_values(dice, throws)
        if self._true_turn:
            true = self._true_turn.move_values(dice, throws)
            values[true < true.max(axis=0) - MAX_MISTAKE] = -np.inf
        return first_best(values)

    def move(self, game: Game) -> Hold | Score:
        return all_moves(self._model)[int(self.choices(np.array([game.dice]), game.throws)[0])]


def easy_plan(model: Model, standings: Standings) -> Plan:
    """The plan of `easy`, the only level that needs no tables."""
    return Plan(model, _points_now(model, model.transitions(standings.states[0])))


def plan(level: Level, tables: Tables, standings: Standings) -> Plan:
    model = tables.model
    if level == Level.EASY:
        return easy_plan(model, standings)
    transitions = model.transitions(standings.states[0])
    if level == Level.CHAMPION:
        return Plan(model, win_utility(tables, standings, transitions))
    perfect = points_to_come(transitions, tables.means)
    if level == Level.MEDIUM:
        greedy = _points_now(model, transitions)
        return Plan(model, FUTURE_WEIGHT * perfect + (1 - FUTURE_WEIGHT) * greedy, perfect)
    return Plan(model, perfect)


def _points_now(model: Model, transitions: Transitions) -> Values:
    return transitions.gains + model.bonus_roll_points(transitions.after).astype(np.float32)
