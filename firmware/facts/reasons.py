"""Why a move is good, or better than another. The coach picks one fact, and `ui.words` words it."""

from typing import Literal, NamedTuple

from firmware.engine import Box
from firmware.engine.value import Value

Plan = Literal["hold", "throw-all", "throw-again", "bonus-roll"]  # the last two: instead of a score


class Goal(NamedTuple):
    """What a hold is going for: dice that score in a box, unless the other fields ask more."""

    box: Box | None  # None for a joker
    at_least: int = 0  # dice that show an upper box's face
    high: bool = False  # as many points as can be had, in a box that is nearly sure to pay


class Entry(NamedTuple):
    """What a score would write on the card."""

    box: Box
    points: int
    face_count: int  # the dice that show an upper box's face


class Compared(NamedTuple):
    """One figure, after the better move and after the move that was made."""

    better: float
    made: float


class GoesFor(Value):
    goal: Goal
    chance_or_mean: float  # the chance of the goal, or the mean points of a high one
    plan: Plan
    safe: Box | None  # pays as much as now, however the dice fall


class FillsBox(Value):
    entry: Entry
    rank: Literal["only", "top", "other"]  # among the boxes that the dice may go in


class WinsBonus(Value):
    entry: Entry
    bonus: int  # beyond any lower tier's


class BonusChanceRises(Value):
    entry: Entry
    before: float  # the turn
    after: float


class BonusChanceFalls(Value):
    chance: Compared
    made: Entry | None  # None for a hold
    better: Entry | Goal | None = None


class BetterAtGoal(Value):
    goal: Goal
    chance_or_mean: Compared


class BonusRollNotWorthIt(Value):
    price: int
    goal: Goal
    chance_or_mean: float


class PaysMore(Value):
    better: Entry
    made: Entry


class SavesBox(Value):
    """The better move scores no more now, but leaves open a box that is worth more later."""

    better: Entry | None  # None for a throw
    saved: Box
    less_now: float
    more_later: float


class MorePointsNow(Value):
    better: Entry | Goal
    mean: Compared  # this turn's points, without the upper bonus


class MorePointsLater(Value):
    box: Box  # that the better move is likelier to fill
    at_once: bool  # the better move is to score there
    more_later: float


Description = GoesFor | FillsBox | WinsBonus | BonusChanceRises  # of one move
Comparison = (  # of the better move with the move that was made
    BonusChanceFalls
    | BetterAtGoal
    | BonusRollNotWorthIt
    | PaysMore
    | SavesBox
    | MorePointsNow
    | MorePointsLater
)
