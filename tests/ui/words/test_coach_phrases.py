import re

import pytest

from firmware.ui.words import coach_phrases as phrases


def test_odds_in_words_are_near_the_chance():
    for thousandths in range(6, 995):
        chance = thousandths / 1000
        for words in (phrases.how_often(chance), phrases.odds(chance)):
            numbers = [*map(int, re.findall(r"\d+", words)), 100]
            assert numbers[0] / numbers[1] == pytest.approx(
                chance, abs=min(0.0201, max(0.0701 * chance, 0.0051))
            )


def test_only_a_certainty_is_called_one():
    assert (phrases.percent(0.998), phrases.percent(1)) == ("99%", "100%")
    assert (phrases.full_percent(0.001), phrases.full_percent(0)) == ("under 1%", "0%")


@pytest.mark.parametrize(
    ("points", "shown"),
    [((18.4, 14.2), ("18", "14")), ((9, 8.26), ("9", "8.3")), ((8.31, 8.26), ("8.31", "8.26"))],
)
def test_close_points_get_the_decimals_that_tell_them_apart(points, shown):
    assert phrases.rounded(*points) == shown
