"""Chances to win, from the distribution of each seat's final score."""

from functools import partial

import numpy as np

from firmware.engine import Game
from firmware.engine.dice import Dice
from firmware.facts.advice import Outlook
from firmware.strategy.coach.prospects import Prospects
from firmware.strategy.players.standings import Standings, turn_order
from firmware.strategy.solver.arrays import Numbers, Values
from firmware.strategy.solver.bonus import chance_of
from firmware.strategy.tables.table_set import Tables

_TAIL_DEVIATIONS = 6  # higher scores are too rare to matter
# Gauss-Legendre nodes and weights on 0 to 1, exact for polynomials up to degree five.
_TIE_BREAKS = ((0.5 - 0.15**0.5, 5 / 18), (0.5, 8 / 18), (0.5 + 0.15**0.5, 5 / 18))


def outlook(tables: Tables, game: Game) -> tuple[Outlook, ...]:
    """Each seat's expected score and chances, if all play perfectly from now on."""
    from_player = outlooks(tables, Standings.of(tables.model, game), game.throws, game.dice)
    by_seat = {seat: Outlook(game.totals[seat], 0.0, None) for seat in game.left}
    by_seat.update(zip(turn_order(game), from_player, strict=True))
    return tuple(
        Outlook(each.expected, each.chance, _bonus_chance(tables, game, seat))
        for seat, each in sorted(by_seat.items())
    )


def _bonus_chance(tables: Tables, game: Game, seat: int) -> float | None:
    if seat == game.seat and game.throws:
        return Prospects(tables, game).bonus_chance()
    return chance_of(tables.bonus_table, tables.model, game.cards[seat])


def outlooks(
    tables: Tables, standings: Standings, throws: int = 0, dice: Dice = ()
) -> tuple[Outlook, ...]:
    """Like `outlook` without the bonus, from one game's standings: the current player first."""
    player, *waiting = zip(standings.states[:, 0], standings.banked[:, 0], strict=True)
    final_of = partial(_final, tables, len(standings.states))
    seats = [final_of(*player, throws, dice), *(final_of(*seat) for seat in waiting)]
    width = max(len(final) for _, final in seats)
    finals = np.array([np.pad(final, (0, width - len(final))) for _, final in seats])
    wins = [(own * win_shares(np.delete(finals, n, axis=0))).sum() for n, own in enumerate(finals)]
    return tuple(
        Outlook(mean, float(win / sum(wins)), None)
        for (mean, _), win in zip(seats, wins, strict=True)
    )


def win_shares(rivals: Values) -> Values:
    """The expected share of the win for each score, given the rivals' score distributions.

    Sharing a tie is equivalent to breaking it with a random fraction of a point.
    """
    below = rivals.cumsum(axis=-1) - rivals
    shares = [weight * (below + extra * rivals).prod(axis=0) for extra, weight in _TIE_BREAKS]
    total: Values = np.sum(shares, axis=0)
    return total


def normal_cdf(deviations: Values) -> Values:
    """The standard normal CDF, approximated to within 0.0002. NumPy has no erf."""
    return 0.5 + 0.5 * np.tanh(deviations * (0.79788 + 0.035677 * deviations * deviations))


def _final(
    tables: Tables, seats: int, state: int, banked: int, throws: int = 0, dice: Dice = ()
) -> tuple[float, Values]:
    """The mean and the distribution of a seat's final score."""
    weights, points, states = np.ones(1), np.array([banked]), np.array([state])
    if tables.model.open_count[state]:  # the next turn is exact, however early it is
        transitions, turn = tables.model.transitions(states), tables.turn(state)
        chances = turn.chances(throws, np.array([dice])) if throws else turn.chances()
        taken = np.nonzero(chances)
        weights = chances[taken] / chances[taken].sum(dtype=np.float64)
        points, states = banked + transitions.gains[taken].astype(int), transitions.after[taken]
    mean = float((weights * (points + tables.means[states])).sum())
    later = to_come(tables, states, seats)
    finals = shifted(later, points, int(points.max()) + later.shape[1])
    return mean, (weights[:, None] * finals).sum(axis=0)


def to_come(tables: Tables, states: Numbers, seats: int) -> Values:
    """Each state's distribution of points to come: exact late in a game, and normal before."""
    states, row_of = np.unique(states, return_inverse=True)
    if tables.is_exact(states[0], seats):
        return tables.distributions(states).take(row_of, axis=0)
    means, deviations = tables.means[states, None], tables.deviations(states)[:, None]
    points = np.arange(int((means + _TAIL_DEVIATIONS * deviations).max()) + 1, dtype=np.float32)
    below = normal_cdf((points + 0.5 - means) / deviations)
    return np.diff(below, prepend=np.float32(0)).take(row_of, axis=0)


def shifted(chances: Values, points: Numbers, width: int) -> Values:
    """Each distribution (row) shifted right by its points, in an array of this width."""
    wider = np.zeros((*points.shape, width), chances.dtype)
    np.put_along_axis(wider, points[..., None] + np.arange(chances.shape[-1]), chances, axis=-1)
    return wider
