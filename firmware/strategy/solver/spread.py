"""The distribution of the points to come under perfect play.

With few boxes open it is far from normal. It is stored in full for the endings, and a few more
turns can be put before those when they are needed. Earlier, a variance is enough.
"""

from collections.abc import Callable

import numpy as np

from firmware.engine.rules.table_size import ENDING_BOXES
from firmware.strategy.solver.arrays import Numbers, ProgressCallback, Values, windows
from firmware.strategy.solver.induction import points_to_come
from firmware.strategy.solver.model import Model
from firmware.strategy.solver.sweep import sweep
from firmware.strategy.solver.turn import Turn

_BATCH_CARDS = 64
_BATCH_POINTS = 20_000  # cards x the width of a distribution
# Deviations are capped, or a joker's rare 100 points would make the normal curve too wide.
_MAX_DEVIATION = 80
_EPSILON = 1e-4  # too small to change a decision that matters, large enough for float32


def ending_states(model: Model) -> Numbers:
    return np.flatnonzero(model.open_count <= ENDING_BOXES)


def batch_size(width: int) -> int:
    """How many cards to take at once if each needs a distribution for every scoring."""
    return max(min(_BATCH_POINTS // width, _BATCH_CARDS), 1)


def solve_endings(model: Model, means: Values, progress: ProgressCallback) -> Values:
    """The exact chance of each number of points to come (columns) in each ending (rows)."""
    states = ending_states(model)
    width = _most_points(model, states) + 1
    endings = np.zeros((len(states), width), np.float32)
    full = np.flatnonzero(model.open_count[states] == 0)
    endings[full, model.bonus_roll_points(states[full])] = 1
    for block in model.backwards(progress, states, batch_size(width)):
        found = turn_before(model, means, block, lambda later: endings[states.searchsorted(later)])
        endings[states.searchsorted(block)] = found[:, :width]
    return endings


def turn_before(
    model: Model, means: Values, states: Numbers, later: Callable[[Numbers], Values]
) -> Values:
    """These states' distributions (rows), given those of the states that a turn leads to."""
    rows, gains, after, chances = _turn_ends(model, means, states)
    after, row_of = np.unique(after, return_inverse=True)
    # Zero padding makes each sliding window a row shifted by a turn's points.
    most = int(gains.max())
    padded = np.pad(later(after), ((0, 0), (most, most)))
    width = padded.shape[1] - most
    shifts, found = windows(padded, width), np.empty((len(states), width), np.float32)
    for batch in model.blocks(np.arange(len(states)), batch_size(width)):
        own = slice(*rows.searchsorted([batch[0], batch[-1] + 1]))
        parts = shifts[row_of[own], most - gains[own]]
        parts *= chances[own, None]
        found[batch] = np.add.reduceat(parts, rows[own].searchsorted(batch))
    return found


def _turn_ends(
    model: Model, means: Values, states: Numbers
) -> tuple[Numbers, Numbers, Numbers, Values]:
    """Each way that a perfect turn may end: its state's row, points, next state and chance."""
    ends = []
    for rows in model.blocks(np.arange(len(states))):
        transitions = model.transitions(states[rows])
        chances = Turn(model, points_to_come(transitions, means)).chances()
        taken = np.nonzero(chances)
        gains = transitions.gains[taken].astype(int)
        ends.append((rows[taken[0]], gains, transitions.after[taken], chances[taken]))
    rows, gains, after, chances = map(np.concatenate, zip(*ends, strict=True))
    return rows, gains, after, chances


def solve_variances(model: Model, means: Values, progress: ProgressCallback) -> Values:
    """The variances with no bonus in play, by lower state (rows) and open upper boxes (columns)."""
    states = np.add.outer(np.arange(model.lower.count) * model.upper.count, model.upper.settled)
    variances = np.zeros(states.shape, np.float32)
    cap = max(_MAX_DEVIATION, *(scoring.points for scoring in model.scorings.all))

    def solve_block(block: Numbers) -> None:
        transitions = model.transitions(block)
        deviation = points_to_come(transitions, means) - means[block, None]
        later = transitions.by_scoring(variances[_cells(model, transitions.step_after)])
        squares = np.minimum(np.abs(deviation), cap) ** 2 + later
        # Deviations average zero under perfect play, which leaves epsilon times the variance.
        value = Turn(model, deviation + _EPSILON * squares).value()
        variances[_cells(model, block)] = value / _EPSILON

    sweep(model, model.backwards(progress, states.ravel()), solve_block)
    return variances


def estimate_variances(model: Model, means: Values, variances: Values, states: Numbers) -> Values:
    """These states' variances: the solved ones, plus an estimate for the upper bonus."""
    upper = states % model.upper.count
    settled = states - upper + model.upper.settled[model.upper.mask[upper]]
    bonus = _bonus_variance(means[states] - means[settled], model.upper.prizes[:, upper])
    # Scaled up, as the bonus correlates with high upper boxes.
    estimates: Values = np.maximum(variances[_cells(model, states)] + 1.7 * bonus, 1)
    return estimates


def _bonus_variance(mean: Values, prizes: Values) -> Values:
    """Midway between the least and the most variance that these prizes can have at this mean.

    With one tier, both are the variance of winning it or not.
    """
    top = prizes.max(axis=0)
    mean = np.clip(mean, 0, top)
    below = np.where(prizes <= mean, prizes, 0).max(axis=0)
    above = np.where(prizes >= mean, prizes, top).min(axis=0)
    variance: Values = (mean * (top - mean) + (mean - below) * (above - mean)) / 2
    return variance


def _cells(model: Model, states: Numbers) -> tuple[Numbers, Numbers]:
    lower, upper = model.split(states)
    return lower, model.upper.mask[upper]


def _most_points(model: Model, states: Numbers) -> int:
    most = model.bonus_roll_points(states).astype(np.float32)
    for block in model.backwards(among=states, size=model.block):
        transitions = model.transitions(block)
        later = most[states.searchsorted(transitions.step_after)]
        most[states.searchsorted(block)] = transitions.gains_plus(later).max(axis=1)
    return int(most.max())
