"""Backward induction: each state's expected points to come under perfect solitaire play."""

import numpy as np

from firmware.strategy.solver.arrays import Numbers, ProgressCallback, Values
from firmware.strategy.solver.model import Model
from firmware.strategy.solver.sweep import sweep
from firmware.strategy.solver.transitions import Transitions
from firmware.strategy.solver.turn import Turn

# Decimals worth printing. The tables are float32, whose rounding errors reach the fourth.
DECIMALS = 3


def solve(model: Model, progress: ProgressCallback) -> Values:
    means = unsolved_means(model)

    def solve_block(block: Numbers) -> None:
        means[block] = Turn(model, points_to_come(model.transitions(block), means)).value()

    sweep(model, model.backwards(progress, uppers=model.upper.is_first_twin), solve_block)
    model.copy_to_twins(means)
    return means


def unsolved_means(model: Model) -> Values:
    """A new table, in which only the full cards have their values."""
    means = np.zeros(model.count, np.float32)
    full = np.flatnonzero(model.open_count == 0)
    means[full] = model.bonus_roll_points(full)
    return means


def points_to_come(transitions: Transitions, means: Values) -> Values:
    """The utility of each scoring for a perfect player: its points plus the next state's mean."""
    return transitions.gains_plus(means.take(transitions.step_after))
