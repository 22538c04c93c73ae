"""Scorings: the ways in which a turn can end, each a box and its points."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from firmware.engine import Box, Rules
from firmware.engine.dice import POSITIONS, Dice
from firmware.strategy.solver.arrays import Numbers, Values

_PLACES = 10 ** np.arange(len(POSITIONS))
_NODE_SHARE = 2 / 3  # with more of its parent's rows than this, a node costs more than it saves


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
        self.first_throw_differs = any(box.first_throw for box in rules.boxes)
        numbers: dict[Scoring, int] = {}
        dice = [tuple(roll) for roll in rolls.tolist()]
        _, plain, plain_of = np.unique(
            np.sort(rolls) @ _PLACES, return_index=True, return_inverse=True
        )

        def by_roll(box: Box, first_throw: bool) -> Numbers:
            # Most boxes ignore colours, and so the order of the dice.
            distinct = dice if box.one_colour else [dice[roll] for roll in plain]
            results = [_result(rules, box, roll, first_throw) for roll in distinct]
            number_of = {
                result: numbers.setdefault(Scoring(box, *result), len(numbers))
                for result in dict.fromkeys(results)
            }
            row = np.array([number_of[result] for result in results])
            return row if box.one_colour else row[plain_of]

        # Both lists are indexed by whether the throw is the turn's first.
        self._by_box_and_roll = [
            np.array([by_roll(box, bool(first)) for box in self.boxes])
            for first in range(1 + self.first_throw_differs)
        ]
        # In card order similar boxes are neighbours, which keeps the tree's nodes small.
        card_order = [*map(self.boxes.index, rules.boxes)]
        self._trees = [_branches(table[card_order]) for table in self._by_box_and_roll]
        self.all = tuple(numbers)
        self.steps, self.step_of, self.own_points = _steps(rules, self.all)

    def of(self, rolls: Numbers, first_throw: bool) -> Numbers:
        """The scoring of using each box (rows) for each of these rolls (columns)."""
        return self._by_box_and_roll[first_throw and self.first_throw_differs][:, rolls]

    def of_box(self, box: Box, first_throw: bool) -> Numbers:
        """The scoring of using this box for each roll."""
        table = self._by_box_and_roll[first_throw and self.first_throw_differs]
        scorings: Numbers = table[self.boxes.index(box)]
        return scorings

    def best(self, utility: NDArray[Any], out: NDArray[Any], first_throw: bool = False) -> None:
        """Write the utility of each roll's best scoring to `out`."""
        _maxima(self._trees[first_throw and self.first_throw_differs], utility, out)


class _Branch(NamedTuple):
    """Part of a tree that finds each roll's maximum over the boxes.

    A few boxes distinguish only a few kinds of roll, so the lower nodes have few rows to compute.
    """

    node: list["_Branch"]  # none for a single box, whose rows are those of the utility
    rows: Numbers  # the node's row for each row of its parent


def _branches(scorings: Numbers) -> list[_Branch]:
    """`scorings` has a row for each box, and a column for each kind of roll."""
    if len(scorings) == 1:
        return [_Branch([], scorings[0])]
    kinds, kind_of = np.unique(scorings, axis=1, return_inverse=True)
    needs_node = kinds.shape[1] < _NODE_SHARE * scorings.shape[1]
    halves = np.array_split(kinds if needs_node else scorings, 2)
    branches = [branch for half in halves for branch in _branches(half)]
    return [_Branch(branches, kind_of.ravel())] if needs_node else branches


def _maxima(
    branches: list[_Branch], utility: NDArray[Any], out: NDArray[Any] | None = None
) -> NDArray[Any]:
    if not branches:
        return utility
    first, *others = branches
    # The default mode would copy.
    best: NDArray[Any] = _maxima(first.node, utility).take(first.rows, axis=0, out=out, mode="clip")
    for node, rows in others:
        np.maximum(best, _maxima(node, utility).take(rows, axis=0), out=best)
    return best


def _result(rules: Rules, box: Box, dice: Dice, first_throw: bool) -> tuple[int, int, int]:
    """The fields of this roll's `Scoring`, after the box."""
    points = rules.points(box, dice, first_throw)
    if rules.joker_box and len(set(dice)) == 1:
        return points, dice[0], rules.points(box, dice, first_throw, joker=True)
    return points, 0, 0


def _steps(rules: Rules, scorings: Sequence[Scoring]) -> tuple[list[Scoring], Numbers, Values]:
    """The steps (see `Transitions`), jokers last; each scoring's step; and its points beyond it."""
    key_box = rules.key_box
    shared = [
        s if s.box.face or s.box.after or s.joker_face or s.box == key_box else Scoring(s.box, 0)
        for s in scorings
    ]
    steps = sorted(dict.fromkeys(shared), key=lambda step: step.joker_face)
    own = [scoring.points - step.points for scoring, step in zip(scorings, shared, strict=True)]
    numbers = {step: number for number, step in enumerate(steps)}
    return steps, np.array([numbers[step] for step in shared]), np.array(own, np.float32)
