"""A box of the score card: the dice that it requires, and the points that it pays."""

from functools import cache
from typing import Literal

from firmware.engine.dice import POSITIONS, Dice
from firmware.engine.value import Value

Translations = tuple[tuple[str, str, str], ...]  # each a key, a language and its text
Payout = int | Literal["sum", "groups"]


class Box(Value):
    """One line of the score card. It pays when the dice meet all of its conditions."""

    id: str
    name: str
    short_name: str
    typical: int = 0  # a typical score here; used only to order choices
    face: int = 0  # an upper box pays the sum of this face, and has no other condition
    groups: tuple[int, ...] = ()  # so many dice alike, for each group; the largest first
    same_face: bool = False  # whether the groups may share a face
    run: int = 0  # needs this many consecutive faces
    dice: tuple[Dice, ...] = ()  # needs one of these rolls, each sorted
    one_colour: bool = False  # of the groups' dice, or of all five if there are no groups
    payout: Payout = "sum"
    plus: int = 0  # added whenever the box pays
    first_throw: int = 0  # added when it pays for a turn's first throw
    after: str = ""  # the id of a box that must hold points before this one pays
    translations: Translations = ()

    def __hash__(self) -> int:
        return hash(self.id)  # cheaper than hashing every field

    def score(
        self, dice: Dice, colours: tuple[str, ...], first_throw: bool = False, joker: bool = False
    ) -> int:
        """The points for dice of these colours (none if white). A joker meets every condition."""
        counted = self._counted(dice, colours, joker)
        if not counted:
            return 0
        points = self.payout if isinstance(self.payout, int) else counted
        return points + self.plus + self.first_throw * first_throw

    @property
    def needs_five(self) -> bool:
        """Whether it takes all five dice to meet its condition."""
        return len(POSITIONS) in (self.run, sum(self.groups)) or bool(self.dice) or self.flush

    def is_met(self, dice: Dice, colours: tuple[str, ...]) -> bool:
        return self._counted(dice, colours, joker=False) > 0

    def _counted(self, dice: Dice, colours: tuple[str, ...], joker: bool) -> int:
        """The sum of the dice that count here, or 0 if a condition fails."""
        if self.face:
            return self.face * dice.count(self.face)
        if joker:
            return dice[0] * sum(self.groups) if self.payout == "groups" else sum(dice)
        roll = tuple(sorted(dice))
        if (self.dice and roll not in self.dice) or (self.run and _longest_run(roll) < self.run):
            return 0
        if not self.groups:
            return 0 if self.one_colour and len(set(colours)) != 1 else sum(dice)
        if self.one_colour:
            pools = (_of_colour(dice, colours, colour) for colour in set(colours))
            grouped = max((_group_sum(p, self.groups, self.same_face) for p in pools), default=0)
        else:
            grouped = _group_sum(roll, self.groups, self.same_face)
        return grouped if self.payout == "groups" or not grouped else sum(dice)

    # The first release described a box in these terms, and programs may still use them.

    def pays(self, dice: Dice, one_colour: bool = False, joker: bool = False) -> int:
        return self.score(dice, ("any",) * len(dice) if one_colour else (), joker=joker)

    @property
    def alike(self) -> int:
        return self.groups[0] if len(self.groups) == 1 else 0

    @property
    def house(self) -> bool:
        return self.groups == (3, 2)

    @property
    def flush(self) -> bool:
        return self.one_colour and not self.groups

    @property
    def points(self) -> int:
        """The fixed payout, or 0 if it depends on the dice."""
        return self.payout if isinstance(self.payout, int) else 0


def _of_colour(dice: Dice, colours: tuple[str, ...], wanted: str) -> Dice:
    return tuple(sorted(die for die, colour in zip(dice, colours, strict=True) if colour == wanted))


@cache
def _longest_run(roll: Dice) -> int:
    longest = length = 0
    for face in range(1, 7):
        length = length + 1 if face in roll else 0
        longest = max(longest, length)
    return longest


@cache
def _group_sum(pool: Dice, groups: tuple[int, ...], same_face: bool) -> int:
    """The highest sum of dice from the sorted pool that make the groups, or 0 if none do."""
    size, others = groups[0], groups[1:]
    best = 0
    for face in set(pool):
        count = pool.count(face)
        if count < size:
            continue
        start = pool.index(face)
        left = pool[:start] + pool[start + (size if same_face else count) :]
        rest = _group_sum(left, others, same_face) if others else 0
        if rest or not others:
            best = max(best, face * size + rest)
    return best
