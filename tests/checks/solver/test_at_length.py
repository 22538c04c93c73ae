"""The solver's comparisons that are too slow for `make test`."""

import pytest

from firmware.engine import load_rules
from firmware.strategy.solver.model import Model
from firmware.strategy.tables.table_set import Tables
from tests.support import random_rules as checks
from tests.support.peer import check_a_thousand_positions


def solved(folder, *lines):
    (folder / "ours.toml").write_text("\n".join(lines))
    return Tables.build(Model(load_rules(folder / "ours.toml")))


@pytest.mark.parametrize(
    ("game", "change", "variant", "par"),
    [
        ("yatzy", "", "yatzy-scandinavian", 248.439989),
        ("kniffel", "joker.bonus = 100", "american+no-joker", 253.970241),
        (
            "yatzy-forced",
            "upper_bonus = { at = 63, points = 50 }",
            "yatzy-scandinavian+forced",
            122.558527,
        ),
    ],
)
def test_every_move_in_a_thousand_positions(tmp_path, game, change, variant, par):
    tables = solved(tmp_path, f'based_on = "{game}"', change)
    assert tables.par == pytest.approx(par, abs=0.002)
    check_a_thousand_positions(tables, variant)


def test_yahtzee_with_a_free_joker(tmp_path):
    tables = solved(tmp_path, 'based_on = "yahtzee-official"', 'joker.rule = "free"')
    assert tables.par == pytest.approx(254.711273, abs=0.002)


@pytest.mark.parametrize(
    ("boxes", "par"),
    [
        (["full-house"], 248.468091),
        (["two-pairs"], 248.644059),
        (["full-house", "two-pairs"], 248.674883),
    ],
)
def test_yatzy_with_groups_of_the_same_face(tmp_path, boxes, par):
    lines = ['based_on = "yatzy"', *(f"boxes.{box}.same_face = true" for box in boxes)]
    assert solved(tmp_path, *lines).par == pytest.approx(par, abs=0.002)


@pytest.mark.parametrize("seed", range(100))
def test_a_random_rule_set(seed):
    rules = checks.random_rules(seed)
    checks.check_against_plain_recursion(rules)
    checks.check_perfect_averages_par(rules, 300)
    checks.check_every_level_and_the_coach(rules)
