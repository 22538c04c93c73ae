"""Chances to win, from the distribution of each seat's final score."""

import numpy as np

from firmware.engine import Game
from firmware.engine.advice import Outlook
from firmware.strategy.arrays import Numbers, Values
from firmware.strategy.model import banked
from firmware.strategy.solver import points_to_come
from firmware.strategy.spread import ENDING_BOXES
from firmware.strategy.tables import Tables
from firmware.strategy.turn import Turn

_SCORES = np.arange(2048)  # no game reaches this
# Gauss-Legendre points on 0 to 1: three integrate a product of up to five lines exactly.
_TIE_BREAKS = ((0.5 - 0.15**0.5, 5 / 18), (0.5, 8 / 18), (0.5 + 0.15**0.5, 5 / 18))


def outlook(tables: Tables, game: Game) -> tuple[Outlook, ...]:
    """How each seat stands if all play perfectly from here."""
    means, finals = zip(*(_final(tables, game, s) for s in range(len(game.cards))), strict=True)
    chances = [
        float((final * win_shares(np.delete(finals, seat, axis=0))).sum())
        for seat, final in enumerate(finals)
    ]
    return tuple(
        Outlook(m, chance / sum(chances)) for m, chance in zip(means, chances, strict=True)
    )


def win_shares(rivals: Values) -> Values:
    """The share of the win that each score earns, given each rival's chance of each score.

    Sharing a tie is the same as breaking it with a random fraction of a point.
    """
    below = rivals.cumsum(axis=-1) - rivals
    shares = [weight * (below + extra * rivals).prod(axis=0) for extra, weight in _TIE_BREAKS]
    total: Values = np.sum(shares, axis=0)
    return total


def bell(deviations: Values) -> Values:
    """The normal distribution's chance of less, within 0.0002. NumPy has no erf."""
    return 0.5 + 0.5 * np.tanh(deviations * (0.79788 + 0.035677 * deviations * deviations))


def _final(tables: Tables, game: Game, seat: int) -> tuple[float, Values]:
    """A seat's expected final score, and its chance of each."""
    card, model = game.cards[seat], tables.model
    if not card.open_boxes:
        return float(card.total), np.where(card.total == _SCORES, 1.0, 0.0)
    steps = model.steps(np.array([model.state(card)]))
    turn = Turn(model, points_to_come(steps, tables.means))
    if seat == game.seat and game.throws:
        chances = turn.chances(game.throws, np.array([game.dice]))
    else:
        chances = turn.chances()
    taken = np.nonzero(chances)
    weights = chances[taken] / chances[taken].sum(dtype=np.float64)
    points, states = banked(card) + steps.gains[taken].astype(int), steps.after[taken]
    mean = float((weights * (points + tables.means[states])).sum())
    return mean, (weights[:, None] * _finals(tables, points, states)).sum(axis=0)


def _finals(tables: Tables, points: Numbers, states: Numbers) -> Values:
    if tables.model.open_count[states[0]] <= ENDING_BOXES:
        return moved(tables.ending(states), points, len(_SCORES))
    means, deviations = points + tables.means[states], np.sqrt(tables.variances[states])
    return np.diff(bell((_SCORES + 0.5 - means[:, None]) / deviations[:, None]), prepend=0)


def moved(chances: Values, points: Numbers, width: int) -> Values:
    """Each row moved up by its points, in a wider array."""
    wider = np.zeros((*points.shape, width), chances.dtype)
    np.put_along_axis(wider, points[..., None] + np.arange(chances.shape[-1]), chances, axis=-1)
    return wider
