"""A rule set as arrays: its holds, its scorings, and the states that a card can be in."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firmware.engine import Card, Rules
from firmware.engine.dice import FACES
from firmware.engine.rules.table_size import most_points
from firmware.strategy.solver.arrays import (
    Flags,
    Numbers,
    ProgressCallback,
    Values,
    no_progress,
)
from firmware.strategy.solver.card_state import LowerStates, UpperStates, bits, sure_bonus
from firmware.strategy.solver.holds import Holds
from firmware.strategy.solver.memory import keep_freed_memory
from firmware.strategy.solver.scorings import Scoring, Scorings
from firmware.strategy.solver.transitions import Transitions

_BLOCK_FLOATS = 240_000  # block size (holds x cards), chosen to fit the CPU's cache
_SWEEP_FLOATS = 720_000  # larger, so that threads seldom wait for the GIL between NumPy's calls
_NOT_ALLOWED = np.float32(-np.inf)
_SCAN = 1 << 19  # states searched at a time, so that a list of indices stays small


class Model:
    """A state's index counts bonus rolls first, then the lower state, then the upper state."""

    def __init__(self, rules: Rules) -> None:
        keep_freed_memory()
        self.rules = rules
        self.holds = Holds(rules)
        self.scorings = Scorings(rules, self.holds.roll_faces)
        steps = self.scorings.steps
        self.upper = UpperStates(rules, steps)
        self.lower = LowerStates(rules, steps)
        self._per_bonus_roll = self.lower.count * self.upper.count
        self.count = self._per_bonus_roll * (rules.bonus_rolls + 1)
        self.block = max(_BLOCK_FLOATS // self.holds.count // 64, 1) * 64
        lower_counts = np.tile(self.lower.open_count, rules.bonus_rolls + 1)
        self.open_count = np.add.outer(lower_counts, self.upper.open_count).ravel()
        self.start = self.state(Card.blank(rules))

        boxes = self.lower.boxes + self.upper.boxes
        self._bit = np.array([bits(boxes, [step.box]) for step in steps])
        self._card_bits = np.array([bits(boxes, [box]) for box in rules.boxes])
        self._waits = np.array([bool(step.box.after) for step in steps])
        # Until the key box has paid, a box with an `after` takes its step for 0 points.
        self._unpaid_steps = np.array(
            [steps.index(Scoring(s.box, 0) if s.box.after and s.box.face else s) for s in steps]
        )
        self._joker_bit = bits(boxes, [rules.joker_box] if rules.joker_box else [])
        self._face_bits = np.array(
            [bits(boxes, [box for box in boxes if box.face == face]) for face in (0, *FACES)]
        )
        self._points, self._joker_points = np.array(
            [(step.points, step.joker_points) for step in steps], np.float32
        ).T.copy()
        faces = [step.joker_face for step in steps if step.joker_face]
        self._jokers, self._joker_faces = slice(len(steps) - len(faces), None), np.array(faces)
        self._step_of, self._own_points = self.scorings.step_of, self.scorings.own_points
        if rules.bonus_rolls:
            self._step_of = np.append(self._step_of, self._step_of + len(steps))
            self._own_points = np.tile(self._own_points, 2)
        floats_per_card = self.holds.count + len(self._step_of) + 2 * len(steps)
        # An odd multiple of 16, as rows of a whole number of pages compete for the same cache sets.
        self.sweep_block = (_SWEEP_FLOATS // floats_per_card // 16 | 1) * 16

    def state(self, card: Card) -> int:
        lower = card.bonus_rolls * self.lower.count + self.lower.of(card)
        return lower * self.upper.count + self.upper.of(card)

    def split(self, states: Numbers) -> tuple[Numbers, Numbers]:
        """The lower and the upper part of these states."""
        lower, upper = np.divmod(states % self._per_bonus_roll, self.upper.count)
        return lower, upper

    def blocks(self, states: Numbers, size: int = 0) -> Iterator[Numbers]:
        size = size or self.block
        return (states[start : start + size] for start in range(0, len(states), size))

    def backwards(
        self,
        progress: ProgressCallback = no_progress,
        among: Numbers | None = None,
        size: int = 0,
        uppers: Flags | None = None,
    ) -> Iterator[Numbers]:
        """States in blocks: fewest open boxes first, and no full cards.

        All of them, or those `among` some, or those whose upper state is flagged in `uppers`.
        """
        counts = self.open_count if among is None else self.open_count[among]
        done, total = 0, int(np.count_nonzero(counts))
        for open_boxes in range(1, len(self.rules.boxes) + 1):
            for start in range(0, len(counts), _SCAN):
                found = start + np.flatnonzero(counts[start : start + _SCAN] == open_boxes)
                states = found if among is None else among[found]
                if uppers is not None:
                    states = states[uppers[states % self.upper.count]]
                done += len(found) - len(states)
                for block in self.blocks(states, size or self.sweep_block):
                    yield block
                    done += len(block)
                    progress(done / total)

    def copy_to_twins(self, table: NDArray[Any]) -> None:
        """Give each state the entry of its first twin (see `UpperStates`)."""
        by_upper, twins = table.reshape(-1, self.upper.count), ~self.upper.is_first_twin
        by_upper[:, twins] = by_upper[:, self.upper.first_twin[twins]]

    def bonus_roll_points(self, states: Numbers) -> Numbers:
        """The points that the bonus rolls would score if none were used."""
        return states // self._per_bonus_roll * self.rules.bonus_roll_points

    def transitions(self, states: Numbers) -> Transitions:
        lower, upper = self.split(states)
        rolls = (states // self._per_bonus_roll)[:, None]
        # Neighbouring states mostly differ only in their upper total, so they share these points.
        cards = lower << len(self.upper.boxes) | self.upper.mask[upper]
        is_new = np.ones(len(cards), bool)
        is_new[1:] = cards[1:] != cards[:-1]
        card_of = is_new.cumsum() - 1
        gains = self._box_points(lower[is_new], upper[is_new]).take(card_of, axis=0)
        gains += self.upper_steps(self.upper.bonus, lower, upper)
        after = (self.lower.after(lower[is_new]) * self.upper.count).take(card_of, axis=0)
        after += self.upper_steps(self.upper.after, lower, upper)
        if self.rules.bonus_rolls:
            gains = np.hstack([gains, np.where(rolls > 0, gains, _NOT_ALLOWED)])
            left = (rolls, np.maximum(rolls - 1, 0))
            after = np.hstack([after + count * self._per_bonus_roll for count in left])
        return Transitions(gains, after, self._step_of, self._own_points)

    def upper_steps(self, table: NDArray[Any], lower: Numbers, upper: Numbers) -> NDArray[Any]:
        """These states' rows in a table by upper state and step."""
        rows = table.take(upper, axis=0)
        if any(box.after for box in self.upper.boxes):
            return np.where(self.lower.paid[lower, None], rows, rows[:, self._unpaid_steps])
        return rows

    def _box_points(self, lower: Numbers, upper: Numbers) -> Values:
        """Each step's points without an upper bonus, or minus infinity if it is not allowed."""
        paid = self.lower.paid[lower, None]
        still_open = self.lower.mask[lower, None] | self.upper.mask[upper, None] << len(
            self.lower.boxes
        )
        usable = self._next_box(still_open) if self.rules.in_order else still_open
        may_pay = paid | ~self._waits
        points = np.where(usable & self._bit, self._points * may_pay, _NOT_ALLOWED)
        if self.rules.joker_box:
            jokers = self._jokers
            if self.rules.joker_rule == "forced":
                usable = self._joker_boxes(usable)[:, self._joker_faces]
            allowed = usable & self._bit[jokers]
            as_joker = (self._joker_points * may_pay)[:, jokers] + paid * self.rules.joker_bonus
            is_joker = still_open & self._joker_bit == 0
            np.copyto(points[:, jokers], np.where(allowed, as_joker, _NOT_ALLOWED), where=is_joker)
        return points

    def _next_box(self, still_open: Numbers) -> Numbers:
        """The bit of the first open box on the card."""
        first = (still_open & self._card_bits > 0).argmax(axis=1, keepdims=True)
        bit: Numbers = still_open & self._card_bits[first]
        return bit

    def _joker_boxes(self, still_open: Numbers) -> Numbers:
        """Where a joker of each face (columns) may go: its own box, else a lower one, else any."""
        own = still_open & self._face_bits
        lower = own[:, :1]
        return np.where(own, own, np.where(lower, lower, still_open))


@lru_cache(maxsize=1)
def model_for(rules: Rules) -> Model:
    return Model(rules)


def banked(card: Card) -> int:
    """The points that cannot be lost: no unused bonus rolls, and only a sure upper bonus."""
    rules = card.rules
    reach = sum(most_points(box) for box in card.open_boxes if box.face)
    at_risk = card.upper_bonus - int(sure_bonus(rules, np.array([card.upper_total]), reach)[0])
    return card.total - at_risk - card.bonus_rolls * rules.bonus_roll_points
