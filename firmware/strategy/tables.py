"""The precomputed tables of a rule set."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from firmware.engine import Rules
from firmware.strategy.arrays import Numbers, Progress, Values, no_progress, stage_progress
from firmware.strategy.model import Model, model_for
from firmware.strategy.solver import solve
from firmware.strategy.spread import ending_states, solve_endings, solve_variances


@dataclass(frozen=True, eq=False)
class Tables:
    """The points to come under perfect play: means, variances, and endings' distributions."""

    model: Model
    means: Values
    variances: Values
    endings: Values

    @classmethod
    def build(cls, rules: Rules, progress: Progress = no_progress) -> Self:
        model = model_for(rules)
        means = solve(model, stage_progress(progress, 0, 0.8))
        variances = solve_variances(model, means, stage_progress(progress, 0.8, 0.9))
        return cls(
            model, means, variances, solve_endings(model, means, stage_progress(progress, 0.9, 1))
        )

    @property
    def par(self) -> float:
        """The expected score of a whole game."""
        return float(self.means[self.model.start])

    def ending(self, states: Numbers) -> Values:
        """The distribution of the points to come, for states that are endings."""
        return self.endings.take(self._ending_states.searchsorted(states), axis=0)

    @cached_property
    def _ending_states(self) -> Numbers:
        return ending_states(self.model)
