"""The coach's reasons, over many positions of each game."""

import pytest

from tests.support.games import ALL_RULES
from tests.support.reason_checks import check_reasons


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_each_reason_favours_the_best_move_and_calls_a_zero_a_zero(rules):
    check_reasons(rules, 500)
