"""The `champion` level's utility: the chance to win after each way to end the turn."""

import numpy as np

from firmware.strategy.coach.odds import normal_cdf, shifted, to_come, win_shares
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
        is_exact = tables.is_exact(states[0], len(standings.states))
        chances = _exact_chances if is_exact else _normal_chances
        utility[allowed] += chances(tables, rivals, games, gains, states)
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
    """Uses the exact distribution of the player's final score under perfect play."""
    states, row_of = np.unique(states, return_inverse=True)
    own = tables.distributions(states)
    width = own.shape[1]
    theirs = [to_come(tables, each, 1 + len(rivals.states)) for each in rivals.states]
    margin, most = max(each.shape[1] for each in theirs), int(gains.max()) + width
    leads = np.clip(rivals.banked, -margin, most) + margin  # a larger lead changes nothing
    chances = np.empty(len(games))
    # A few games at a time, as each needs a distribution for every scoring.
    for batch in tables.model.blocks(np.arange(leads.shape[1]), batch_size(width)):
        seats = zip(theirs, leads, strict=True)
        finals = [shifted(each[batch], lead[batch], most + 2 * margin) for each, lead in seats]
        shares = windows(win_shares(np.array(finals)), width)
        part = slice(*games.searchsorted([batch[0], batch[-1] + 1]))
        chances[part] = np.einsum(
            "ij,ij->i", own[row_of[part]], shares[games[part] - batch[0], gains[part] + margin]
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
