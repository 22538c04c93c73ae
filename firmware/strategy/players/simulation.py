"""Simulates many games at once between computers, with the same plans as real play."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from firmware.engine.dice import FACES, POSITIONS
from firmware.engine.players import Level
from firmware.strategy.players.levels import Plan, plan
from firmware.strategy.players.standings import Standings
from firmware.strategy.solver.arrays import Numbers, ProgressCallback, Values, no_progress
from firmware.strategy.solver.holds import IS_HELD
from firmware.strategy.solver.model import Model
from firmware.strategy.tables.table_set import Tables

Throws = Callable[[int], Numbers]  # given a number of games, returns five faces for each


@dataclass(frozen=True)
class SeatResult:
    """One seat's results. A tie is shared; `win_error` is the standard error of `win_share`."""

    level: Level
    mean: float
    sd: float
    win_share: float
    win_error: float


def simulate(
    tables: Tables,
    levels: Sequence[Level],
    games: int,
    seed: int | None = None,
    progress: ProgressCallback = no_progress,
) -> list[SeatResult]:
    """Play this many games, rotating the starting seat."""
    throws = random_throws(seed)
    sums, squares = np.zeros((2, 2, len(levels)))  # of totals and of wins, by seat
    done = 0
    for first in range(len(levels)):
        order = np.roll(range(len(levels)), -first)
        own_games = len(range(first, games, len(levels)))
        for start in range(0, own_games, tables.model.block):
            count = min(tables.model.block, own_games - start)
            *_, last = play(tables, [levels[seat] for seat in order], count, throws)
            totals = final_totals(tables.model, last)
            results = np.array([totals, shares_won(totals)])
            sums[:, order] += results.sum(axis=2)
            squares[:, order] += (results**2).sum(axis=2)
            done += count
            progress(done / games)
    means = sums / games
    sds = np.sqrt(np.maximum(squares - sums * means, 0) / max(games - 1, 1))
    columns = np.array([means[0], sds[0], means[1], sds[1] / games**0.5]).T.tolist()
    return [SeatResult(level, *column) for level, column in zip(levels, columns, strict=True)]


def random_throws(seed: int | None) -> Throws:
    generator = np.random.default_rng(None if seed is None else abs(seed))
    return lambda games: generator.choice(FACES, (games, len(POSITIONS)))


def play(
    tables: Tables, levels: Sequence[Level], games: int, throws: Throws
) -> Iterator[Standings]:
    """The standings after each turn of games that the first seat starts."""
    model = tables.model
    states = np.full((len(levels), games), model.start)
    banked = np.zeros_like(states)
    for level in [*levels] * len(model.rules.boxes):
        scorings = play_turn(model, plan(level, tables, Standings(states, banked)), games, throws)
        transitions = model.transitions(states[0])
        states, banked = np.roll(states, -1, axis=0), np.roll(banked, -1, axis=0)
        banked[-1] += transitions.gains[range(games), scorings].astype(int)
        states[-1] = transitions.after[range(games), scorings]
        yield Standings(states, banked)


def final_totals(model: Model, last: Standings) -> Numbers:
    return last.banked + model.bonus_roll_points(last.states)


def shares_won(totals: Numbers) -> Values:
    wins = totals == totals.max(axis=0)
    shares: Values = wins / wins.sum(axis=0)
    return shares


def play_turn(model: Model, plan: Plan, games: int, throws: Throws) -> Numbers:
    """Each game's scoring, as a column of `Model.transitions`."""
    boxes = len(model.rules.boxes)
    scorings = np.full(games, -1)
    dice, made = throws(games), 1
    while True:
        choices = plan.choices(dice, made)
        scoring_now = (scorings < 0) & (choices < boxes)
        by_box = model.scorings.of(model.holds.roll_of(dice), first_throw=made == 1)
        scored = by_box[choices[scoring_now], scoring_now]
        scorings[scoring_now] = scored + len(model.scorings.all) * (made > model.rules.throws)
        if scorings.min() >= 0:
            return scorings
        # Games that have scored go on throwing, to no effect.
        held = IS_HELD[np.maximum(choices - boxes, 0)]
        dice, made = np.where(held, dice, throws(games)), made + 1
