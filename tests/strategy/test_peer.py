"""The solver beside `yatzy-solver`. Its Yatzy is slow to build, so `make check-solver` has that."""

import pytest

from firmware.engine import rules_for
from tests.support.peer import check_a_thousand_positions
from tests.support.tables import advisor


@pytest.mark.parametrize(
    ("game", "variant"),
    [("yahtzee", "american+no-bonus"), ("yahtzee-official", "american+forced-joker")],
)
def test_every_move_in_a_thousand_positions(game, variant):
    check_a_thousand_positions(advisor().tables(rules_for(game)), variant)
