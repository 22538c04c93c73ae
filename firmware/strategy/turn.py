"""The best play of one turn, for many cards at once, given what each outcome is worth.

Every player is this same calculation with its own idea of worth: points now, points by the end of
the game, or the chance to win.
"""

from functools import cached_property

import numpy as np

from firmware.engine.moves import Hold, Score
from firmware.engine.rules import FREE_THROWS
from firmware.strategy.arrays import Numbers, Values
from firmware.strategy.holds import HOLDS
from firmware.strategy.model import Model

_ROUNDING = 8  # values within so many of a float's smallest steps are equal
_ROW_BITS = 16


class Turn:
    def __init__(self, model: Model, worth: Values) -> None:
        """`worth` is laid out like `Model.steps`, with minus infinity for what is not allowed."""
        self._holds, self._outcomes = model.holds, model.outcomes
        self._cards = np.arange(len(worth))
        rows = np.ascontiguousarray(worth.T)
        self._free, self._bought = rows[: len(model.outcomes.all)], rows[len(model.outcomes.all) :]
        self._last_hold = FREE_THROWS if model.rules.bonus_rolls else FREE_THROWS - 1

    def value(self) -> Values:
        """What the turn is worth before its first throw."""
        values = self._last_rolls()
        for throws in range(self._last_hold, 0, -1):
            self._weigh_holds(values, throws)
            self._holds.maximise(values)
        self._holds.average(values)
        first_throw: Values = values[0]
        return first_throw

    def move_values(self, dice: Numbers, throws: int) -> Values:
        """The worth of each of `all_moves` (rows) for each card, given its row of dice."""
        boxes = self._free[self._outcomes.of(self._holds.roll_of(dice)), self._cards]
        if throws > self._last_hold:
            return np.vstack([boxes, np.full((len(HOLDS), len(dice)), -np.inf, boxes.dtype)])
        return np.vstack(
            [boxes, self._hold_values[throws][self._holds.holds_of(dice), self._cards]]
        )

    def chances(self, throws: int = 0, dice: Numbers | None = None) -> Values:
        """The chance of each outcome, laid out like the worth, which must be float32 and >= 0."""
        holds, shape = self._holds, (self._holds.count, len(self._cards))
        reached = np.zeros(shape, np.float32)
        if dice is None:
            reached[0] = 1
            holds.throw(reached)
        else:
            reached[holds.rolls][holds.roll_of(dice), self._cards] = 1
        stopped = np.zeros_like(reached[holds.rolls])
        for made in range(max(throws, 1), self._last_hold + 1):
            choices = _with_rows(self._hold_values[made])
            holds.maximise(choices)
            reached = self._gather(reached[holds.rolls], choices[holds.rolls], holds.count)
            stopped += reached[holds.rolls]
            reached[holds.rolls] = 0
            holds.throw(reached)
        last = reached[holds.rolls]
        if not len(self._bought):
            return self._score(stopped + last, self._free).T
        if throws > self._last_hold:
            stopped, last = last, stopped
        return np.vstack([self._score(stopped, self._free), self._score(last, self._bought)]).T

    @cached_property
    def _hold_values(self) -> dict[int, Values]:
        """The worth of each hold, by the throws made. To hold all five is to score."""
        values, by_throws = self._last_rolls(), {}
        for throws in range(self._last_hold, 0, -1):
            self._weigh_holds(values, throws)
            by_throws[throws] = values.copy()
            by_throws[throws][self._holds.rolls] = by_throws[self._last_hold][self._holds.rolls]
            if throws > 1:
                self._holds.maximise(values)
        return by_throws

    def _last_rolls(self) -> Values:
        """A new array of holds, whose rolls have their worth when no throw is left."""
        values = np.empty((self._holds.count, len(self._cards)), self._free.dtype)
        worth = self._bought if len(self._bought) else self._free
        self._outcomes.best(worth, out=values[self._holds.rolls])
        return values

    def _weigh_holds(self, values: Values, throws: int) -> None:
        """From the worth of the rolls after the next throw, find that of the holds before it."""
        self._holds.average(values)
        # Earlier rolls may keep their later worth: to wait is never better than to throw now.
        if throws == FREE_THROWS:
            self._outcomes.best(self._free, out=values[self._holds.rolls])

    def _score(self, rolls: Values, worth: Values) -> Values:
        choices = np.empty(rolls.shape, np.int64)
        self._outcomes.best(_with_rows(worth), out=choices)
        return self._gather(rolls, choices, len(worth))

    def _gather(self, chances: Values, choices: Numbers, rows: int) -> Values:
        """Add up each roll's chance in the row that was chosen for it."""
        cards = len(self._cards)
        cells = (choices & (1 << _ROW_BITS) - 1).astype(np.intp) * cards + self._cards
        sums = np.bincount(cells.ravel(), chances.ravel(), rows * cards)
        return sums.astype(np.float32).reshape(rows, cards)


def all_moves(model: Model) -> tuple[Hold | Score, ...]:
    """Every move, in the order of preference among those that are worth the same."""
    return (*(Score(box.id) for box in model.outcomes.boxes), *map(Hold, HOLDS))


def first_best(move_values: Values) -> Numbers:
    """The preferred one of each card's best moves."""
    best = move_values.max(axis=0)
    slack = np.abs(best) * (_ROUNDING * np.finfo(best.dtype).eps)
    chosen: Numbers = (move_values >= best - slack).argmax(axis=0)
    return chosen


def _with_rows(values: Values) -> Numbers:
    """Integers that sort as the values do and end in their row, so a maximum names its source."""
    return values.view(np.int32).astype(np.int64) << _ROW_BITS | np.arange(len(values))[:, None]
