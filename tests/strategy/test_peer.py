"""The solver beside `yatzy-solver`. Its Yatzy is slow to build, so `make check-solver` has that."""

import pytest

from tests.support.peer import check_a_thousand_positions


@pytest.mark.parametrize(
    ("game", "variant"),
    [("yahtzee", "american+no-bonus"), ("yahtzee-official", "american+forced-joker")],
)
def test_every_move_in_a_thousand_positions(game, variant):
    check_a_thousand_positions(game, variant)
