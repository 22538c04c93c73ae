"""Seeded random small rule sets, and the checks that the solver must pass on any of them."""

import random
from contextlib import suppress
from statistics import mean, stdev

import numpy as np
import pytest

from firmware.engine import Cup, Game, InvalidInputError, Level, Player
from firmware.engine.rules.data import COLOURS, rules_from_data
from firmware.engine.rules.table_size import table_bytes
from firmware.strategy.advisor import Advisor
from firmware.strategy.coach import judge
from firmware.strategy.solver.model import banked
from firmware.strategy.solver.spread import ending_states
from firmware.strategy.tables.table_set import Tables
from tests.support.plain_solver import PlainSolver, PlainTurn


def random_rules(seed):
    chooser = random.Random(seed)
    while True:
        with suppress(InvalidInputError):  # such as a joker without a box for it
            return rules_from_data(_game(chooser))


def check_against_plain_recursion(rules):
    """Every move's value, and the outlook, along games of random moves."""
    advisor, plain, chooser = Advisor(None), PlainSolver(), random.Random(1)
    tables, start = advisor.tables(rules), Game.new(rules, ["Ann"])
    assert tables.par == pytest.approx(plain.expected_total(start.card), abs=0.002)
    turns = {}
    for _ in range(1 if len(set(rules.face_colours)) > 1 else 4):
        game = start
        while not game.finished:
            if not game.throws:
                turn = turns.setdefault(game.card, PlainTurn(game.card, plain.expected_total))
            alike = [chooser.randint(1, 6)] * 5 * (chooser.random() < 0.4)  # rare otherwise
            game = game.throw(Cup(chooser.random(), loaded=alike))
            ours = {o.move: banked(game.card) + o.expected for o in judge.options(tables, game)}
            assert ours == pytest.approx(turn.moves(game.dice, game.throws), abs=0.002)
            best = max(ours.values())
            assert advisor.outlook(game)[0].expected == pytest.approx(best, abs=0.002)
            scores = list(turn.scores(game.dice, game.throws))
            game = game.play(chooser.choice(scores if chooser.random() < 0.3 else list(ours)))
    means = (tables.endings * np.arange(tables.endings.shape[1])).sum(axis=1)
    assert np.allclose(means, tables.means[ending_states(tables.model)], atol=0.01)
    assert np.array_equal(Tables.build(tables.model, coach=True).means, tables.means)
    assert bytes_held(tables) <= table_bytes(rules)


def check_perfect_averages_par(rules, games):
    advisor, cup = Advisor(None), Cup(1)
    totals = [play(advisor, rules, [Level.PERFECT], cup).totals[0] for _ in range(games)]
    tables = advisor.tables(rules)
    # A rare large score may not have come up, so the sample's own spread can be too small.
    spread = max(stdev(totals), tables.deviations(np.array([tables.model.start])).item())
    assert mean(totals) == pytest.approx(tables.par, abs=4 * spread / games**0.5)


def check_every_level_and_the_coach(rules):
    advisor, cup = Advisor(None), Cup(1)
    for levels in (list(Level), [Level.CHAMPION] * 2):
        game = Game.new(rules, [Player(f"P{n}", False, level) for n, level in enumerate(levels)])
        while not game.finished:
            game = game.throw(cup)
            assert sum(seat.chance for seat in advisor.outlook(game)) == pytest.approx(1)
            game = game.play(advisor.choose(game))
        assert tuple(seat.expected for seat in advisor.outlook(game)) == game.totals
        for review, level in zip(advisor.review(game), levels, strict=True):
            assert review.decisions == 0 if level == Level.PERFECT else review.decisions <= 0


def play(advisor, rules, levels, cup):
    game = Game.new(rules, [Player("comp", True, level) for level in levels], first=0)
    while not game.finished:
        game = game.throw(cup)
        game = game.play(advisor.choose(game))
    return game


def bytes_held(tables):
    model = tables.model
    arrays = (*tables.arrays, model.open_count, model.upper.after, model.upper.bonus)
    return sum(array.nbytes for array in arrays)


def _game(chooser):
    def sometimes(chance):
        return chooser.random() < chance

    by_die = sometimes(0.1)  # 36 times as slow to solve plainly, so these games are the smallest
    colours = [chooser.choices(COLOURS[:2], k=6) for _ in range(5)]
    count = chooser.choice([1, 2] if by_die else [1, 2, 3, 3, 3, 4])
    game = {"id": "random", "name": "Random", "throws": chooser.randint(2, 4)}
    game["colours"] = colours if by_die else colours[0]
    game["boxes"] = [_box(chooser, f"box-{number}") for number in range(count)]
    faces = [box["face"] for box in game["boxes"] if "face" in box]
    if faces and not by_die and sometimes(0.8):
        tiers = chooser.sample(range(1, 4 * sum(faces) + 1), chooser.randint(1, 3))
        game["upper_bonus"] = [{"at": at, "points": chooser.randint(1, 60)} for at in tiers]
    if sometimes(0.4):
        game["bonus_rolls"] = {"count": chooser.randint(1, 2), "points": chooser.choice([0, 3, 10])}
    if sometimes(0.4):
        game["joker"] = {
            "box": chooser.choice(game["boxes"])["id"],
            "bonus": chooser.choice([0, 99]),
            "rule": chooser.choice(["forced", "free", "bonus"]),
        }
    key_box = game["joker"]["box"] if "joker" in game else chooser.choice(game["boxes"])["id"]
    for box in game["boxes"]:
        if box["id"] != key_box and sometimes(0.25):
            box["after"] = key_box
    return game | {"in_order": sometimes(0.25)}


def _box(chooser, box_id):
    box = {"id": box_id, "name": box_id, "short_name": box_id}
    for key in ("plus", "first_throw"):
        if chooser.random() < 0.25:
            box[key] = chooser.choice([1, 5, 40])
    if chooser.random() < 0.4:
        return box | {"face": chooser.randint(1, 6)}
    condition = chooser.choice(
        [
            {},
            {"groups": chooser.choice([[2], [3], [4], [5], [2, 2], [3, 2]])},
            {"groups": chooser.choice([[2, 2], [3, 2]]), "same_face": True},
            {"run": chooser.randint(3, 5)},
            {"dice": ["".join(chooser.choices("123456", k=5)) for _ in range(3)]},
        ]
    )
    payouts = ["sum", chooser.randint(1, 200), *["groups"] * ("groups" in condition)]
    return box | condition | {"pays": chooser.choice(payouts), "one_colour": chooser.random() < 0.3}
