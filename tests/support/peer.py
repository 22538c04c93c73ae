"""Every move's value beside that of `yatzy-solver`, an independent solver."""

import random

import pytest
import yatzy_solver
from filelock import FileLock

from firmware.engine.moves import Score
from firmware.strategy.coach import judge
from firmware.strategy.coach.position import position
from tests.support.tables import CACHE


def peer_for(variant):
    """It takes seconds to build, so it is kept."""
    path = CACHE / f"{variant.id}.{yatzy_solver.__version__}"
    with FileLock(f"{path}.lock"):
        if not path.exists():
            yatzy_solver.Solver.build_table(variant, f"{path}.draft")
            path.with_name(f"{path.name}.draft").rename(path)
    return yatzy_solver.Solver.load(str(path), variant)


def random_position(rules, chooser):
    still_open = chooser.sample(rules.boxes, chooser.randint(1, len(rules.boxes)))
    if rules.in_order:
        still_open = rules.boxes[-len(still_open) :]
    filled = [box for box in rules.boxes if box not in still_open]
    dice = chooser.choices(range(1, 7), k=5)
    return position(
        rules,
        dice[:1] * 5 if chooser.random() < 0.2 else dice,  # jokers are rare otherwise
        throws=chooser.randint(1, 3),
        open_boxes=[box.id for box in still_open],
        upper=sum(box.face * chooser.randint(0, 5) for box in filled),
        yahtzee_scored=rules.joker_box in filled and chooser.random() < 0.5,
    )


def situation(game, names):
    card = game.card
    parts = [
        f"dice {' '.join(map(str, sorted(game.dice)))}",
        f"rolls {3 - game.throws}",
        f"upper {min(card.upper_total, 63)}",
        f"filled {','.join(names[box] for box in card.boxes) or '-'}",
    ]
    if game.rules.joker_box and "yahtzee" in card.boxes:
        parts.append(f"five_of_a_kind {card.boxes['yahtzee']}")
    return " | ".join(parts)


def action(game, move, names):
    if isinstance(move, Score):
        return f"score {names[move.box]}"
    return f"keep {' '.join(sorted(str(game.dice[p - 1]) for p in move.positions)) or '-'}"


def check_a_thousand_positions(tables, variant_id):
    rules, variant = tables.model.rules, yatzy_solver.Variant(variant_id)
    peer, chooser = peer_for(variant), random.Random(1)
    names = dict(zip((box.id for box in rules.boxes), variant.categories, strict=True))
    for _ in range(1000):
        game = random_position(rules, chooser)
        ours = {action(game, o.move, names): o.expected for o in judge.options(tables, game)}
        theirs = dict(peer.option_values(situation(game, names)))
        assert ours == pytest.approx(theirs, abs=0.002), situation(game, names)
