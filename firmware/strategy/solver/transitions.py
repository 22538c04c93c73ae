"""What each scoring does to a card: the points that it banks, and the next state."""

from functools import cached_property
from typing import Any

from numpy.typing import NDArray

from firmware.strategy.solver.arrays import Numbers, Values


class Transitions:
    """The result of each scoring (columns) in each state (rows).

    With bonus rolls, every scoring has two columns: first without spending one, then with.

    Scorings that differ only in their points share a step. There are far fewer steps, so the slow
    look-ups in a table are made once for each step.
    """

    def __init__(
        self, step_gains: Values, step_after: Numbers, step_of: Numbers, own_points: Values
    ) -> None:
        self.step_after = step_after
        self._step_gains = step_gains
        self._step_of = step_of
        self._own_points = own_points[:, None]

    @cached_property
    def gains(self) -> Values:
        """The points banked; minus infinity if the scoring is not allowed."""
        return self.gains_plus(0)

    @cached_property
    def after(self) -> Numbers:
        """The next state."""
        return self.by_scoring(self.step_after)

    def gains_plus(self, by_step: Values | int) -> Values:
        rows: Values = self.by_scoring(self._step_gains + by_step).T
        rows += self._own_points
        return rows.T

    def by_scoring(self, by_step: NDArray[Any]) -> NDArray[Any]:
        """Give each scoring its step's column. Columns are contiguous, as `Turn` wants them."""
        return by_step.T.take(self._step_of, axis=0).T
