"""The exact solution: each state's expected points to come under the best solitaire play."""

import numpy as np

from firmware.strategy.arrays import Progress, Values
from firmware.strategy.model import Model, Steps
from firmware.strategy.turn import Turn


def solve(model: Model, progress: Progress) -> Values:
    states = np.arange(model.count)
    means = np.where(model.open_count, 0, model.unspent(states)).astype(np.float32)
    for block in model.backwards(states, progress):
        means[block] = Turn(model, points_to_come(model.steps(block), means)).value()
    return means


def points_to_come(steps: Steps, means: Values) -> Values:
    """What each outcome is worth to a perfect player."""
    return steps.gains + means.take(steps.after)
