"""The precomputed tables of a rule set."""

from typing import Self

import numpy as np

from firmware.engine.rules.table_size import ENDING_BOXES
from firmware.strategy.solver import spread
from firmware.strategy.solver.arrays import (
    Numbers,
    ProgressCallback,
    Values,
    no_progress,
    stage_progress,
)
from firmware.strategy.solver.bonus import BonusTable, solve_bonus, solve_with_bonus
from firmware.strategy.solver.induction import points_to_come, solve
from firmware.strategy.solver.model import Model
from firmware.strategy.solver.turn import Turn

# With up to so many open boxes, all seats' distributions are worked out within a decision's time.
EXACT_BOXES = 5
HEAVY_BOXES = 3  # with more than two seats, coloured dice, bonus rolls, or wide endings
WIDE_ENDING = 180  # points


class Tables:
    """The points to come under perfect play: means, variances, and endings' distributions."""

    def __init__(
        self, model: Model, means: Values, variances: Values, endings: Values, bonus: BonusTable
    ) -> None:
        self.model = model
        self.means = means
        self.variances = variances
        self.endings = endings
        # Only the coach needs this, so it may come later. Without an upper bonus it stays empty.
        self.bonus_table = bonus
        self._ending_states = spread.ending_states(model)
        self._last_turn: tuple[int, Turn] | None = None

    @classmethod
    def build(
        cls, model: Model, progress: ProgressCallback = no_progress, *, coach: bool = False
    ) -> Self:
        """The tables that play needs. With `coach`, all: that is less work than adding to them."""
        # Each stage's share of the bar follows its states. An ending costs about eight others.
        work = np.cumsum(
            [
                model.count,
                model.lower.count * len(model.upper.settled),
                8 * len(spread.ending_states(model)),
            ]
        )
        solved, varied, _ = (work / work[-1]).tolist()
        solving = stage_progress(progress, 0, solved)
        if coach and model.rules.upper_tiers:
            means, bonus = solve_with_bonus(model, solving)
        else:
            means, bonus = solve(model, solving), np.zeros(0, np.uint16)
        variances = spread.solve_variances(model, means, stage_progress(progress, solved, varied))
        endings = spread.solve_endings(model, means, stage_progress(progress, varied, 1))
        return cls(model, means, variances, endings, bonus)

    def add_bonus_table(self, progress: ProgressCallback) -> None:
        self.bonus_table = solve_bonus(self.model, self.means, progress)

    @property
    def arrays(self) -> tuple[Values, Values, Values, BonusTable]:
        """All that is stored, in the constructor's order."""
        return self.means, self.variances, self.endings, self.bonus_table

    @property
    def can_coach(self) -> bool:
        return bool(len(self.bonus_table)) or not self.model.rules.upper_tiers

    @property
    def par(self) -> float:
        """The expected score of a whole game."""
        return float(self.means[self.model.start])

    def deviations(self, states: Numbers) -> Values:
        """The standard deviation of the points to come; an estimate where a bonus is in play."""
        return np.sqrt(spread.estimate_variances(self.model, self.means, self.variances, states))

    def is_exact(self, state: int, seats: int) -> bool:
        """Whether so few boxes are open that `distributions` is quick enough."""
        rules, is_wide = self.model.rules, self.endings.shape[1] > WIDE_ENDING
        is_heavy = seats > 2 or rules.face_colours or rules.bonus_rolls or is_wide
        return bool(self.model.open_count[state] <= (HEAVY_BOXES if is_heavy else EXACT_BOXES))

    def distributions(self, states: Numbers) -> Values:
        """The chance of each number of points to come. The states have as many boxes open."""
        if self.model.open_count[states[0]] <= ENDING_BOXES:
            return self.endings.take(self._ending_states.searchsorted(states), axis=0)
        return spread.turn_before(self.model, self.means, states, self.distributions)

    def turn(self, state: int) -> Turn:
        """The perfect turn from this state. The last is kept, as each throw asks for it again."""
        last = self._last_turn
        if last is None or last[0] != state:
            utility = points_to_come(self.model.transitions(np.array([state])), self.means)
            self._last_turn = last = state, Turn(self.model, utility)
        return last[1]
