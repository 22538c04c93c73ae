"""A card's state, split into an upper and a lower part, each with its transition tables.

The upper state is the open upper boxes and the points still needed for their bonus. The lower
state is the other open boxes, whether a joker would earn its bonus, and the bonus rolls left.
The tables `after` and `gains` have a row for each state and a column for each scoring.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np

from firmware.engine import Box, Card, Rules
from firmware.engine.dice import POSITIONS
from firmware.strategy.arrays import Flags, Numbers, Values
from firmware.strategy.scorings import Scoring

_DICE_COUNT = len(POSITIONS)


class UpperStates:
    def __init__(self, rules: Rules, scorings: Sequence[Scoring]) -> None:
        self._boxes = [box for box in rules.boxes if box.face]
        self._target = rules.upper_target
        masks = range(1 << len(self._boxes))
        states = np.array([(mask, need) for mask in masks for need in self._needs(mask)])
        # A bonus that is won and one that is out of reach have the same future: both need 0.
        self._number = np.repeat(np.flatnonzero(states[:, 1] == 0)[:, None], self._target + 1, 1)
        self._number[states[:, 0], states[:, 1]] = range(len(states))
        mask, need = states[:, :1], states[:, 1:]

        self.count = len(states)
        self.open_count = _count_bits(mask, self._boxes)
        self.without_bonuses: Numbers = self._number[states[:, 0], 0]

        bit = np.array([_bits(self._boxes, [scoring.box]) for scoring in scorings])
        points = np.array([scoring.points if scoring.box.face else 0 for scoring in scorings])
        self.after: Numbers = self._number[mask & ~bit, np.maximum(need - points, 0)]
        allowed, bonus = mask & bit == bit, rules.upper_bonus * ((need > 0) & (points >= need))
        own = np.array([self._bit_of_face(scoring.joker_face) for scoring in scorings])
        as_joker = allowed & ((mask & own == 0) | (bit == own))  # its upper box first, if open
        self.gains = _gains(np.array([allowed, as_joker]), bonus)  # without and with jokers

    def of(self, card: Card) -> int:
        """The index of this card's state."""
        need = max(self._target - card.upper_total, 0)
        return int(self._number[_bits(self._boxes, card.open_boxes), need])

    def _needs(self, mask: int) -> list[int]:
        """The points that the bonus may still need with these boxes open, if within reach."""
        totals, most = {0}, 0
        for place, box in enumerate(self._boxes):
            if mask >> place & 1:
                most += box.face * _DICE_COUNT
            else:
                totals = {total + box.face * n for total in totals for n in range(_DICE_COUNT + 1)}
        return [0, *sorted(self._target - t for t in totals if 0 < self._target - t <= most)]

    def _bit_of_face(self, face: int) -> int:
        return _bits(self._boxes, [box for box in self._boxes if box.face == face])


class LowerStates:
    def __init__(self, rules: Rules, scorings: Sequence[Scoring]) -> None:
        self._boxes = [box for box in rules.boxes if not box.face]
        self._joker_box = rules.joker_box
        joker_bit = _bits(self._boxes, [rules.joker_box] if rules.joker_box else [])
        shape = (1 << len(self._boxes), 2, rules.bonus_rolls + 1)
        states = np.array(
            [
                (mask, earns, rolls)
                for mask, earns, rolls in product(*map(range, shape))
                if not earns or joker_bit & ~mask
            ]
        )
        self._number = np.zeros(shape, np.intp)
        self._number[tuple(states.T)] = range(len(states))
        mask, earns, rolls = states[:, :1], states[:, 1:2], states[:, 2:]

        self.count = len(states)
        self.open_count = _count_bits(mask, self._boxes)
        self.bonus_rolls: Numbers = rolls[:, 0]
        self.spent: Numbers = self._number[mask, earns, np.maximum(rolls - 1, 0)][:, 0]
        self.without_bonuses: Numbers = self._number[mask, earns, 0][:, 0]
        self.has_joker: Numbers = np.sign(joker_bit & ~mask[:, 0])

        bit = np.array([_bits(self._boxes, [scoring.box]) for scoring in scorings])
        points, face, joker_points = np.array([scoring[1:] for scoring in scorings]).T
        is_joker = np.outer(self.has_joker, face) > 0
        is_other_upper_box = np.array(
            [scoring.box.face not in (0, scoring.joker_face) for scoring in scorings]
        )
        allowed = (mask & bit == bit) & ~(is_joker & is_other_upper_box & (mask > 0))
        earns_after = earns | ((mask & bit & joker_bit > 0) & (points > 0))
        self.after: Numbers = self._number[mask & ~bit, earns_after, rolls]
        self.gains = _gains(
            allowed, np.where(is_joker, joker_points + rules.joker_bonus * earns, points)
        )

    def of(self, card: Card) -> int:
        """The index of this card's state."""
        earns = any(box == self._joker_box and points for box, points in card.entries)
        return int(self._number[_bits(self._boxes, card.open_boxes), int(earns), card.bonus_rolls])


def _bits(boxes: Sequence[Box], chosen: Sequence[Box]) -> int:
    ids = {box.id for box in chosen}
    return sum(1 << place for place, box in enumerate(boxes) if box.id in ids)


def _count_bits(masks: Numbers, boxes: Sequence[Box]) -> Numbers:
    counts: Numbers = (masks >> np.arange(len(boxes)) & 1).sum(axis=1)
    return counts


def _gains(allowed: Flags, points: Numbers) -> Values:
    return np.where(allowed, points, -np.inf).astype(np.float32)
