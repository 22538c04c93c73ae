"""The solver on seeded random rule sets. `make check-solver` tries many more."""

from dataclasses import replace

import pytest

from firmware.engine import rules_for
from firmware.engine.moves import Score
from firmware.engine.rules.table_size import table_bytes
from firmware.strategy.coach.position import position
from tests.support import random_rules as checks
from tests.support.games import ALL_RULES
from tests.support.positions import hold
from tests.support.tables import advisor

RULES = [checks.random_rules(seed) for seed in (71, 96, 160, 281, 388)]


def test_the_seeds_cover_every_kind_of_rule():
    assert {rules.throws for rules in RULES} == {2, 3, 4}
    assert {1, 3} <= {len(rules.boxes) for rules in RULES}
    extras = [rules for rules in RULES if any(box.first_throw for box in rules.boxes)]
    assert any(rules.joker_box and rules.bonus_rolls and rules.upper_tiers for rules in extras)
    prizes = [[points for _, points in rules.upper_tiers] for rules in RULES]
    assert any(tiers != sorted(tiers) for tiers in prizes)
    coloured = [rules for rules in RULES if any(box.one_colour for box in rules.boxes)]
    assert {rules.joker_rule for rules in RULES if rules.joker_box} == {"forced", "free", "bonus"}
    assert any(rules.in_order and rules.upper_tiers for rules in RULES)
    waiting = [(box, rules.key_box) for rules in RULES for box in rules.boxes if box.after]
    assert {bool(box.face) for box, _ in waiting} == {False, True}
    assert {bool(key_box.face) for _, key_box in waiting} == {False, True}
    assert {len(set(rules.face_colours)) > 1 for rules in coloured} == {False, True}


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_the_solver_matches_a_plain_recursion(rules):
    checks.check_against_plain_recursion(rules)


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_perfect_averages_par_and_every_level_plays(rules):
    checks.check_perfect_averages_par(rules, 60)
    checks.check_every_level_and_the_coach(rules)


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_the_size_of_the_tables_is_known_beforehand(rules):
    held = checks.bytes_held(advisor().tables(rules))
    assert held <= table_bytes(rules) <= 1.1 * held + 50_000


def test_waiting_costs_the_first_throws_extra():
    game = position(rules_for("generala"), "66661", open_boxes=["four-of-a-kind"])
    wait = hold(1, 2, 3, 4)
    mistake = advisor().mistake(game, wait)
    assert (mistake.better, mistake.cost) == (Score("four-of-a-kind"), pytest.approx(5))
    assert advisor().mistake(replace(game, throws=2), wait) is None
