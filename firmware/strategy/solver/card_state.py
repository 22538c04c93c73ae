"""A card's state, split into an upper and a lower part.

The upper state is the open upper boxes and their total so far. The lower
state is the other open boxes, and whether the key box (see `Rules`) holds points.
"""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from firmware.engine import Box, Card, Rules
from firmware.engine.rules.table_size import live_totals, most_points, upper_scores
from firmware.strategy.solver.arrays import Numbers
from firmware.strategy.solver.scorings import Scoring


class UpperStates:
    """`after`, `bonus` and `reaches` have a row for each state and a column for each scoring.

    Totals from which no further tier can be reached have the same future, so they are one state:
    the settled one, whose total is that of the top tier. Other totals have the same future too,
    if no score tells them apart: with only Sixes open, needing 1 is like needing 6. Such twins
    keep their places in the tables, but only the first of them is solved.
    """

    def __init__(self, rules: Rules, scorings: Sequence[Scoring]) -> None:
        self.boxes = tuple(box for box in rules.boxes if box.face)
        self._top = max((at for at, _ in rules.upper_tiers), default=0)
        codes = (
            mask * (self._top + 1) + total
            for mask, totals in enumerate(live_totals(rules))
            for total in (*_set_bits(totals), self._top)
        )
        self._codes = np.fromiter(codes, np.intp)
        self.count = len(self._codes)
        self.mask, totals = np.divmod(self._codes, self._top + 1)
        self.totals = totals
        self.open_count = _count_bits(self.mask, len(self.boxes))
        self.settled = np.flatnonzero(totals == self._top)  # by mask
        self.first_twin = self._first_twins(rules)
        self.is_first_twin = self.first_twin == np.arange(self.count)
        reach = sum(most_points(box) * (self.mask >> n & 1) for n, box in enumerate(self.boxes))
        won = sure_bonus(rules, totals, reach)
        # For each state (columns), what each tier (rows) would add to the bonus already won.
        prizes = np.array([0, *(points for _, points in rules.upper_tiers)])
        self.prizes = np.maximum(prizes[:, None] - won, 0).astype(np.float32)

        self.after = np.empty((self.count, len(scorings)), np.int32)
        self.bonus = np.empty(self.after.shape, np.float32)
        self.reaches = np.empty(self.after.shape, bool)  # the lowest tier, with this scoring
        target = rules.upper_target
        for column, scoring in enumerate(scorings):
            bit = bits(self.boxes, [scoring.box])
            totals_after = np.minimum(totals + (scoring.points if bit else 0), self._top)
            self.after[:, column] = self._index(self.mask & ~bit, totals_after)
            self.reaches[:, column] = (totals < target) & (totals_after >= target)
            reach_after = reach - most_points(scoring.box) * (self.mask & bit > 0)
            self.bonus[:, column] = sure_bonus(rules, totals_after, reach_after) - won

    def of(self, card: Card) -> int:
        """The index of this card's state."""
        total = min(card.upper_total, self._top)
        return int(self._index(np.array(bits(self.boxes, card.open_boxes)), np.array(total)))

    def _index(self, masks: Numbers, totals: Numbers) -> Numbers:
        codes = masks * (self._top + 1) + totals
        found = self._codes.searchsorted(codes)
        return np.where(self._codes[found] == codes, self.first_twin[found], self.settled[masks])

    def _first_twins(self, rules: Rules) -> Numbers:
        sums = [np.array([0])]  # by mask: what its open boxes can add
        for box in self.boxes:
            sums += [np.unique(np.add.outer(some, [*upper_scores(box)])) for some in sums]
        too_low = np.zeros(self.count, np.intp)  # how many of those sums miss each tier
        for mask, possible in enumerate(sums):
            own = self.mask == mask
            for at, _ in rules.upper_tiers:
                too_low[own] += possible.searchsorted(at - self.totals[own])
        is_new = np.diff([self.mask, too_low], prepend=-1).any(axis=0)
        first: Numbers = np.flatnonzero(is_new)[is_new.cumsum() - 1]
        return first


class LowerStates:
    """A state's code has a bit for each open box, and above those one for the key box's points."""

    def __init__(self, rules: Rules, scorings: Sequence[Scoring]) -> None:
        key_box = rules.key_box
        boxes = tuple(box for box in rules.boxes if not box.face)
        # Saved tables number their states with the key box's bit on top.
        self.boxes = tuple(sorted(boxes, key=lambda box: box == key_box))
        paid_bit = 1 << len(boxes)
        masks = np.arange(paid_bit)
        if rules.in_order:
            masks = np.unique(
                [bits(self.boxes, boxes[filled:]) for filled in range(len(boxes) + 1)]
            )
        paid = masks[masks & bits(self.boxes, [key_box]) == 0] if key_box else masks[:0]
        self._codes: Numbers = np.append(masks, paid + paid_bit)
        self.count = len(self._codes)
        self.mask, self.paid = self._codes % paid_bit, self._codes >= paid_bit
        self.open_count = _count_bits(self.mask, len(boxes))
        self._index: Numbers = np.zeros(2 * paid_bit, np.int32)  # by code
        self._index[self._codes] = np.arange(self.count)
        self._kept = ~np.array([bits(self.boxes, [s.box]) for s in scorings], np.int32)
        pays = [s.box == key_box and s.points > 0 for s in scorings]
        self._added = np.array(pays, np.int32) * paid_bit

    def of(self, card: Card) -> int:
        """The index of this card's state."""
        paid_bit = card.key_box_paid << len(self.boxes)
        return int(self._index[bits(self.boxes, card.open_boxes) | paid_bit])

    def after(self, states: Numbers) -> Numbers:
        """The next state, with a row for each of these and a column for each scoring."""
        after: Numbers = self._index.take(self._codes[states, None] & self._kept | self._added)
        return after


def sure_bonus(rules: Rules, totals: Numbers, reach: Numbers | int) -> Numbers:
    """The upper bonus that cannot be lost, if the open boxes may add up to `reach`.

    That is the bonus won so far, unless a higher tier that pays less is within reach.
    """
    bonus = np.zeros_like(totals)
    for at, points in rules.upper_tiers:
        bonus[(totals >= at) | ((totals + reach >= at) & (points < bonus))] = points
    return bonus


def bits(boxes: Sequence[Box], chosen: Iterable[Box]) -> int:
    """A mask with a bit for each of `boxes` that is among the chosen."""
    ids = {box.id for box in chosen}
    return sum(1 << place for place, box in enumerate(boxes) if box.id in ids)


def _set_bits(number: int) -> Iterator[int]:
    return (place for place, digit in enumerate(reversed(f"{number:b}")) if digit == "1")


def _count_bits(masks: Numbers, width: int) -> Numbers:
    counts: Numbers = np.zeros(len(masks), np.int8)
    for place in range(width):
        counts += masks >> place & 1
    return counts
