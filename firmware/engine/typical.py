"""A box's typical score, estimated from its rules. The cursor ranks choices by it."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement

from firmware.engine.boxes import Box
from firmware.engine.dice import FACES, Dice
from firmware.engine.rules import Rules

TRIES = 3


def typical_score(rules: Rules, box: Box) -> int:
    points = [rules.points(box, roll) for roll in combinations_with_replacement(FACES, 5)]
    return _typical(tuple(points), rules.throws)


@cache
def _typical(points: tuple[int, ...], throws: int) -> int:
    value = 0.0
    for _ in range(TRIES):
        value = _turn_value([max(value, paid) for paid in points], throws)
    return round(value)


def _turn_value(worth: Sequence[float], throws: int) -> float:
    holds: list[Dice] = [h for n in range(6) for h in combinations_with_replacement(FACES, n)]
    value: dict[Dice, float] = dict(zip(holds[210:], worth, strict=True))
    for throw in range(throws):
        if throw:
            for h in holds[1:]:
                value[h] = max(value[h], *(value[h[:i] + h[i + 1 :]] for i in range(len(h))))
        for h in holds[209::-1]:
            value[h] = sum(value[tuple(sorted((*h, face)))] for face in FACES) / 6
    return value[()]
