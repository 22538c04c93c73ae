"""The figures in the docs on playing Super Yot well. All are exact: nothing is sampled."""

from collections import Counter, defaultdict
from itertools import product

import numpy as np

from firmware.engine.dice import FACES
from firmware.engine.moves import Hold
from firmware.strategy.coach import judge
from firmware.strategy.coach.position import position
from firmware.strategy.solver.induction import points_to_come
from firmware.strategy.solver.model import Model
from firmware.strategy.solver.turn import Turn
from firmware.strategy.tables.table_set import Tables
from tests.support.games import SUPER_YOT

BONUS_ROLL_CASES = {
    "One die from a straight flush": "12346",
    "One die from a straight, open at both ends": "32452",
    "One die from a straight, with a gap": "12451",
    "One die from a flush": "45341",
    "Two pairs": "66551",
    "Four alike": "66661",
    "Three alike": "66612",
}


def scoring_chances(tables):
    """The chance of each scoring in each turn (rows) of a perfect game."""
    model = tables.model
    reached = np.zeros(model.count)
    reached[model.start] = 1
    for open_boxes in range(len(SUPER_YOT.boxes), 0, -1):
        in_turn = 0
        for states in model.blocks(
            np.flatnonzero((model.open_count == open_boxes) & (reached > 0))
        ):
            transitions = model.transitions(states)
            chances = Turn(model, points_to_come(transitions, tables.means)).chances()
            chances = chances * reached[states, None]
            np.add.at(reached, transitions.after, chances)
            in_turn += chances.sum(axis=0)
        yield in_turn.reshape(2, -1)


def boxes(tables):
    turns = np.array(list(scoring_chances(tables)))
    points = np.array([scoring.points for scoring in tables.model.scorings.all])
    for box in SUPER_YOT.boxes:
        own = turns.sum(axis=1) * [scoring.box == box for scoring in tables.model.scorings.all]
        mean, zero, turn = (own * points).sum(), own[:, points == 0].sum(), own.sum(axis=1)
        print(f"{box.name}: {mean:.1f}, zero {zero:.0%}, turn {turn @ np.arange(1, 14):.1f}")
    bought = turns[:, 1].sum(axis=1)
    print(f"Bonus rolls bought: {bought.sum():.2f} a game; by turn {bought.round(2)}")


def bonus_rolls(tables):
    for name, dice in BONUS_ROLL_CASES.items():
        ranked = judge.options(tables, position(SUPER_YOT, dice, throws=3))
        best = {isinstance(option.move, Hold): option for option in reversed(ranked)}
        gain = best[True].expected - best[False].expected
        print(f"{name}, {dice}: a bonus roll gains {gain:+.1f} over {best[False].move.box}")


def first_throws(tables):
    """How often the best first move is to keep dice of one colour and of several faces.

    Throws that already make a box with a fixed prize are left out.
    """
    chases = defaultdict(list)
    for dice in product(FACES, repeat=5):
        colours = SUPER_YOT.colours(dice)
        if any(SUPER_YOT.pays(dice)[box] for box in ("flush", "straight", "full-house", "yacht")):
            continue
        move = judge.options(tables, position(SUPER_YOT, dice))[0].move
        held = [p - 1 for p in move.positions] if isinstance(move, Hold) else []
        chase = len({colours[p] for p in held}) == 1 and len({dice[p] for p in held}) > 1
        chases[max(Counter(colours).values()), shape(dice)].append(chase)
    for (one_colour, name), found in sorted(chases.items()):
        print(f"{one_colour} of one colour, {name}: {np.mean(found):.0%} of {len(found)} throws")


def shape(dice):
    counts = list(Counter(dice).values())
    return "three or more alike" if max(counts) >= 3 else f"{counts.count(2)} pairs"


if __name__ == "__main__":
    solved = Tables.build(Model(SUPER_YOT))
    for report in (boxes, bonus_rolls, first_throws):
        report(solved)
