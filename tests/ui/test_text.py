"""The terminal's sheet."""

import pytest
from rich.cells import cell_len

from firmware.ui.paint.palette import BLACK
from firmware.ui.text.lines import WIDTH, plain, small_dice
from firmware.ui.text.sheet import HEIGHT, PAGE_SIZE, plain_lines, styled_lines
from firmware.ui.views import Battery, Die
from tests.support.legibility import LEAST_CONTRAST, contrast_of, luminance
from tests.support.sample_views import HEADER, house_scores, scores, view_of, worst_bodies


def text_of(view):
    return "\n".join(map(plain, styled_lines(view)))


@pytest.mark.parametrize("seats", [1, 5])
def test_the_worst_cases_fill_the_sheet_exactly_and_have_contrast(seats):
    for body in worst_bodies(seats, PAGE_SIZE):
        lines = styled_lines(view_of(body, battery=Battery(8, low=True)))
        assert [cell_len(plain(line)) for line in lines] == [WIDTH] * HEIGHT, body
        for text, ink, ground, _ in (span for line in lines for span in line):
            if any(map(str.isalnum, text)):
                ratio = contrast_of(luminance([*ink]), luminance([*ground]))
                assert ratio >= LEAST_CONTRAST, text


def test_sixteen_boxes_all_show_with_their_letters():
    body = house_scores(0, 16, name="Run")._replace(header=HEADER._replace(turns=16))
    text = text_of(view_of(body))
    assert all(f"{letter} Run" in text for letter in "ABCDEFGHIJKLMNOP")
    assert "A-P box" in text


def test_a_long_name_is_abbreviated_and_its_points_stay():
    assert "… +250 +135" in " ".join(plain_lines(view_of(house_scores(6, 7, bonus=135))))


def test_a_black_die_differs_from_a_blue_one_and_from_the_background():
    black, blue = (small_dice([Die(6, colour)], 4)[0] for colour in ("black", "blue"))
    assert (black.text.strip(), blue.text.strip()) == ("6K", "6B")
    assert black[2] != BLACK


@pytest.mark.parametrize(
    ("battery", "shown"),
    [
        (Battery(100), "100% [■■■■]"),
        (Battery(40, charging=True), "40% charging [■■··]"),
        (Battery(8, low=True), "8% low [■···]"),
    ],
)
def test_the_gauge_shows_the_battery(battery, shown):
    assert shown in text_of(view_of(scores(), battery=battery))
    assert "%" not in text_of(view_of(scores()))
