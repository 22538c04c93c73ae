"""A rule set as arrays: its holds, its scorings, and the states that a card can be in."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from firmware.engine import Card, Rules
from firmware.strategy.arrays import Numbers, Progress, Values, no_progress
from firmware.strategy.card_state import LowerStates, UpperStates
from firmware.strategy.holds import Holds
from firmware.strategy.scorings import Scorings

_BLOCK_FLOATS = 240_000  # block size (holds x cards), chosen to fit the CPU's cache


class Transitions(NamedTuple):
    """The result of each scoring (columns) in each state (rows).

    With bonus rolls, every scoring has two columns: first without spending one, then with.
    """

    gains: Values  # the points banked; minus infinity if the scoring is not allowed
    after: Numbers  # the next state


class Model:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.holds = Holds(rules)
        self.scorings = Scorings(rules, self.holds.roll_faces)
        self.upper = UpperStates(rules, self.scorings.all)
        self.lower = LowerStates(rules, self.scorings.all)
        self.count = self.lower.count * self.upper.count
        self.block = max(_BLOCK_FLOATS // self.holds.count // 64, 1) * 64
        self.open_count = np.add.outer(self.lower.open_count, self.upper.open_count).ravel()
        self._lower_after = self.lower.after * self.upper.count
        self.start = self.state(Card.blank(rules))

    def state(self, card: Card) -> int:
        return self.lower.of(card) * self.upper.count + self.upper.of(card)

    def blocks(self, states: Numbers, size: int = 0) -> Iterator[Numbers]:
        size = size or self.block
        return (states[start : start + size] for start in range(0, len(states), size))

    def backwards(
        self, states: Numbers, progress: Progress = no_progress, size: int = 0
    ) -> Iterator[Numbers]:
        """These states in blocks, fewest open boxes first, skipping full cards."""
        open_count = self.open_count[states]
        done = np.count_nonzero(open_count == 0)
        for open_boxes in range(1, len(self.rules.boxes) + 1):
            for block in self.blocks(states[open_count == open_boxes], size):
                yield block
                done += len(block)
                progress(float(done / len(states)))

    def bonus_rolls(self, states: Numbers) -> Numbers:
        return self.lower.bonus_rolls[states // self.upper.count]

    def bonus_roll_points(self, states: Numbers) -> Numbers:
        """The points that the bonus rolls would score if none were used."""
        return self.bonus_rolls(states) * self.rules.bonus_roll_points

    def spend(self, states: Numbers) -> Numbers:
        """These states with one bonus roll less."""
        lower, upper = np.divmod(states, self.upper.count)
        spent: Numbers = self.lower.spent[lower] * self.upper.count + upper
        return spent

    def without_bonuses(self) -> Numbers:
        """For each state, the same state with no upper bonus to play for and no bonus rolls."""
        return np.add.outer(
            self.lower.without_bonuses * self.upper.count, self.upper.without_bonuses
        ).ravel()

    def transitions(self, states: Numbers) -> Transitions:
        free = self._transitions(states)
        if not self.rules.bonus_rolls:
            return free
        bought = self._transitions(self.spend(states))
        bought.gains[self.bonus_rolls(states) == 0] = -np.inf
        return Transitions(
            np.hstack([free.gains, bought.gains]), np.hstack([free.after, bought.after])
        )

    def _transitions(self, states: Numbers) -> Transitions:
        lower, upper = np.divmod(states, self.upper.count)
        gains = self.lower.gains.take(lower, axis=0)
        gains += self.upper.gains[self.lower.has_joker[lower], upper]
        after = self._lower_after.take(lower, axis=0)
        after += self.upper.after.take(upper, axis=0)
        return Transitions(gains, after)


@cache
def model_for(rules: Rules) -> Model:
    return Model(rules)


def banked(card: Card) -> int:
    """The points that cannot be lost: the total without unused bonus rolls."""
    return card.total - card.bonus_rolls * card.rules.bonus_roll_points
