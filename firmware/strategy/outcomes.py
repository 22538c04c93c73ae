"""The ways in which a turn can end: a box, and what it pays."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from firmware.engine import Box, Rules
from firmware.engine.dice import Dice
from firmware.strategy.arrays import Numbers


class Outcome(NamedTuple):
    box: Box
    points: int
    joker_face: int = 0  # set for five alike in a game with jokers, as the card then matters
    joker_points: int = 0


class Outcomes:
    """Thousands of pairs of a roll and a box come to only a hundred or two outcomes."""

    def __init__(self, rules: Rules, rolls: Numbers) -> None:
        # Of boxes that are worth the same, a player gives up the one that usually pays least.
        self.boxes = tuple(sorted(rules.boxes, key=lambda box: box.typical))
        kinds: dict[tuple[Dice, bool], int] = {}
        keys = ((tuple(sorted(dice)), rules.is_one_colour(dice)) for dice in rolls.tolist())
        self._kind_of_roll = np.array([kinds.setdefault(key, len(kinds)) for key in keys])
        numbers: dict[Outcome, int] = {}
        self._by_box_and_kind = np.array(
            [
                [numbers.setdefault(_outcome(rules, box, *kind), len(numbers)) for kind in kinds]
                for box in self.boxes
            ]
        )
        self.all = tuple(numbers)
        # In card order, boxes that look at the same things are neighbours.
        self._contest = _Contest(self._by_box_and_kind[[*map(self.boxes.index, rules.boxes)]])
        self._row_of_roll = self._contest.row_of_kind[self._kind_of_roll]

    def of(self, rolls: Numbers) -> Numbers:
        """The outcome of using each box (rows) for each of these rolls (columns)."""
        return self._by_box_and_kind[:, self._kind_of_roll[rolls]]

    def best(self, worth: NDArray[Any], out: NDArray[Any]) -> None:
        """Give each roll the worth of its best outcome."""
        winners = self._contest.winners(worth)
        winners.take(self._row_of_roll, axis=0, out=out, mode="clip")  # the default mode copies


class _Contest:
    """Finds the best of some boxes by halves, as a few boxes tell few kinds of roll apart."""

    def __init__(self, outcomes: Numbers) -> None:
        """`outcomes` has a row for each box and a column for each kind of roll."""
        self._halves: list[tuple[_Contest, Numbers]] = []
        self.row_of_kind: Numbers = outcomes[0]
        if len(outcomes) > 1:
            halves = [_Contest(half) for half in np.array_split(outcomes, 2)]
            rows = [half.row_of_kind for half in halves]
            pairs, row_of_kind = np.unique(rows, axis=1, return_inverse=True)
            self._halves = list(zip(halves, pairs, strict=True))
            self.row_of_kind = row_of_kind.ravel()

    def winners(self, worth: NDArray[Any]) -> NDArray[Any]:
        if not self._halves:
            return worth
        one, other = (half.winners(worth).take(rows, axis=0) for half, rows in self._halves)
        best: NDArray[Any] = np.maximum(one, other, out=one)
        return best


def _outcome(rules: Rules, box: Box, dice: Dice, one_colour: bool) -> Outcome:
    points = box.pays(dice, one_colour)
    if rules.joker_box and len(set(dice)) == 1:
        return Outcome(box, points, dice[0], box.pays(dice, one_colour, joker=True))
    return Outcome(box, points)
