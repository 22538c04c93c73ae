"""What Progress says of the points that a person's recent games lost."""

import pytest

from firmware.ui.screens.scores.progress import _trend


@pytest.mark.parametrize(
    ("costs", "line"),
    [
        ([30, 20, 4.25], "Last game 4.2"),
        ([20, 20, 22, 22], "Steady about 21"),
        ([30, 20, 10, 12, 8], "Getting better 25 to 10"),
        ([2, 2, 9, 9], "Slipping 2 to 9"),
    ],
)
def test_the_later_half_is_compared_with_the_earlier(costs, line):
    assert _trend(costs).one_line[0] == line
