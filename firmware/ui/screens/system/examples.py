"""Dice that show what a box is for, worked out from the rules."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement, permutations

from firmware.engine import Box, Rules
from firmware.engine.dice import FACES, POSITIONS, Dice

MIDDLING_SUM = 19
ONE_COLOUR = ("any",) * len(POSITIONS)


@lru_cache(maxsize=1)
def examples(rules: Rules) -> dict[Box, Dice]:
    """For each box, dice that meet its conditions and little else.

    So three alike are not shown as five, nor a short run as a long one, nor a straight as a flush.
    """
    lower = [box for box in rules.boxes if not box.face]
    rolls = combinations_with_replacement(FACES, len(POSITIONS))
    met = {roll: sum(rules.points(box, roll) > 0 for box in lower) for roll in rolls}
    return {box: _example(rules, box, met) for box in rules.boxes}


def _example(rules: Rules, box: Box, boxes_met: dict[Dice, int]) -> Dice:
    def plainness(roll: Dice) -> tuple[int, ...]:
        # A top box shows three of its face or two, by turns, as any number will do.
        off_count = abs(roll.count(box.face) - (2 + box.face % 2)) if box.face else 0
        listed = box.dice.index(roll) if box.dice else 0
        return off_count, listed, boxes_met[roll], -len(set(roll)), abs(sum(roll) - MIDDLING_SUM)

    def colour_boxes_met(dice: Dice) -> int:
        return sum(rules.points(each, dice) > 0 for each in rules.boxes if each.one_colour)

    for roll in sorted((r for r in boxes_met if box.is_met(r, ONE_COLOUR)), key=plainness):
        if paying := [dice for dice in _orders(rules, roll) if rules.points(box, dice)]:
            return min(paying, key=colour_boxes_met)
    raise AssertionError(f"no dice score in {box.id}")  # such rules are refused as they are read


def _orders(rules: Rules, roll: Dice) -> Iterable[Dice]:
    """With like faces first; and then in every other order, if a die's place decides its colour."""
    grouped = tuple(sorted(roll, key=roll.count, reverse=True))
    return dict.fromkeys(permutations(grouped)) if len(set(rules.face_colours)) > 1 else [grouped]
