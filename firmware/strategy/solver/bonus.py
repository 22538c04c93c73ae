"""The chance of reaching the upper bonus's lowest tier under perfect play."""

import numpy as np
from numpy.typing import NDArray

from firmware.engine import Card
from firmware.strategy.solver.arrays import Numbers, ProgressCallback, Values
from firmware.strategy.solver.induction import points_to_come, unsolved_means
from firmware.strategy.solver.model import Model
from firmware.strategy.solver.sweep import sweep
from firmware.strategy.solver.transitions import Transitions
from firmware.strategy.solver.turn import PairedTurn

# For each state, the chance that a later turn reaches the tier; so 0 if an earlier one did.
# Fixed point takes half the memory of float32.
BonusTable = NDArray[np.uint16]
_CERTAIN = np.iinfo(np.uint16).max


def solve_bonus(model: Model, means: Values, progress: ProgressCallback) -> BonusTable:
    """From the solved means. It has to find perfect play's choices again."""
    table = np.zeros(model.count, np.uint16)

    def solve_block(block: Numbers) -> None:
        table[block] = _fixed_point(_turn(model, means, table, block).payoff())

    in_play = model.upper.is_first_twin & (model.upper.totals < model.rules.upper_target)
    sweep(
        model, model.backwards(progress, size=model.sweep_block // 2, uppers=in_play), solve_block
    )
    model.copy_to_twins(table)
    return table


def solve_with_bonus(model: Model, progress: ProgressCallback) -> tuple[Values, BonusTable]:
    """The results of `solve` and `solve_bonus` in one pass, which makes each choice only once."""
    means, table = unsolved_means(model), np.zeros(model.count, np.uint16)

    def solve_block(block: Numbers) -> None:
        turn = _turn(model, means, table, block)
        means[block], table[block] = turn.value(), _fixed_point(turn.payoff())

    size, distinct = model.sweep_block // 2, model.upper.is_first_twin
    sweep(model, model.backwards(progress, size=size, uppers=distinct), solve_block)
    model.copy_to_twins(means)
    model.copy_to_twins(table)
    return means, table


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


def _turn(model: Model, means: Values, table: BonusTable, states: Numbers) -> PairedTurn:
    transitions = model.transitions(states)
    after = chances_after(model, table, states, transitions)
    return PairedTurn(model, points_to_come(transitions, means), after)


def _fixed_point(chances: Values) -> Values:
    scaled: Values = np.rint(np.minimum(chances, 1) * _CERTAIN)
    return scaled
