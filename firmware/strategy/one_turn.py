"""The player who makes the most of the present turn, exactly, and never looks beyond it.

Values live in arrays with an axis for each die, because a colour depends on its die's place.
Indexes 0 to 5 are that die's faces; in an array of holds, index 6 means that it is thrown.
"""

from functools import cache, lru_cache
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from firmware.engine import Card, Game, Rules
from firmware.engine.dice import FACES, POSITIONS, Dice
from firmware.engine.moves import Hold, Score
from firmware.engine.rules import FREE_THROWS

Values = NDArray[np.float64]

_THROWN = len(FACES)
_ROUNDING = 1e-9
# Larger holds come first, so that of equal moves it takes the one that throws least.
_HOLDS = [frozenset(held) for size in (4, 3, 2, 1, 0) for held in combinations(POSITIONS, size)]


def choose(game: Game) -> Hold | Score:
    """The dice to hold for another throw, or the box to fill."""
    gains = game.card.gains(game.dice)
    # Of boxes that pay alike, give up the one that is worth least later.
    box = max(gains, key=lambda box: (gains[box], -box.typical))
    move: Hold | Score = Score(box.id)
    best: float = gains[box]
    for held, expected in expectations(game).items():
        if expected > best + _ROUNDING:
            move, best = Hold(held), expected
    return move


def expectations(game: Game) -> dict[frozenset[int], float]:
    """The points that each hold is expected to bring this turn, less any bonus roll's price."""
    if not (game.has_free_throw or game.has_bonus_roll):
        return {}
    values = _hold_values(game.card)[game.throws]
    return {held: float(values[_index(game.dice, held)]) for held in _HOLDS}


def _index(dice: Dice, held: frozenset[int]) -> tuple[int, ...]:
    return tuple(dice[p - 1] - 1 if p in held else _THROWN for p in POSITIONS)


@lru_cache(maxsize=1)
def _hold_values(card: Card) -> dict[int, Values]:
    """The value of every hold, by the number of throws made, worked back from the last."""
    examples, kinds = _kinds_of_roll(card.rules)
    rolls = np.array([max(card.gains(dice).values()) for dice in examples], np.float64)[kinds]
    values = {}
    for throws in range(FREE_THROWS if card.bonus_rolls else FREE_THROWS - 1, 0, -1):
        price = card.rules.bonus_roll_points if throws == FREE_THROWS else 0
        values[throws] = _means(rolls) - price
        # Waiting is never worse than stopping, so `rolls` already covers scoring at once.
        rolls = np.maximum(rolls, _best_holds(values[throws]))
    return values


def _means(rolls: Values) -> Values:
    for die in range(rolls.ndim):
        rolls = np.concatenate([rolls, rolls.mean(die, keepdims=True)], die)
    return rolls


def _best_holds(holds: Values) -> Values:
    for die in range(holds.ndim):
        kept, thrown = np.split(holds, [_THROWN], die)
        holds = np.maximum(kept, thrown)
    return holds


@cache
def _kinds_of_roll(rules: Rules) -> tuple[list[Dice], NDArray[np.intp]]:
    """One example of each kind of roll that scores alike, and the kind of every roll."""
    numbers: dict[tuple[Dice, bool], int] = {}
    examples: list[Dice] = []
    kinds = []
    for dice in product(FACES, repeat=len(POSITIONS)):
        kind = numbers.setdefault((tuple(sorted(dice)), rules.is_one_colour(dice)), len(numbers))
        if kind == len(examples):
            examples.append(dice)
        kinds.append(kind)
    return examples, np.array(kinds).reshape((len(FACES),) * len(POSITIONS))
