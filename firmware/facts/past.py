"""Past games and the coach's analysis of them, as plain data for screens."""

from typing import NamedTuple

from firmware.engine.game import Game
from firmware.facts.edits import is_nameless
from firmware.facts.records import Outcome


def reviewed_seats(game: Game) -> tuple[int, ...]:
    """The seats whose luck and decisions can be told: a whole card, thrown with the box's dice."""
    return tuple(seat for seat in game.playing if seat not in game.real_dice)


def analysed_seats(game: Game) -> tuple[int, ...]:
    """Of those, the seats that have a name, and that the computer never moved for."""
    named = (seat for seat in reviewed_seats(game) if not is_nameless(game.players[seat].name))
    return tuple(seat for seat in named if seat not in game.computer_played)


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
