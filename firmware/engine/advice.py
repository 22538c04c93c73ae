"""What the coach says, as plain data that a screen can read without loading the strategy."""

from dataclasses import dataclass
from decimal import Decimal

from firmware.engine.dice import Dice
from firmware.engine.moves import Hold, Score


@dataclass(frozen=True)
class Option:
    move: Hold | Score
    expected: float  # the points still to come, unused bonus rolls included


@dataclass(frozen=True)
class Advice:
    """The answer to a hint."""

    move: Hold | Score
    expected: float  # the final score
    runner_up: Hold | Score | None  # the best move that is really different, if there is one
    lead: float  # in points, over the runner-up


@dataclass(frozen=True)
class Outlook:
    expected: float  # the final score
    chance: float  # to win, from 0 to 1; a tie is shared


@dataclass(frozen=True)
class Mistake:
    turn: int
    throws: int  # made before the move
    dice: Dice
    made: Hold | Score
    better: Hold | Score
    cost: float  # in expected points


@dataclass(frozen=True)
class Review:
    """One seat's game. Its parts are in tenths, and par + luck + decisions is exactly the total."""

    seat: int
    total: int
    par: Decimal  # what perfect play averages
    luck: Decimal
    decisions: Decimal  # never above zero
    mistakes: tuple[Mistake, ...]  # the costliest first
