"""A rule set as arrays: its holds, its outcomes, and the states that a card can be in.

A state is a number that stands for all that matters to a card's future. Its value is the points
still to come, in which unused bonus rolls count; the card's other points are banked.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from firmware.engine import Card, Rules
from firmware.strategy.arrays import Numbers, Progress, Values, unwatched
from firmware.strategy.halves import LowerHalf, UpperHalf
from firmware.strategy.holds import Holds
from firmware.strategy.outcomes import Outcomes

_BLOCK_VALUES = 240_000  # so many holds times cards keep a turn's arrays in the processor's cache


class Steps(NamedTuple):
    """Where each outcome (columns) takes each state (rows).

    A game with bonus rolls has every outcome twice: without one, then with one.
    """

    gains: Values  # the points banked; minus infinity if the outcome is not allowed
    after: Numbers


class Model:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.holds = Holds(rules)
        self.outcomes = Outcomes(rules, self.holds.roll_faces)
        self.upper = UpperHalf(rules, self.outcomes.all)
        self.lower = LowerHalf(rules, self.outcomes.all)
        self.count = self.lower.count * self.upper.count
        self.block = max(_BLOCK_VALUES // self.holds.count // 64, 1) * 64
        self.open_count = np.add.outer(self.lower.open_count, self.upper.open_count).ravel()
        self._lower_after = self.lower.after * self.upper.count
        self.start = self.state(Card.blank(rules))

    def state(self, card: Card) -> int:
        return self.lower.of(card) * self.upper.count + self.upper.of(card)

    def blocks(self, states: Numbers, size: int = 0) -> Iterator[Numbers]:
        size = size or self.block
        return (states[start : start + size] for start in range(0, len(states), size))

    def backwards(
        self, states: Numbers, progress: Progress = unwatched, size: int = 0
    ) -> Iterator[Numbers]:
        """These states in blocks, each after all that a turn from it leads to; no full cards."""
        open_count = self.open_count[states]
        done = np.count_nonzero(open_count == 0)
        for open_boxes in range(1, len(self.rules.boxes) + 1):
            for block in self.blocks(states[open_count == open_boxes], size):
                yield block
                done += len(block)
                progress(float(done / len(states)))

    def bonus_rolls(self, states: Numbers) -> Numbers:
        return self.lower.bonus_rolls[states // self.upper.count]

    def unspent(self, states: Numbers) -> Numbers:
        """The points that the bonus rolls would score if none were used."""
        return self.bonus_rolls(states) * self.rules.bonus_roll_points

    def spend(self, states: Numbers) -> Numbers:
        """These states with one bonus roll less."""
        lower, upper = np.divmod(states, self.upper.count)
        spent: Numbers = self.lower.spent[lower] * self.upper.count + upper
        return spent

    def settled(self) -> Numbers:
        """What each state would be with no upper bonus to play for and no bonus rolls."""
        return np.add.outer(self.lower.settled * self.upper.count, self.upper.settled).ravel()

    def steps(self, states: Numbers) -> Steps:
        free = self._steps(states)
        if not self.rules.bonus_rolls:
            return free
        bought = self._steps(self.spend(states))
        bought.gains[self.bonus_rolls(states) == 0] = -np.inf
        return Steps(np.hstack([free.gains, bought.gains]), np.hstack([free.after, bought.after]))

    def _steps(self, states: Numbers) -> Steps:
        lower, upper = np.divmod(states, self.upper.count)
        gains = self.lower.gains.take(lower, axis=0)
        gains += self.upper.gains[self.lower.has_joker[lower], upper]
        after = self._lower_after.take(lower, axis=0)
        after += self.upper.after.take(upper, axis=0)
        return Steps(gains, after)


@cache
def model_for(rules: Rules) -> Model:
    return Model(rules)


def banked(card: Card) -> int:
    return card.total - card.bonus_rolls * card.rules.bonus_roll_points
