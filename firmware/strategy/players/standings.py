"""All that a computer player sees of a game: each card's state and banked points."""

from typing import NamedTuple, Self

import numpy as np

from firmware.engine import Game
from firmware.strategy.solver.arrays import Numbers
from firmware.strategy.solver.model import Model, banked


class Standings(NamedTuple):
    """A row for each seat, starting with the current player, and a column for each game.

    All the games are at the same turn.
    """

    states: Numbers
    banked: Numbers

    @classmethod
    def of(cls, model: Model, game: Game) -> Self:
        cards = game.cards[game.seat :] + game.cards[: game.seat]
        return cls(
            np.array([[model.state(card)] for card in cards]),
            np.array([[banked(card)] for card in cards]),
        )
