"""How the points to come scatter round their mean under perfect play.

Near the end a few boxes make a lumpy distribution, which is kept whole. Before that it is close to
a bell, and a variance is enough.
"""

import numpy as np

from firmware.strategy.arrays import Numbers, Progress, Values, windows
from firmware.strategy.model import Model
from firmware.strategy.solver import points_to_come
from firmware.strategy.turn import Turn

ENDING_BOXES = 2  # a state with at most so many open boxes is an ending

_ENDING_BLOCK = 64  # states at a time, as each needs a whole row for every outcome
# A joker's 100 points are so rare that, counted in full, they would make the bell too wide.
_GREATEST_SURPRISE = 80
_NUDGE = 1e-4  # too small to change a decision that matters, large enough for float32


def ending_states(model: Model) -> Numbers:
    return np.flatnonzero(model.open_count <= ENDING_BOXES)


def solve_endings(model: Model, means: Values, progress: Progress) -> Values:
    """The exact chance of each number of points to come (columns) in each ending (rows)."""
    states = ending_states(model)
    width = _most_points(model, states) + 1
    # With zeros on its left, a window on a row is that row moved up by a turn's gain.
    padded = np.zeros((len(states), 2 * width), np.float32)
    endings, moved = padded[:, width:], windows(padded, width)
    full = np.flatnonzero(model.open_count[states] == 0)
    endings[full, model.unspent(states[full])] = 1
    for block in model.backwards(states, progress, _ENDING_BLOCK):
        steps = model.steps(block)
        chances = Turn(model, points_to_come(steps, means)).chances()
        taken = np.nonzero(chances)
        parts = moved[
            states.searchsorted(steps.after[taken]), width - steps.gains[taken].astype(int)
        ]
        parts *= chances[taken][:, None]
        firsts = taken[0].searchsorted(range(len(block)))
        endings[states.searchsorted(block)] = np.add.reduceat(parts, firsts)
    return endings.copy()


def solve_variances(model: Model, means: Values, progress: Progress) -> Values:
    """Solved for the few states with no bonus to play for, and estimated for the rest."""
    settled = model.settled()
    variances = np.zeros_like(means)
    for block in model.backwards(np.flatnonzero(settled == np.arange(model.count)), progress):
        steps = model.steps(block)
        surprise = points_to_come(steps, means) - means[block, None]
        squares = np.minimum(np.abs(surprise), _GREATEST_SURPRISE) ** 2 + variances.take(
            steps.after
        )
        # Surprises average zero, so all that is left of the turn's value is the nudge.
        variances[block] = Turn(model, surprise + _NUDGE * squares).value() / _NUDGE
    return np.maximum(variances[settled] + _upper_bonus_variance(model, means - means[settled]), 1)


def _upper_bonus_variance(model: Model, worth: Values) -> Values:
    """That of a coin toss for the bonus, and more, as it comes with high upper boxes."""
    return 1.7 * np.maximum(worth * (model.rules.upper_bonus - worth), 0)


def _most_points(model: Model, states: Numbers) -> int:
    most = np.where(model.open_count, 0, model.unspent(np.arange(model.count))).astype(np.float32)
    for block in model.backwards(states):
        most[block] = points_to_come(model.steps(block), most).max(axis=1)
    return int(most.max())
