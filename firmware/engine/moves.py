"""Everything that can happen in a game. Its rules, players and moves rebuild it exactly."""

from dataclasses import dataclass

from firmware.engine.dice import Dice
from firmware.engine.players import Level


@dataclass(frozen=True)
class ThrowForStart:
    throws: tuple[Dice, ...]  # five dice for each contender, in seat order


@dataclass(frozen=True)
class Hold:
    positions: frozenset[int]  # all that are held from now on, 1 to 5


@dataclass(frozen=True)
class Throw:
    faces: Dice  # for the dice that are not held, from left to right


@dataclass(frozen=True)
class Score:
    box: str


@dataclass(frozen=True)
class Switch:
    seat: int
    computer: bool
    level: Level = Level.MEDIUM


@dataclass(frozen=True)
class Hint:
    """The player asked the coach. It moves nothing, but it marks the score."""


Move = ThrowForStart | Hold | Throw | Score | Switch | Hint
