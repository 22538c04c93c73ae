"""The chance of reaching the upper bonus's lowest tier under perfect play."""

import numpy as np
from numpy.typing import NDArray

from firmware.engine import Card
from firmware.strategy.solver.arrays import Numbers, ProgressCallback, Values
from firmware.strategy.solver.induction import points_to_come
from firmware.strategy.solver.model import Model
from firmware.strategy.solver.sweep import sweep
from firmware.strategy.solver.transitions import Transitions
from firmware.strategy.solver.turn import expected_payoff

# For each state, the chance that a later turn reaches the tier; so 0 if an earlier one did.
# Fixed point takes half the memory of float32.
BonusTable = NDArray[np.uint16]
_CERTAIN = np.iinfo(np.uint16).max


def solve_bonus(model: Model, means: Values, progress: ProgressCallback) -> BonusTable:
    table = np.zeros(model.count, np.uint16)

    def solve_block(block: Numbers) -> None:
        transitions = model.transitions(block)
        after = chances_after(model, table, block, transitions)
        reached = expected_payoff(model, points_to_come(transitions, means), after)
        table[block] = np.rint(np.minimum(reached, 1) * _CERTAIN)

    in_play = model.upper.is_first_twin & (model.upper.totals < model.rules.upper_target)
    sweep(
        model, model.backwards(progress, size=model.sweep_block // 2, uppers=in_play), solve_block
    )
    model.copy_to_twins(table)
    return table


def chance_of(table: BonusTable, model: Model, card: Card) -> float | None:
    """A card's chance between turns. None in a game without an upper bonus."""
    if not model.rules.upper_tiers:
        return None
    if card.upper_total >= model.rules.upper_target:
        return 1.0
    return int(table[model.state(card)]) / _CERTAIN


def chances_after(
    model: Model, table: BonusTable, states: Numbers, transitions: Transitions
) -> Values:
    """The chance after each scoring (columns), for states (rows) that are short of the tier."""
    reaches = model.upper_steps(model.upper.reaches, *model.split(states))
    if model.rules.bonus_rolls:
        reaches = np.tile(reaches, 2)
    by_step = np.where(reaches, _CERTAIN, table.take(transitions.step_after))
    chances: Values = transitions.by_scoring(by_step / np.float32(_CERTAIN))
    return chances
