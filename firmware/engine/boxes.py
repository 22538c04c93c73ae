"""The boxes of a score card: the dice that each requires, and the points that it pays."""

from functools import cache

from firmware.engine.dice import Dice
from firmware.engine.value import Value


class Box(Value):
    """One line of the score card. It pays when the dice meet all of its conditions."""

    id: str
    name: str
    short_name: str
    typical: int  # a typical score here; used only to order choices
    face: int = 0  # an upper box counts this face alone
    alike: int = 0  # needs this many dice with the same face
    run: int = 0  # needs this many consecutive faces
    house: bool = False
    flush: bool = False
    points: int = 0  # a fixed score; if 0, the box pays the sum of the dice

    def __hash__(self) -> int:
        return hash(self.id)  # cheaper than hashing every field

    def pays(self, dice: Dice, one_colour: bool = False, joker: bool = False) -> int:
        if self.face:
            return self.face * dice.count(self.face)
        if joker or self._is_met(dice, one_colour):
            return self.points or sum(dice)
        return 0

    def _is_met(self, dice: Dice, one_colour: bool) -> bool:
        counts, run = _shape(tuple(sorted(dice)))
        return (
            counts[-1] >= self.alike
            and run >= self.run
            and (counts == (2, 3) or not self.house)
            and (one_colour or not self.flush)
        )


@cache
def _shape(dice: Dice) -> tuple[tuple[int, ...], int]:
    """The counts of the faces present, in ascending order, and the longest run's length."""
    faces = set(dice)
    runs = (n for low in faces for n in range(1, 6) if faces.issuperset(range(low, low + n)))
    return tuple(sorted(map(dice.count, faces))), max(runs)


UPPER_BOXES = (
    Box("ones", "Ones", "Ones", 2, face=1),
    Box("twos", "Twos", "Twos", 5, face=2),
    Box("threes", "Threes", "Threes", 9, face=3),
    Box("fours", "Fours", "Fours", 12, face=4),
    Box("fives", "Fives", "Fives", 16, face=5),
    Box("sixes", "Sixes", "Sixes", 19, face=6),
)
THREE_OF_A_KIND = Box("three-of-a-kind", "3 of a Kind", "3 Kind", 22, alike=3)
FOUR_OF_A_KIND = Box("four-of-a-kind", "4 of a Kind", "4 Kind", 13, alike=4)
FULL_HOUSE = Box("full-house", "Full House", "House", 22, house=True, points=25)
FLUSH = Box("flush", "Flush", "Flush", 24, flush=True, points=30)
SHORT_RUN = Box("short-run", "Short Run", "Short", 27, run=4, points=30)
LONG_RUN = Box("long-run", "Long Run", "Long", 32, run=5, points=40)
STRAIGHT = Box("straight", "Straight", "Straight", 32, run=5, points=40)
STRAIGHT_FLUSH = Box(
    "straight-flush", "Straight Flush", "St.Flush", 9, run=5, flush=True, points=60
)
YACHT = Box("yacht", "Yacht", "Yacht", 17, alike=5, points=50)
YAHTZEE = Box("yahtzee", "Yahtzee", "Yahtzee", 17, alike=5, points=50)
CHANCE = Box("chance", "Chance", "Chance", 22)
