"""Scorings: the ways in which a turn can end, each a box and its points."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from firmware.engine import Box, Rules
from firmware.engine.dice import Dice
from firmware.strategy.arrays import Numbers


class Scoring(NamedTuple):
    box: Box
    points: int
    joker_face: int = 0  # set for five alike in a game with jokers, whose points depend on the card
    joker_points: int = 0


class Scorings:
    """Maps thousands of (roll, box) pairs to one or two hundred distinct scorings."""

    def __init__(self, rules: Rules, rolls: Numbers) -> None:
        # Sorted so that ties go to the box that usually pays least.
        self.boxes = tuple(sorted(rules.boxes, key=lambda box: box.typical))
        kinds: dict[tuple[Dice, bool], int] = {}
        keys = ((tuple(sorted(dice)), rules.is_one_colour(dice)) for dice in rolls.tolist())
        self._kind_of_roll = np.array([kinds.setdefault(key, len(kinds)) for key in keys])
        numbers: dict[Scoring, int] = {}
        self._by_box_and_kind = np.array(
            [
                [numbers.setdefault(_scoring(rules, box, *kind), len(numbers)) for kind in kinds]
                for box in self.boxes
            ]
        )
        self.all = tuple(numbers)
        # In card order similar boxes are neighbours, which keeps the tree's nodes small.
        self._max_tree = MaxTree(self._by_box_and_kind[[*map(self.boxes.index, rules.boxes)]])
        self._row_of_roll = self._max_tree.row_of_kind[self._kind_of_roll]

    def of(self, rolls: Numbers) -> Numbers:
        """The scoring of using each box (rows) for each of these rolls (columns)."""
        return self._by_box_and_kind[:, self._kind_of_roll[rolls]]

    def best(self, utility: NDArray[Any], out: NDArray[Any]) -> None:
        """Write the utility of each roll's best scoring to `out`."""
        maxima = self._max_tree.maxima(utility)
        maxima.take(self._row_of_roll, axis=0, out=out, mode="clip")  # the default mode copies


class MaxTree:
    """A binary tree that finds each roll's maximum over the boxes.

    A few boxes distinguish only a few kinds of roll, so the lower nodes have few rows to compute.
    """

    def __init__(self, scorings: Numbers) -> None:
        """`scorings` has a row for each box and a column for each kind of roll."""
        self._children: list[tuple[MaxTree, Numbers]] = []
        self.row_of_kind: Numbers = scorings[0]
        if len(scorings) > 1:
            children = [MaxTree(child) for child in np.array_split(scorings, 2)]
            rows = [child.row_of_kind for child in children]
            pairs, row_of_kind = np.unique(rows, axis=1, return_inverse=True)
            self._children = list(zip(children, pairs, strict=True))
            self.row_of_kind = row_of_kind.ravel()

    def maxima(self, utility: NDArray[Any]) -> NDArray[Any]:
        if not self._children:
            return utility
        one, other = (child.maxima(utility).take(rows, axis=0) for child, rows in self._children)
        best: NDArray[Any] = np.maximum(one, other, out=one)
        return best


def _scoring(rules: Rules, box: Box, dice: Dice, one_colour: bool) -> Scoring:
    points = box.pays(dice, one_colour)
    if rules.joker_box and len(set(dice)) == 1:
        return Scoring(box, points, dice[0], box.pays(dice, one_colour, joker=True))
    return Scoring(box, points)
