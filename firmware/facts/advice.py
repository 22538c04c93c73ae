"""The coach's results, as plain data that screens can use without importing the strategy."""

from decimal import Decimal

from firmware.engine.dice import Dice
from firmware.engine.moves import Hold, Score
from firmware.engine.value import Value
from firmware.facts.reasons import Reason as Reason


class Option(Value):
    """A legal move and its value."""

    move: Hold | Score
    expected: float  # the points still to come, unused bonus rolls included


class Advice(Value):
    """The best move, given as a hint."""

    move: Hold | Score
    expected: float  # the final total, with any head start
    why: Reason


class Outlook(Value):
    """One player's prospects, if everyone plays perfectly from now on."""

    expected: float  # the final total, with any head start
    chance: float  # to win, from 0 to 1; a tie is shared
    bonus_chance: float | None  # of the upper bonus's lowest tier; None in a game without one


class Mistake(Value):
    turn: int
    throws: int  # made before the move
    dice: Dice
    made: Hold | Score
    better: Hold | Score
    cost: float  # in expected points
    index: int  # of the throw or score in `Game.moves`; the moves before it lead to the position
    why: Reason  # for the better move


class Review(Value):
    """One player's game, in points to one decimal. par + luck + decisions equals the total."""

    seat: int
    total: int  # without a head start
    par: Decimal  # what perfect play averages
    luck: Decimal
    decisions: Decimal  # minus the cost of all the player's moves
    mistakes: tuple[Mistake, ...]  # the costliest first
