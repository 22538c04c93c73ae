"""Optimal play of one turn, for many cards at once, given the utility of each scoring.

Every level uses this calculation with its own utility: points now, points by the end of the game,
or the chance to win.
"""

from functools import cached_property

import numpy as np

from firmware.engine.moves import Hold, Score
from firmware.strategy.solver.arrays import Numbers, Values
from firmware.strategy.solver.holds import HOLDS
from firmware.strategy.solver.model import Model

_TIE_ULPS = 8  # values within this many units in the last place count as equal
_ROW_BITS = 16


class Turn:
    def __init__(self, model: Model, utility: Values) -> None:
        """`utility` is shaped like `Model.transitions`; minus infinity means not allowed."""
        self._holds, self._scorings = model.holds, model.scorings
        self._cards = np.arange(len(utility))
        rows = np.ascontiguousarray(utility.T)
        self._normal, self._after_bonus_roll = (
            rows[: len(model.scorings.all)],
            rows[len(model.scorings.all) :],
        )
        self._free_throws = model.rules.throws
        self._last_hold = self._free_throws - (not model.rules.bonus_rolls)

    def value(self) -> Values:
        """Each card's expected utility before the first throw."""
        return self._holds.first_throw(self._first_rolls())

    def move_values(self, dice: Numbers, throws: int) -> Values:
        """The value of each of `all_moves` (rows) for each card, given its row of dice."""
        scorings = self._scorings.of(self._holds.roll_of(dice), first_throw=throws == 1)
        boxes = self._normal[scorings, self._cards]
        if throws > self._last_hold:
            return np.vstack([boxes, np.full((len(HOLDS), len(dice)), -np.inf, boxes.dtype)])
        return np.vstack(
            [boxes, self._hold_values[throws][self._holds.holds_of(dice), self._cards]]
        )

    def chances(self, throws: int = 0, dice: Numbers | None = None) -> Values:
        """Each scoring's probability, shaped like the utility (which must be float32, >= 0)."""
        holds, shape = self._holds, (self._holds.count, len(self._cards))
        reached = np.zeros(shape, np.float32)
        if dice is None:
            reached[0] = 1
            holds.throw(reached)
        else:
            reached[holds.rolls][holds.roll_of(dice), self._cards] = 1
        return self._play_on(reached, max(throws, 1), paid_for=throws > self._last_hold)

    def chances_after(self, hold: int, throws: int) -> Values:
        """Like `chances`, once this hold is chosen with so many throws made."""
        reached = np.zeros((self._holds.count, len(self._cards)), np.float32)
        reached[hold] = 1
        self._holds.throw(reached)
        return self._play_on(reached, throws + 1, paid_for=False)

    def _play_on(self, reached: Values, throws: int, paid_for: bool) -> Values:
        """From the rolls' probabilities. `paid_for`: the card already lacks their bonus roll."""
        holds = self._holds
        stopped = np.zeros_like(reached[holds.rolls])
        at_once: Values | int = 0  # the scorings made on a first throw that pays extra
        for made in range(throws, self._last_hold + 1):
            choices = _with_row_index(self._hold_values[made])
            holds.maximise(choices)
            reached = self._gather(reached[holds.rolls], choices[holds.rolls], holds.count)
            if self._pays_extra(made):
                at_once = self._score(reached[holds.rolls], self._normal, first_throw=True)
            else:
                stopped += reached[holds.rolls]
            reached[holds.rolls] = 0
            holds.throw(reached)
        last = reached[holds.rolls]
        if not len(self._after_bonus_roll):
            return (at_once + self._score(stopped + last, self._normal)).T
        if paid_for:
            stopped, last = last, stopped
        return np.vstack(
            [
                at_once + self._score(stopped, self._normal),
                self._score(last, self._after_bonus_roll),
            ]
        ).T

    @cached_property
    def _hold_values(self) -> dict[int, Values]:
        """The value of each hold, by throws made. Holding all five dice means scoring."""
        values, rolls, by_throws = self._last_rolls(), self._holds.rolls, {}
        for throws in range(self._last_hold, 0, -1):
            self._evaluate_holds(values, throws)
            by_throws[throws] = values.copy()
            if not self._pays_extra(throws):
                by_throws[throws][rolls] = by_throws[self._last_hold][rolls]
            if throws > 1:
                self._holds.maximise(values)
        return by_throws

    def _first_rolls(self) -> Values:
        """A new array of holds, in which the rolls have their value after the first throw."""
        values = self._last_rolls()
        for throws in range(self._last_hold, 0, -1):
            self._evaluate_holds(values, throws)
            self._holds.maximise(self._ranked(values))
        return values

    def _last_rolls(self) -> Values:
        """A new array of holds, in which the rolls have their value after the last throw."""
        values = np.empty((self._holds.count, len(self._cards)), self._normal.dtype)
        utility = self._after_bonus_roll if len(self._after_bonus_roll) else self._normal
        self._scorings.best(self._ranked(utility), out=self._ranked(values)[self._holds.rolls])
        return values

    def _evaluate_holds(self, values: Values, throws: int) -> None:
        """Compute the holds' values from those of the rolls after the next throw, in place."""
        self._holds.average(values)
        # Otherwise the rolls can keep their values, as though all five were held for a throw.
        # That never gains, unless waiting would cost a bonus roll or the first throw's extra.
        if throws == self._free_throws or self._pays_extra(throws):
            rolls = self._ranked(values)[self._holds.rolls]
            self._scorings.best(self._ranked(self._normal), rolls, first_throw=throws == 1)

    def _ranked(self, values: Values) -> Values:
        """The view of these values in which maxima are taken."""
        return values

    def _pays_extra(self, throws: int) -> bool:
        return throws == 1 and self._scorings.first_throw_differs

    def _score(self, rolls: Values, utility: Values, first_throw: bool = False) -> Values:
        choices = np.empty(rolls.shape, np.int64)
        self._scorings.best(_with_row_index(utility), choices, first_throw)
        return self._gather(rolls, choices, len(utility))

    def _gather(self, chances: Values, choices: Numbers, rows: int) -> Values:
        """Sum each roll's probability into the row that was chosen for it."""
        cards = len(self._cards)
        cells = (choices & (1 << _ROW_BITS) - 1).astype(np.intp) * cards + self._cards
        sums = np.bincount(cells.ravel(), chances.ravel(), rows * cards)
        return sums.astype(np.float32).reshape(rows, cards)


