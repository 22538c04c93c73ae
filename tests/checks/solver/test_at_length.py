"""The solver's comparisons that are too slow for `make test`."""

import pytest

from firmware.engine import load_rules
from firmware.strategy.solver.model import Model
from firmware.strategy.tables.table_set import Tables
from tests.support import random_rules as checks
from tests.support.peer import check_a_thousand_positions


def test_every_move_in_a_thousand_yatzy_positions():
    check_a_thousand_positions("yatzy", "yatzy-scandinavian")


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
    (tmp_path / "ours.toml").write_text("\n".join(lines))
    assert Tables.build(Model(load_rules(tmp_path / "ours.toml"))).par == pytest.approx(
        par, abs=0.002
    )


@pytest.mark.parametrize("seed", range(60))
def test_a_random_rule_set(seed):
    rules = checks.random_rules(seed)
    checks.check_against_plain_recursion(rules)
    checks.check_perfect_averages_par(rules, 300)
    checks.check_every_level_and_the_coach(rules)
