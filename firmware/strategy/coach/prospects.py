"""How a turn may end after each move, under perfect play: the figures behind the reasons."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firmware.engine import Box, Game
from firmware.engine.dice import POSITIONS
from firmware.engine.moves import Hold, Score
from firmware.facts.reasons import Goal
from firmware.strategy.solver import bonus
from firmware.strategy.solver.arrays import Flags, Numbers, Values
from firmware.strategy.solver.holds import HOLDS
from firmware.strategy.solver.induction import points_to_come
from firmware.strategy.tables.table_set import Tables

ROUNDING_ERROR = 1e-4  # figures this close are the same
_POOR_TURN = 0.25  # a goal's outcomes count by how far they beat this quantile of all outcomes
_SCORING_WEIGHT = 0.01  # if no outcome beats it, the goal is the likeliest box that scores
_NEARLY_SURE = 0.9
_USUAL_COUNT = 3  # of each face, to win the upper bonus


class Prospects:
    """For the player whose turn it is. Arrays have an entry for each scoring (see `Turn`)."""

    def __init__(self, tables: Tables, game: Game) -> None:
        self.game = game
        self._tables = tables
        self._model = model = tables.model
        self._holds, self._scorings = model.holds, model.scorings
        self._dice = np.array([game.dice])
        self._hold_indices = self._holds.holds_of(self._dice)[:, 0]
        self._state = model.state(game.card)
        self._turn = tables.turn(self._state)
        self._transitions = model.transitions(np.array([self._state]))
        self._outcomes: dict[Hold | Score, Values] = {}
        self._goals: dict[Goal, Values] = {}
        utility = points_to_come(self._transitions, tables.means)[0]
        self._allowed = np.isfinite(utility)
        self._values: Values = np.where(self._allowed, utility, 0).astype(np.float64)

    def value(self, move: Hold | Score) -> float:
        """The points to come."""
        return float(self._chances(move) @ self._values)

    def points(self, move: Hold | Score) -> float:
        """This turn's mean points, with a joker's bonus but without the upper one."""
        joker_bonus = self.game.rules.joker_bonus if self.game.card.key_box_paid else 0
        return float(self._chances(move) @ (self._points + self._is_joker * joker_bonus))

    def use_chance(self, move: Hold | Score, box: Box) -> float:
        """The chance that this turn fills the box."""
        return float(self._chances(move)[self._in_box[box]].sum())

    def bonus_chance(self, move: Hold | Score | None = None) -> float | None:
        """The chance of the upper bonus after a move, or after the best. None if there is none."""
        game = self.game
        if game.card.upper_total >= game.rules.upper_target:  # won, or there is none
            return self.bonus_chance_before
        chances = self._chances(move) if move else self._turn.chances(game.throws, self._dice)[0]
        return min(float(chances @ self._bonus_after), 1.0)

    @property
    def bonus_chance_before(self) -> float | None:
        """The chance of the upper bonus before this turn's first throw."""
        return bonus.chance_of(self._tables.bonus_table, self._model, self.game.card)

    def goals(self, hold: Hold, share: float = 0, instead_of: Hold | None = None) -> Iterator[Goal]:
        """What a hold is going for: first the box in which it most often makes a good turn.

        The others follow, down to this `share` of the first one's weight.
        With `instead_of`, only what it does beyond that hold counts.
        """
        chances = self._chances(hold)
        order = self._values.argsort()
        poor = self._values[order[chances[order].cumsum().searchsorted(_POOR_TURN)]]
        # The square root keeps a rare jackpot from hiding what the hold usually brings.
        weights = np.sqrt(np.maximum(self._values - poor, 0)) + _SCORING_WEIGHT * (self._points > 0)
        weights *= chances - self._chances(instead_of) if instead_of else chances
        worth: dict[Box | None, float] = {
            box: weights[is_in & ~self._is_joker].sum() for box, is_in in self._in_box.items()
        }
        worth[None] = weights[self._is_joker].sum()
        least = max(share * max(worth.values()), 0)
        for box in sorted(worth, key=worth.__getitem__, reverse=True):
            if worth[box] > least:
                yield self._goal_in(box, hold)

    def chance_or_mean(self, move: Hold | Score, goal: Goal) -> float:
        """The chance of a goal for one who plays for it alone, and buys no further bonus roll.

        For a goal of high points, it is their mean. A score has what the dice show now.
        """
        if isinstance(move, Score):
            now = float(self._by_roll(goal)[self._holds.roll_of(self._dice)[0]])
            return max(now, self.points(move)) if goal.high else now
        if goal not in self._goals:
            figures = self._hold_means(self._by_roll(goal))
            for _ in range(self.game.rules.throws - self.game.throws - 1):
                self._holds.maximise(figures)
                self._holds.average(figures)
            self._goals[goal] = figures
        return float(self._goals[goal][self._hold_index(move)])

    def is_safe(self, hold: Hold, box: Box) -> bool:
        """Whether the box would still pay what it does now, however the other dice fall."""
        scorings = self._scorings_of(box)
        enough = self._allowed[scorings] & (self._points[scorings] >= self.game.choices[box])
        return not self._hold_means(~enough)[self._hold_index(hold)]

    def _hold_means(self, by_roll: NDArray[Any]) -> Values:
        """For each hold, the mean over the rolls that one throw may bring."""
        means = np.zeros(self._holds.count)
        means[self._holds.rolls] = by_roll
        self._holds.average(means)
        return means

    def _chances(self, move: Hold | Score) -> Values:
        """The chance that the turn ends in each scoring."""
        if move not in self._outcomes:
            if isinstance(move, Hold):
                chances = self._turn.chances_after(self._hold_index(move), self.game.throws)[0]
            else:
                roll = self._holds.roll_of(self._dice)
                scorings = self._scorings_of(self.game.rules.box(move.box), self.game.throws == 1)
                chances = np.zeros(len(self._values))
                chances[scorings[roll]] = 1
            self._outcomes[move] = chances / chances.sum(dtype=np.float64)
        return self._outcomes[move]

    def _goal_in(self, box: Box | None, hold: Hold) -> Goal:
        if box is None:
            return Goal(None)
        if box.face:
            return Goal(box, self._count_to_go_for(hold, box))
        pays_by_dice = not isinstance(box.payout, int)
        return Goal(box, high=pays_by_dice and self.chance_or_mean(hold, Goal(box)) > _NEARLY_SURE)

    def _count_to_go_for(self, hold: Hold, box: Box) -> int:
        """How many of the face: three, or fewer if that makes a good turn, but more than now."""
        held = sum(self.game.dice[position - 1] == box.face for position in hold.positions)
        counts = self._face_counts(box)
        offset = 0 if self.game.has_free_throw else len(self._scorings.all)
        is_good = self._values[self._scorings_of(box) + offset] >= self.value(hold)
        return max(int(counts[is_good].min(initial=_USUAL_COUNT)), held + 1)

    def _by_roll(self, goal: Goal) -> NDArray[Any]:
        """Whether each roll reaches a goal; for a high one, its points."""
        if goal.box is None:
            return np.array(np.ptp(self._holds.roll_faces, axis=1) == 0)
        if goal.at_least:
            return self._face_counts(goal.box) >= goal.at_least
        points = np.array([scoring.points for scoring in self._scorings.all])
        return (points if goal.high else points > 0).take(self._scorings_of(goal.box))

    def _face_counts(self, box: Box) -> Numbers:
        return np.array(np.count_nonzero(self._holds.roll_faces == box.face, axis=1))

    @cached_property
    def _is_joker(self) -> Flags:
        jokers = self.game.card.is_joker((1,) * len(POSITIONS))
        return self._repeated([jokers and bool(s.joker_face) for s in self._scorings.all])

    @cached_property
    def _points(self) -> Numbers:
        """What is written in the box."""
        scorings = self._scorings.all
        plain, as_joker = [s.points for s in scorings], [s.joker_points for s in scorings]
        points = np.where(self._is_joker, self._repeated(as_joker), self._repeated(plain))
        waits = [bool(s.box.after) and not self.game.card.key_box_paid for s in scorings]
        return np.where(self._repeated(waits), 0, points)

    @cached_property
    def _bonus_after(self) -> Values:
        states, table = np.array([self._state]), self._tables.bonus_table
        after: Values = bonus.chances_after(self._model, table, states, self._transitions)[0]
        return after

    @cached_property
    def _in_box(self) -> dict[Box, Flags]:
        ids = self._repeated([scoring.box.id for scoring in self._scorings.all])
        return {box: ids == box.id for box in self.game.card.open_boxes}

    def _repeated(self, by_scoring: list[Any]) -> NDArray[Any]:
        """In a game with bonus rolls, each scoring comes twice: without one, then with one."""
        return np.resize(by_scoring, len(self._values))

    def _scorings_of(self, box: Box, first_throw: bool = False) -> Numbers:
        """The box's scoring for each roll."""
        return self._scorings.of_box(box, first_throw)

    def _hold_index(self, hold: Hold) -> int:
        return int(self._hold_indices[HOLDS.index(hold.positions)])