class PairedTurn(Turn):
    """A turn that is played for the utility, and also finds the mean of a payoff. Both are >= 0.

    Each card has two float32 columns: the payoff, and then the utility. Read as one little-endian
    float64, such a pair sorts by its utility. So a maximum carries the payoff of the best choice
    along with it, while a mean averages both.
    """

    def __init__(self, model: Model, utility: Values, payoff: Values) -> None:
        pairs = np.empty((*utility.T.shape, 2), "<f4")
        pairs[..., 0], pairs[..., 1] = payoff.T, utility.T
        super().__init__(model, pairs.reshape(len(pairs), -1).T)
        self._pairs = self._first_rolls()

    def value(self) -> Values:
        return self._holds.first_throw(self._pairs)[1::2]

    def payoff(self) -> Values:
        # One weighted sum is faster than `first_throw`. It rounds more, which a payoff can bear.
        means: Values = np.einsum(
            "r,rc->c", self._holds.roll_chances, self._pairs[self._holds.rolls]
        )
        return means[::2]

    def _ranked(self, values: Values) -> Values:
        return values.view("<f8")


def all_moves(model: Model) -> tuple[Hold | Score, ...]:
    """Every move, in tie-breaking order."""
    return (*(Score(box.id) for box in model.scorings.boxes), *map(Hold, HOLDS))


def first_best(move_values: Values) -> Numbers:
    """The index of each card's best move; the first, if several tie."""
    best = move_values.max(axis=0)
    slack = np.abs(best) * (_TIE_ULPS * np.finfo(best.dtype).eps)
    chosen: Numbers = (move_values >= best - slack).argmax(axis=0)
    return chosen


def _with_row_index(values: Values) -> Numbers:
    """Pack each value and its row index into an integer, so that a maximum gives the argmax."""
    return values.view(np.int32).astype(np.int64) << _ROW_BITS | np.arange(len(values))[:, None]
