"""Every hold that is really different, linked to those one die larger and one die smaller.

Dice with the same colours are interchangeable, which leaves 462 holds of white dice and 5,488 of
Super Yot's. They are numbered by size, so the holds of all five dice, the rolls, come last.
Arrays have a row for each hold and a column for each card: a step moves whole rows.
"""

from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firmware.engine import Rules
from firmware.engine.dice import FACES, POSITIONS
from firmware.strategy.arrays import Flags, Numbers, Values

# Larger holds come first, so that of equal moves a player takes the one that throws least.
HOLDS = tuple(frozenset(held) for size in (4, 3, 2, 1, 0) for held in combinations(POSITIONS, size))
IS_HELD = np.array([[position in held for position in POSITIONS] for held in HOLDS])

# A hold's code has a digit for each die: its face, or 0 if it is thrown.
_BASE = len(FACES) + 1
_PLACES = _BASE ** np.arange(len(POSITIONS))


@dataclass(frozen=True)
class _Link:
    """Joins each of a run of holds to one that has a die less."""

    holds: slice
    smaller: Numbers
    chance: Values  # that the next die to land turns the smaller hold into this one


class Holds:
    def __init__(self, rules: Rules) -> None:
        colours = rules.face_colours or ((),) * len(POSITIONS)
        self._alike = np.array([[one == other for one in colours] for other in colours])
        self._faces, self._of_code = _number(self._alike)
        self.count = len(self._faces)
        starts = np.searchsorted(np.count_nonzero(self._faces, axis=1), range(len(POSITIONS) + 2))
        sizes = [slice(start, end) for start, end in pairwise(starts.tolist())]
        self.rolls = sizes[-1]
        self._first_roll = int(starts[-2])
        self._larger = [(size, self._one_die_larger(size)) for size in reversed(sizes[:-1])]
        self._links = [link for size in sizes[1:] for link in self._one_die_smaller(size)]

    @property
    def roll_faces(self) -> Numbers:
        return self._faces[self.rolls]

    def roll_of(self, dice: Numbers) -> Numbers:
        """The place of each row of five faces among the rolls."""
        return self._of_code.take(dice @ _PLACES) - self._first_roll

    def holds_of(self, dice: Numbers) -> Numbers:
        """The number of each of `HOLDS` (rows) for each row of five faces (columns)."""
        codes: Numbers = (IS_HELD * _PLACES) @ dice.T
        return self._of_code[codes]

    def average(self, values: Values) -> None:
        """Give every hold the mean value of the rolls that it may become, in place."""
        for size, larger in self._larger:
            holds = values[size]
            np.add(values.take(larger[0], axis=0), values.take(larger[1], axis=0), out=holds)
            for rows in larger[2:]:
                holds += values.take(rows, axis=0)
            holds /= len(FACES)

    def maximise(self, values: NDArray[Any]) -> None:
        """Give every hold the highest value of any part of it, in place."""
        for link in self._links:
            holds = values[link.holds]
            np.maximum(holds, values.take(link.smaller, axis=0), out=holds)

    def throw(self, chances: Values) -> None:
        """Turn the chances of making each hold into those of each roll, in place."""
        for link in self._links:
            chances[link.holds] += chances.take(link.smaller, axis=0) * link.chance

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


def _number(alike: Flags) -> tuple[Numbers, Numbers]:
    """The faces of each different hold, and the number of the hold that each code stands for."""
    faces = np.arange(_BASE ** len(POSITIONS))[:, None] // _PLACES % _BASE
    for group in np.unique(alike, axis=0):
        faces[:, group] = np.sort(faces[:, group], axis=1)
    codes, of_code = np.unique(faces @ _PLACES, return_inverse=True)
    faces = faces[codes]
    # Within a size, those with most ways to lose a die come first, so a link needs no gaps.
    order = np.lexsort((-_different_dice(faces, alike).sum(axis=1), (faces > 0).sum(axis=1)))
    return faces[order], np.argsort(order)[of_code]


def _different_dice(faces: Numbers, alike: Flags) -> Flags:
    """Marks the held dice, leaving out any that is just like one to its left."""
    twins = (faces[:, :, None] == faces[:, None, :]) & np.tril(alike, -1)
    different: Flags = (faces > 0) & ~twins.any(axis=2)
    return different
