"""The moves. A game can be rebuilt exactly from its rules, players and list of moves."""

from firmware.engine.dice import Dice
from firmware.engine.players import Level
from firmware.engine.value import Value


class ThrowForStart(Value):
    throws: tuple[Dice, ...]  # five dice for each contender, in seat order


class Hold(Value):
    positions: frozenset[int]  # every die held from now on, 1 to 5


class Throw(Value):
    faces: Dice  # for the dice that are not held, from left to right


class Enter(Value):
    """Real dice, thrown on a table: the next throw, or all five as they lie after `throws`."""

    faces: Dice
    throws: int | None = None


class Score(Value):
    box: str


class Switch(Value):
    """Hands a seat to the computer or to a person."""

    seat: int
    computer: bool
    level: Level = Level.MEDIUM


class Leave(Value):
    """The others play on without this seat."""

    seat: int


class Hint(Value):
    """The player asked for a hint. The position is unchanged, but the score is flagged."""


Move = ThrowForStart | Hold | Throw | Enter | Score | Switch | Leave | Hint
