"""The distribution of the points to come under perfect play.

With few boxes open it is far from normal, so it is stored in full. Earlier it is close to normal,
and a variance is enough.
"""

import numpy as np

from firmware.strategy.arrays import Numbers, Progress, Values, windows
from firmware.strategy.model import Model
from firmware.strategy.solver import points_to_come
from firmware.strategy.turn import Turn

ENDING_BOXES = 2  # a state with at most this many open boxes is an ending

_ENDING_BLOCK = 64  # states per block; few, as each needs a distribution for every scoring
# Deviations are capped, or a joker's rare 100 points would make the normal curve too wide.
_MAX_DEVIATION = 80
_EPSILON = 1e-4  # too small to change a decision that matters, large enough for float32


def ending_states(model: Model) -> Numbers:
    return np.flatnonzero(model.open_count <= ENDING_BOXES)


def solve_endings(model: Model, means: Values, progress: Progress) -> Values:
    """The exact chance of each number of points to come (columns) in each ending (rows)."""
    states = ending_states(model)
    width = _most_points(model, states) + 1
    # Zero padding on the left makes each sliding window a row shifted by a turn's points.
    padded = np.zeros((len(states), 2 * width), np.float32)
    endings, shifted = padded[:, width:], windows(padded, width)
    full = np.flatnonzero(model.open_count[states] == 0)
    endings[full, model.bonus_roll_points(states[full])] = 1
    for block in model.backwards(states, progress, _ENDING_BLOCK):
        transitions = model.transitions(block)
        chances = Turn(model, points_to_come(transitions, means)).chances()
        taken = np.nonzero(chances)
        parts = shifted[
            states.searchsorted(transitions.after[taken]),
            width - transitions.gains[taken].astype(int),
        ]
        parts *= chances[taken][:, None]
        firsts = taken[0].searchsorted(range(len(block)))
        endings[states.searchsorted(block)] = np.add.reduceat(parts, firsts)
    return endings.copy()


def solve_variances(model: Model, means: Values, progress: Progress) -> Values:
    """Each state's variance: solved where no bonus is in play, and estimated elsewhere."""
    without_bonuses = model.without_bonuses()
    variances = np.zeros_like(means)
    for block in model.backwards(
        np.flatnonzero(without_bonuses == np.arange(model.count)), progress
    ):
        transitions = model.transitions(block)
        deviation = points_to_come(transitions, means) - means[block, None]
        squares = np.minimum(np.abs(deviation), _MAX_DEVIATION) ** 2 + variances.take(
            transitions.after
        )
        # Deviations average zero under perfect play, which leaves epsilon times the variance.
        variances[block] = Turn(model, deviation + _EPSILON * squares).value() / _EPSILON
    return np.maximum(
        variances[without_bonuses] + _upper_bonus_variance(model, means - means[without_bonuses]), 1
    )


def _upper_bonus_variance(model: Model, utility: Values) -> Values:
    """The bonus's Bernoulli variance, scaled up as it correlates with high upper boxes."""
    return 1.7 * np.maximum(utility * (model.rules.upper_bonus - utility), 0)


def _most_points(model: Model, states: Numbers) -> int:
    most = np.where(model.open_count, 0, model.bonus_roll_points(np.arange(model.count))).astype(
        np.float32
    )
    for block in model.backwards(states):
        most[block] = points_to_come(model.transitions(block), most).max(axis=1)
    return int(most.max())
