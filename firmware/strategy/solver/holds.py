"""All distinct holds, each linked to the holds with one die more and one die fewer.

Dice with the same colours are interchangeable, which leaves 462 holds of white dice and at most
16,807. Holds are indexed by size, so the rolls (holds of all five dice) come last.
Arrays have a row for each hold and a column for each card, so operations work on whole rows.
"""

from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firmware.engine import Rules
from firmware.engine.dice import FACES, POSITIONS
from firmware.strategy.solver.arrays import Flags, Numbers, Values

# Larger holds come first, so that ties go to the move that throws the fewest dice.
HOLDS = tuple(frozenset(held) for size in (4, 3, 2, 1, 0) for held in combinations(POSITIONS, size))
IS_HELD = np.array([[position in held for position in POSITIONS] for held in HOLDS])

# A hold's code has a digit for each die: its face, or 0 if it is thrown.
_BASE = len(FACES) + 1
_PLACES = _BASE ** np.arange(len(POSITIONS))


@dataclass(frozen=True)
class _Link:
    """Maps each hold in a slice to a hold with one die fewer."""

    holds: slice
    smaller: Numbers
    chance: Values  # that the next die to land turns the smaller hold into this one


class Holds:
    def __init__(self, rules: Rules) -> None:
        colours_count = rules.face_colours and any(box.one_colour for box in rules.boxes)
        colours = rules.face_colours if colours_count else ((),) * len(POSITIONS)
        self._alike = np.array([[one == other for one in colours] for other in colours])
        self._faces, self._of_code = _number(self._alike)
        self.count = len(self._faces)
        starts = np.searchsorted(np.count_nonzero(self._faces, axis=1), range(len(POSITIONS) + 2))
        sizes = [slice(start, end) for start, end in pairwise(starts.tolist())]
        self.rolls = sizes[-1]
        self._first_roll = int(starts[-2])
        self._larger = [(size, self._one_die_larger(size)) for size in reversed(sizes[:-1])]
        self._from_nothing = self._needed_for_first_throw()
        self._links = [link for size in sizes[1:] for link in self._one_die_smaller(size)]
        ordered_rolls = np.bincount(self._of_code)[self.rolls]
        self.roll_chances = (ordered_rolls / ordered_rolls.sum()).astype(np.float32)

    @property
    def roll_faces(self) -> Numbers:
        return self._faces[self.rolls]

    def roll_of(self, dice: Numbers) -> Numbers:
        """The roll index of each row of five faces."""
        return self._of_code.take(dice @ _PLACES) - self._first_roll

    def holds_of(self, dice: Numbers) -> Numbers:
        """The hold index of each of `HOLDS` (rows) for each row of five faces (columns)."""
        codes: Numbers = (IS_HELD * _PLACES) @ dice.T
        return self._of_code[codes]

    def average(self, values: Values) -> None:
        """Set each hold to the mean value of the rolls that it can become, in place."""
        for size, larger in self._larger:
            _mean_of_rows(values, larger, out=values[size])

    def first_throw(self, values: Values) -> Values:
        """The mean value of all rolls. Unlike `average`, it skips holds that this does not need."""
        for larger in self._from_nothing:
            values = _mean_of_rows(values, larger)
        mean: Values = values[0]
        return mean

    def maximise(self, values: NDArray[Any]) -> None:
        """Set each hold to the maximum value over its subsets, in place."""
        for link in self._links:
            holds = values[link.holds]
            np.maximum(holds, values.take(link.smaller, axis=0), out=holds)

    def throw(self, chances: Values) -> None:
        """Convert the probabilities of holds to those of the resulting rolls, in place."""
        for link in self._links:
            chances[link.holds] += chances.take(link.smaller, axis=0) * link.chance

    def _needed_for_first_throw(self) -> list[Numbers]:
        """Like `_larger`, but each size has only the holds needed, numbered from 0."""
        needed, stages = np.array([0]), []
        for size, larger in reversed(self._larger):
            rows = larger[:, needed - size.start]
            needed = np.unique(rows)
            stages.append(rows if size.stop == self._first_roll else needed.searchsorted(rows))
        return stages[::-1]

    def _one_die_larger(self, size: slice) -> Numbers:
        faces = self._faces[size]
        free_place = _PLACES[faces.argmin(axis=1)]
        codes: Numbers = faces @ _PLACES + np.outer(FACES, free_place)
        return self._of_code[codes]

    def _one_die_smaller(self, size: slice) -> list[_Link]:
        faces = self._faces[size]
        different = _different_dice(faces, self._alike)
        links = []
        for rank in range(different.sum(axis=1).max()):
            rows, dice = np.nonzero(different & (different.cumsum(axis=1) == rank + 1))
            rest = faces[rows] * (np.arange(len(POSITIONS)) != dice[:, None])
            free = rest == 0
            chance = (free & self._alike[dice]).sum(axis=1) / free.sum(axis=1) / len(FACES)
            holds = slice(size.start, size.start + len(rows))
            smaller = self._of_code[rest @ _PLACES]
            links.append(_Link(holds, smaller, chance[:, None].astype(np.float32)))
        return links


def _mean_of_rows(values: Values, rows: Numbers, out: Values | None = None) -> Values:
    """The mean of the values in each column of `rows`, which has a row for each face."""
    total = values.take(rows[0], axis=0)
    for more in rows[1:]:
        total += values.take(more, axis=0)
    mean: Values = np.divide(total, len(FACES), out=total if out is None else out)
    return mean


def _number(alike: Flags) -> tuple[Numbers, Numbers]:
    """The faces of each distinct hold, and the hold index for each code."""
    faces = np.arange(_BASE ** len(POSITIONS))[:, None] // _PLACES % _BASE
    for group in np.unique(alike, axis=0):
        faces[:, group] = np.sort(faces[:, group], axis=1)
    codes, of_code = np.unique(faces @ _PLACES, return_inverse=True)
    faces = faces[codes]
    # Within a size, holds with the most sub-holds come first, so that each link is a slice.
    order = np.lexsort((-_different_dice(faces, alike).sum(axis=1), (faces > 0).sum(axis=1)))
    return faces[order], np.argsort(order)[of_code]


def _different_dice(faces: Numbers, alike: Flags) -> Flags:
    """A mask of the held dice, without any that is interchangeable with one to its left."""
    twins = (faces[:, :, None] == faces[:, None, :]) & np.tril(alike, -1)
    different: Flags = (faces > 0) & ~twins.any(axis=2)
    return different
