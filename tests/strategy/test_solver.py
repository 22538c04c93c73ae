from dataclasses import replace
from statistics import mean, stdev

import numpy as np
import pytest

from firmware.engine import Card, Cup, Level, rules_for
from firmware.strategy.coach import judge
from firmware.strategy.solver.model import banked
from firmware.strategy.solver.spread import ending_states
from tests.support.games import ALL_RULES, SUPER_YOT
from tests.support.plain_solver import PlainSolver, PlainTurn
from tests.support.positions import at, hold, new, played
from tests.support.tables import advisor

CLOSE = 0.002


def values(game):
    return {o.move: o.expected for o in judge.options(advisor().tables(game.rules), game)}


@pytest.mark.parametrize(
    ("game", "par"),
    [
        ("superyot", 260.645921),
        ("yahtzee", 245.870775),
        ("yahtzee-official", 254.587729),
        ("yatzy", 248.439989),
        ("yacht", 166.955068),
        ("yacht-dice", 191.774369),
        ("generala", 152.305928),
        ("kismet", 315.179996),
        ("kniffel", 249.556922),
        ("yatzy-forced", 150.216797),
        ("generala-doble", 162.946264),
    ],
)
def test_par_is_the_reference_figure(game, par):
    assert advisor().tables(rules_for(game)).par == pytest.approx(par, abs=CLOSE)


def test_super_yot_with_fewer_bonus_rolls():
    tables = advisor().tables(SUPER_YOT)
    means = [tables.means[tables.model.state(Card(SUPER_YOT, rolls))] for rolls in range(5)]
    assert means == pytest.approx([209.5140, 220.3768, 230.5949, 240.6387, 250.6452], abs=CLOSE)


@pytest.mark.parametrize(
    ("dice", "best", "expected"),
    [
        ("11666", hold(3, 4, 5), 254.603472),
        ("11236", hold(5), 242.166179),
        ("11346", hold(3, 4), 242.206936),
    ],
)
def test_the_best_first_moves(dice, best, expected):
    move, value = next(iter(values(at("yahtzee", dice)).items()))
    assert (move, value) == (best, pytest.approx(expected, abs=CLOSE))


@pytest.mark.parametrize(
    ("open_boxes", "bonus_rolls"), [(["flush", "straight-flush"], 1), (["full-house"], 2)]
)
def test_super_yot_endings_match_a_plain_recursion(open_boxes, bonus_rolls):
    start = at("superyot", "11111", open_boxes=open_boxes, bonus_rolls=bonus_rolls)
    plain, cup = (
        PlainTurn(start.card, PlainSolver().expected_total),
        Cup(1, loaded="12345 21345 56423"),
    )
    for throws, card in list(plain.cards.items()) * 25:
        game = replace(start, dice=cup.throw(5), throws=throws, cards=(card,))
        totals = {move: banked(card) + value for move, value in values(game).items()}
        assert totals == pytest.approx(plain.moves(game.dice, throws), abs=1e-4)


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_perfect_averages_par_through_the_engine(rules):
    """A rough check; the long runs make a fine one."""
    cup = Cup(1)
    totals = [played(new(rules.id, Level.PERFECT), cup)[1].totals[0] for _ in range(10)]
    error = stdev(totals) / len(totals) ** 0.5
    assert mean(totals) == pytest.approx(advisor().tables(rules).par, abs=3 * error)


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_each_ending_is_a_distribution_with_the_solved_mean(rules):
    tables = advisor().tables(rules)
    means = (tables.endings * np.arange(tables.endings.shape[1])).sum(axis=1)
    assert np.allclose(tables.endings.sum(axis=1), 1, atol=1e-5)
    assert np.allclose(means, tables.means[ending_states(tables.model)], atol=CLOSE)


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_a_distribution_before_the_endings_has_the_solved_mean(rules):
    tables = advisor().tables(rules)
    states = np.flatnonzero(tables.model.open_count == 4)
    states = states[:: len(states) // 3 + 1]
    found = tables.distributions(states)
    assert np.allclose(found.sum(axis=1), 1, atol=1e-5)
    assert np.allclose(found @ np.arange(found.shape[1]), tables.means[states], atol=CLOSE)


def test_the_estimated_spread_is_near_the_published_one():
    tables = advisor().tables(rules_for("yahtzee"))
    assert tables.deviations(np.array([tables.model.start]))[0] == pytest.approx(39.82, rel=0.03)
