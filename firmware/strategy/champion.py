"""What each outcome is worth to a player who only wants to win."""

import numpy as np

from firmware.strategy.arrays import Numbers, Values, windows
from firmware.strategy.model import Model, Steps
from firmware.strategy.odds import bell, moved, win_shares
from firmware.strategy.solver import points_to_come
from firmware.strategy.spread import ENDING_BOXES
from firmware.strategy.standings import Standings
from firmware.strategy.tables import Tables
from firmware.strategy.turn import Turn

# Points still count for a little, so that a game that is won or lost is played out properly.
_POINT = 1e-6
_EXACT_POINT = 1e-11
_DEVIATIONS, _WEIGHTS = np.polynomial.hermite_e.hermegauss(7)


def winning_worth(tables: Tables, standings: Standings, steps: Steps) -> Values:
    points = points_to_come(steps, tables.means).astype(np.float64)
    if len(standings.states) == 1:
        return points
    allowed = np.nonzero(np.isfinite(points))
    games, states = allowed[0], steps.after[allowed]
    gains = steps.gains[allowed].astype(int)
    # The rivals' points are counted from this player's, before this turn.
    rivals = Standings(standings.states[1:], standings.banked[1:] - standings.banked[0])
    own_boxes, *rival_boxes = tables.model.open_count[standings.states[:, 0]]
    if own_boxes == 1 and len(rival_boxes) == 1:
        worth = points * _EXACT_POINT
        worth[allowed] += _last_round(tables.model, rivals, games, points[allowed])
    else:
        worth = points * _POINT
        chances = _late if max(rival_boxes) <= ENDING_BOXES else _early
        worth[allowed] += chances(tables, rivals, games, gains, states)
    return worth


def _early(
    tables: Tables, rivals: Standings, games: Numbers, gains: Numbers, states: Numbers
) -> Values:
    """Every final score is taken for a bell; this player's is sampled at a few points."""
    finals = gains + tables.means[states] + _DEVIATIONS[:, None] * np.sqrt(tables.variances[states])
    means = (rivals.banked + tables.means[rivals.states])[:, None, games]
    deviations = np.sqrt(tables.variances[rivals.states])[:, None, games]
    wins = bell((finals - means) / deviations).prod(axis=0)
    chances: Values = (wins * _WEIGHTS[:, None]).sum(axis=0) / _WEIGHTS.sum()
    return chances


def _late(
    tables: Tables, rivals: Standings, games: Numbers, gains: Numbers, states: Numbers
) -> Values:
    """Every final score has its exact distribution under perfect play."""
    width = tables.endings.shape[1]
    most = int(gains.max()) + width
    leads = np.clip(rivals.banked, -width, most)  # a larger lead changes nothing
    shares = win_shares(moved(tables.ending(rivals.states), leads + width, most + 2 * width))
    chances: Values = np.einsum(
        "ij,ij->i", tables.ending(states), windows(shares, width)[games, gains + width]
    )
    return chances


def _last_round(model: Model, rival: Standings, games: Numbers, points: Values) -> Values:
    """Exact: a rival with a turn left makes the best reply to each total."""
    states, needs = rival.states[0, games], points.astype(int) - rival.banked[0, games]
    if not model.open_count[states[0]]:
        return 1 - _share(model.unspent(states), needs)
    (states, needs), asked = np.unique([states, needs], axis=1, return_inverse=True)
    replies = np.empty(len(states))
    for block in model.blocks(np.arange(len(states))):
        steps = model.steps(states[block])
        finals = steps.gains + model.unspent(steps.after)
        replies[block] = Turn(model, _share(finals, needs[block, None])).value()
    return 1 - replies[asked.ravel()]


def _share(points: Values | Numbers, needs: Numbers) -> Values:
    shares: Values = 0.5 + 0.5 * np.sign(points - needs)
    return shares
