"""What a level, or a beginner, averages under some rules. Fair head starts are made from these."""

from collections.abc import Callable
from functools import partial

import numpy as np

from firmware.engine.dice import FACES
from firmware.engine.players import Level
from firmware.strategy.players.levels import Plan, easy_plan, plan
from firmware.strategy.players.simulation import final_totals, play_turn, random_throws
from firmware.strategy.players.standings import Standings
from firmware.strategy.solver.arrays import Numbers
from firmware.strategy.solver.holds import IS_HELD
from firmware.strategy.solver.model import Model
from firmware.strategy.solver.turn import first_best
from firmware.strategy.tables.table_set import Tables

GAMES = 512  # enough for a standard error of about 1% of the mean
SEED = 0  # fixed, so that the same players always get the same head starts


class BeginnerPlan(Plan):
    """Keeps the commonest face, and takes the biggest score.

    It stops early only for a throw that the console would cheer, and never buys a bonus roll.
    """

    def __init__(self, model: Model, standings: Standings) -> None:
        super().__init__(model, model.transitions(standings.states[0]).gains)

    def choices(self, dice: Numbers, throws: int) -> Numbers:
        rules = self._model.rules
        gains = self._turn.move_values(dice, throws)[: len(rules.boxes)]
        scores = first_best(gains)
        if throws >= rules.throws:
            return scores
        alike = (dice[:, :, None] == dice[:, None, :]).sum(axis=2)
        rank = alike * len(FACES) + dice  # of faces that are as common, the highest
        kept = rank == rank.max(axis=1, keepdims=True)
        holds = (kept[:, None] == IS_HELD).all(axis=2).argmax(axis=1)
        is_feat = (gains[[box.needs_five for box in self._model.scorings.boxes]] > 0).any(axis=0)
        return np.where(is_feat | kept.all(axis=1), scores, len(rules.boxes) + holds)


def beginner_average(model: Model) -> float:
    return _simulated(model, partial(BeginnerPlan, model))


def easy_average(model: Model) -> float:
    return _simulated(model, partial(easy_plan, model))


def level_average(level: Level, tables: Tables) -> float:
    """Of games played alone, in which `champion` plays as `perfect` does."""
    if level in (Level.PERFECT, Level.CHAMPION):
        return tables.par
    return _simulated(tables.model, partial(plan, level, tables))


def _simulated(model: Model, plan_for: Callable[[Standings], Plan]) -> float:
    throws, total = random_throws(SEED), 0
    for block in model.blocks(np.full(GAMES, model.start)):
        cards, games = Standings(block[None], np.zeros_like(block[None])), range(len(block))
        for _ in model.rules.boxes:
            scorings = play_turn(model, plan_for(cards), len(block), throws)
            transitions = model.transitions(cards.states[0])
            banked = cards.banked + transitions.gains[games, scorings].astype(int)
            cards = Standings(transitions.after[games, scorings][None], banked)
        total += int(final_totals(model, cards).sum())
    return total / GAMES
