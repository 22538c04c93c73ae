"""A box's typical score, estimated from its rules. The cursor ranks choices by it.

A game gives a box several chances, but seldom a player's whole attention. The estimate is the
mean of playing for that box alone, with the throws of two turns.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from operator import itemgetter

from firmware.engine.boxes import Box
from firmware.engine.dice import FACES, POSITIONS, Dice
from firmware.engine.rules.rule_set import Rules

TURNS = 2

# For each hold, by its index: a getter of the values of some other holds.
Neighbours = list[tuple[int, Callable[[list[float]], tuple[float, ...]]]]


def typical_score(rules: Rules, box: Box) -> int:
    mean = _mean(rules, box)
    if box.after:
        # The mean of a box that pays 1 is the chance that it pays.
        mean *= _mean(rules, replace(rules.box(box.after), payout=1, plus=0))
    return round(mean)


def _mean(rules: Rules, box: Box) -> float:
    # Every die is taken to be coloured like the first, so that their order does not matter.
    colours = rules.face_colours[0] if box.one_colour else ()
    nameless = replace(box, id="", name="", short_name="")  # games share boxes, so cache those
    return _estimate(nameless, colours, TURNS * rules.throws)


@lru_cache(maxsize=256)
def _estimate(box: Box, colours: tuple[str, ...], throws: int) -> float:
    rolls, one_more, one_fewer = _holds()
    values = [0.0] * len(one_more)
    values += [box.score(roll, colours and tuple(colours[f - 1] for f in roll)) for roll in rolls]
    for throw in range(throws):
        if throw:  # a roll is worth as much as its best hold
            for index, parts in one_fewer:
                values[index] = max(parts(values))
        for index, outcomes in one_more:
            values[index] = sum(outcomes(values)) / len(FACES)
    return values[0]


@cache
def _holds() -> tuple[list[Dice], Neighbours, Neighbours]:
    """The sorted rolls; the holds with one more die, largest first; and those with one fewer."""
    sizes = range(len(POSITIONS) + 1)
    holds = [hold for size in sizes for hold in combinations_with_replacement(FACES, size)]
    rolls = [hold for hold in holds if len(hold) == len(POSITIONS)]
    index = {hold: number for number, hold in enumerate(holds)}
    one_more: Neighbours = [
        (index[hold], itemgetter(*(index[tuple(sorted((*hold, face)))] for face in FACES)))
        for hold in reversed(holds[: -len(rolls)])
    ]
    one_fewer: Neighbours = [
        (number, itemgetter(number, *{index[hold[:i] + hold[i + 1 :]] for i in range(len(hold))}))
        for number, hold in enumerate(holds)
        if hold
    ]
    return rolls, one_more, one_fewer
