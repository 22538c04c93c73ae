"""The `champion` level's utility: the chance to win after each way to end the turn."""

import numpy as np

from firmware.engine.rules.table_size import ENDING_BOXES
from firmware.strategy.coach.odds import normal_cdf, shifted, win_shares
from firmware.strategy.players.standings import Standings
from firmware.strategy.solver.arrays import Numbers, Values, windows
from firmware.strategy.solver.induction import points_to_come
from firmware.strategy.solver.model import Model
from firmware.strategy.solver.spread import batch_size
from firmware.strategy.solver.transitions import Transitions
from firmware.strategy.solver.turn import Turn
from firmware.strategy.tables.table_set import Tables

# Points get a tiny weight, so that play stays sensible once the game is won or lost.
_POINT_WEIGHT = 1e-6
_EXACT_POINT_WEIGHT = 1e-11
_DEVIATIONS, _WEIGHTS = np.polynomial.hermite_e.hermegauss(7)


def win_utility(tables: Tables, standings: Standings, transitions: Transitions) -> Values:
    points = points_to_come(transitions, tables.means).astype(np.float64)
    if len(standings.states) == 1:
        return points
    allowed = np.nonzero(np.isfinite(points))
    games, states = allowed[0], transitions.after[allowed]
    gains = transitions.gains[allowed].astype(int)
    # The rivals' banked points, relative to this player's before this turn.
    rivals = Standings(standings.states[1:], standings.banked[1:] - standings.banked[0])
    own_boxes, *rival_boxes = tables.model.open_count[standings.states[:, 0]]
    if own_boxes == 1 and len(rival_boxes) == 1:
        utility = points * _EXACT_POINT_WEIGHT
        utility[allowed] += _last_round_chances(tables.model, rivals, games, points[allowed])
    else:
        utility = points * _POINT_WEIGHT
        chances = _exact_chances if max(rival_boxes) <= ENDING_BOXES else _normal_chances
        # A few games at a time, as each needs a distribution for every scoring.
        size = batch_size(tables.endings.shape[1])
        for first in range(0, len(points), size):
            own = slice(*games.searchsorted([first, first + size]))
            batch = Standings(*(rows[:, first : first + size] for rows in rivals))
            utility[games[own], allowed[1][own]] += chances(
                tables, batch, games[own] - first, gains[own], states[own]
            )
    return utility


def _normal_chances(
    tables: Tables, rivals: Standings, games: Numbers, gains: Numbers, states: Numbers
) -> Values:
    """Approximates final scores as normal, and integrates by Gauss-Hermite quadrature."""
    finals = gains + tables.means[states] + _DEVIATIONS[:, None] * tables.deviations(states)
    means = (rivals.banked + tables.means[rivals.states])[:, None, games]
    deviations = tables.deviations(rivals.states)[:, None, games]
    wins = normal_cdf((finals - means) / deviations).prod(axis=0)
    chances: Values = (wins * _WEIGHTS[:, None]).sum(axis=0) / _WEIGHTS.sum()
    return chances


def _exact_chances(
    tables: Tables, rivals: Standings, games: Numbers, gains: Numbers, states: Numbers
) -> Values:
    """Uses the exact distribution of every final score under perfect play."""
    width = tables.endings.shape[1]
    most = int(gains.max()) + width
    leads = np.clip(rivals.banked, -width, most)  # a larger lead changes nothing
    shares = win_shares(shifted(tables.ending(rivals.states), leads + width, most + 2 * width))
    chances: Values = np.einsum(
        "ij,ij->i", tables.ending(states), windows(shares, width)[games, gains + width]
    )
    return chances


def _last_round_chances(model: Model, rival: Standings, games: Numbers, points: Values) -> Values:
    """Exact for a two-player last round: a rival yet to move plays the best reply."""
    states, needs = rival.states[0, games], points.astype(int) - rival.banked[0, games]
    if not model.open_count[states[0]]:
        return 1 - _share(model.bonus_roll_points(states), needs)
    (states, needs), inverse = np.unique([states, needs], axis=1, return_inverse=True)
    replies = np.empty(len(states))
    for block in model.blocks(np.arange(len(states))):
        transitions = model.transitions(states[block])
        finals = transitions.gains + model.bonus_roll_points(transitions.after)
        replies[block] = Turn(model, _share(finals, needs[block, None])).value()
    return 1 - replies[inverse.ravel()]


def _share(points: Values | Numbers, needs: Numbers) -> Values:
    shares: Values = 0.5 + 0.5 * np.sign(points - needs)
    return shares
