"""Past games and the coach's analysis of them, as plain data for screens."""

from typing import NamedTuple

from firmware.engine.game import Game
from firmware.facts.records import Outcome


class PastGame(NamedTuple):
    number: int  # from 1, as `yotbox history` gives it
    id: str
    outcome: Outcome


class Analysis(NamedTuple):
    """What one person's decisions in one game cost, in expected points."""

    seat: int
    cost: float
    positions: tuple[tuple[int, float], ...] = ()  # the costliest: index in `Game.moves`, and cost


class Practice(NamedTuple):
    """A position in which a person once went wrong."""

    game_id: str
    game: Game  # before the move, whose index is therefore `len(game.moves)`
    cost: float
