"""All that a computer player sees of a game: each card's state and banked points."""

from typing import NamedTuple, Self

import numpy as np

from firmware.engine import Game
from firmware.strategy.solver.arrays import Numbers
from firmware.strategy.solver.model import Model, banked


class Standings(NamedTuple):
    """A row for each seat in `turn_order`, and a column for each game.

    All the games are at the same turn. Head starts are among the banked points.
    """

    states: Numbers
    banked: Numbers

    @classmethod
    def of(cls, model: Model, game: Game) -> Self:
        seats = [(game.cards[seat], game.players[seat]) for seat in turn_order(game)]
        return cls(
            np.array([[model.state(card)] for card, _ in seats]),
            np.array([[banked(card) + player.head_start] for card, player in seats]),
        )


def turn_order(game: Game) -> list[int]:
    """The seats that have not left, starting with the current player."""
    return sorted(game.playing, key=lambda seat: seat < game.seat)
