"""The two halves of a card's state, each with a table of what every outcome does to it.

The upper half is the open upper boxes and the points that their bonus still needs. The lower half
is the other open boxes, whether a joker would earn its bonus, and the bonus rolls left.
Tables have a row for each half and a column for each outcome.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np

from firmware.engine import Box, Card, Rules
from firmware.engine.dice import POSITIONS
from firmware.strategy.arrays import Flags, Numbers, Values
from firmware.strategy.outcomes import Outcome

_MOST_ALIKE = len(POSITIONS)


class UpperHalf:
    def __init__(self, rules: Rules, outcomes: Sequence[Outcome]) -> None:
        self._boxes = [box for box in rules.boxes if box.face]
        self._target = rules.upper_target
        masks = range(1 << len(self._boxes))
        halves = np.array([(mask, need) for mask in masks for need in self._needs(mask)])
        # A bonus that is won and one that is out of reach have the same future: both need 0.
        self._number = np.repeat(np.flatnonzero(halves[:, 1] == 0)[:, None], self._target + 1, 1)
        self._number[halves[:, 0], halves[:, 1]] = range(len(halves))
        mask, need = halves[:, :1], halves[:, 1:]

        self.count = len(halves)
        self.open_count = _count_bits(mask, self._boxes)
        self.settled: Numbers = self._number[halves[:, 0], 0]

        bit = np.array([_bits(self._boxes, [outcome.box]) for outcome in outcomes])
        points = np.array([outcome.points if outcome.box.face else 0 for outcome in outcomes])
        self.after: Numbers = self._number[mask & ~bit, np.maximum(need - points, 0)]
        allowed, bonus = mask & bit == bit, rules.upper_bonus * ((need > 0) & (points >= need))
        own = np.array([self._bit_of_face(outcome.joker_face) for outcome in outcomes])
        as_joker = allowed & ((mask & own == 0) | (bit == own))  # its own box first, if open
        self.gains = _gains(np.array([allowed, as_joker]), bonus)  # without and with jokers

    def of(self, card: Card) -> int:
        need = max(self._target - card.upper_total, 0)
        return int(self._number[_bits(self._boxes, card.open_boxes), need])

    def _needs(self, mask: int) -> list[int]:
        """What the bonus can still need, and get, when these boxes are open."""
        totals, most = {0}, 0
        for place, box in enumerate(self._boxes):
            if mask >> place & 1:
                most += box.face * _MOST_ALIKE
            else:
                totals = {total + box.face * n for total in totals for n in range(_MOST_ALIKE + 1)}
        return [0, *sorted(self._target - t for t in totals if 0 < self._target - t <= most)]

    def _bit_of_face(self, face: int) -> int:
        return _bits(self._boxes, [box for box in self._boxes if box.face == face])


class LowerHalf:
    def __init__(self, rules: Rules, outcomes: Sequence[Outcome]) -> None:
        self._boxes = [box for box in rules.boxes if not box.face]
        self._joker_box = rules.joker_box
        joker_bit = _bits(self._boxes, [rules.joker_box] if rules.joker_box else [])
        shape = (1 << len(self._boxes), 2, rules.bonus_rolls + 1)
        halves = np.array(
            [
                (mask, earns, rolls)
                for mask, earns, rolls in product(*map(range, shape))
                if not earns or joker_bit & ~mask
            ]
        )
        self._number = np.zeros(shape, np.intp)
        self._number[tuple(halves.T)] = range(len(halves))
        mask, earns, rolls = halves[:, :1], halves[:, 1:2], halves[:, 2:]

        self.count = len(halves)
        self.open_count = _count_bits(mask, self._boxes)
        self.bonus_rolls: Numbers = rolls[:, 0]
        self.spent: Numbers = self._number[mask, earns, np.maximum(rolls - 1, 0)][:, 0]
        self.settled: Numbers = self._number[mask, earns, 0][:, 0]
        self.has_joker: Numbers = np.sign(joker_bit & ~mask[:, 0])

        bit = np.array([_bits(self._boxes, [outcome.box]) for outcome in outcomes])
        points, face, joker_points = np.array([outcome[1:] for outcome in outcomes]).T
        is_joker = np.outer(self.has_joker, face) > 0
        is_stray = np.array(
            [outcome.box.face not in (0, outcome.joker_face) for outcome in outcomes]
        )
        allowed = (mask & bit == bit) & ~(is_joker & is_stray & (mask > 0))
        earns_after = earns | ((mask & bit & joker_bit > 0) & (points > 0))
        self.after: Numbers = self._number[mask & ~bit, earns_after, rolls]
        self.gains = _gains(
            allowed, np.where(is_joker, joker_points + rules.joker_bonus * earns, points)
        )

    def of(self, card: Card) -> int:
        earns = any(box is self._joker_box and points for box, points in card.entries)
        return int(self._number[_bits(self._boxes, card.open_boxes), int(earns), card.bonus_rolls])


def _bits(boxes: Sequence[Box], chosen: Sequence[Box]) -> int:
    return sum(1 << place for place, box in enumerate(boxes) if box in chosen)


def _count_bits(masks: Numbers, boxes: Sequence[Box]) -> Numbers:
    counts: Numbers = (masks >> np.arange(len(boxes)) & 1).sum(axis=1)
    return counts


def _gains(allowed: Flags, points: Numbers) -> Values:
    return np.where(allowed, points, -np.inf).astype(np.float32)
