"""Why a move is good, or better than another. The coach picks one fact, and `ui.words` words it."""

from typing import NamedTuple

from firmware.engine import Box
from firmware.engine.value import Value


class Goal(NamedTuple):
    """What a hold is going for: dice that score in a box, unless the other fields ask more."""

    box: Box | None  # None for five alike, once the joker's box is filled
    at_least: int = 0  # dice that show an upper box's face
    high: bool = False  # as many points as can be had, in a box that is nearly sure to pay


class Entry(NamedTuple):
    """What a score would write on the card."""

    box: Box
    points: int


class Spare(NamedTuple):
    """The held dice that do nothing for a goal, and the box that they are for."""

    faces: tuple[int, ...]
    box: Box


class Compared(NamedTuple):
    """One figure, after the better move and after the other."""

    better: float
    other: float


class GoesFor(Value):
    goal: Goal
    chance_or_mean: float  # the chance of the goal, or the mean points of a high one
    colour: str | None = None  # of the held dice, if the goal needs one colour
    safe: Box | None = None  # pays as much as now, however the dice fall
    buys_roll: bool = False


class TwoWays(Value):
    """Each held die is for one of two boxes."""

    first: Box
    second: Box


class BetterAtGoal(Value):
    goal: Goal
    chance_or_mean: Compared
    colour: str | None = None
    spare: Spare | None = None


class FillsBox(Value):
    entry: Entry
    is_forced: bool


class WinsBonus(Value):
    entry: Entry
    bonus: int  # a joker's, and the upper one beyond any lower tier's


class BetterForBonus(Value):
    chance: Compared
    entry: Entry | None  # None for a hold
    face: int = 0  # that all the held dice show
    saved: Box | None = None  # the upper box that the other move fills


class BonusRollNotWorthIt(Value):
    entry: Entry
    price: int
    long_shot: Box | None  # what the roll is for, if it is likely to miss
    chance: float


class PaysMore(Value):
    entry: Entry
    other: Entry


class SavesBox(Value):
    """The better move scores no more now, but leaves open a box that is worth more later."""

    entry: Entry | None  # None for a hold
    saved: Box
    less_now: float
    more_later: float


class MorePointsNow(Value):
    entry: Entry | None  # None for a hold
    mean: Compared  # this turn's points, without the upper bonus


class BestOnAverage(Value):
    """The lead is made of many small things, and no one of them explains it."""


Reason = (
    GoesFor
    | TwoWays
    | BetterAtGoal
    | FillsBox
    | WinsBonus
    | BetterForBonus
    | BonusRollNotWorthIt
    | PaysMore
    | SavesBox
    | MorePointsNow
    | BestOnAverage
)
