"""In the large case, each die that the game paints stands right above its button."""

from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from enclosure.cases import LARGE, SMALL
from enclosure.checks.dice import MAX_MISS, stray_dice
from enclosure.frames import game_frame


def play_screen(text):
    """Held and loose dice, of several colours and so of several shapes."""
    script = f"--new superyot --players Ann --dice 12346 --set text={text} roll 1 4"
    return game_frame(LARGE.board, script)


@pytest.mark.parametrize("text", ["normal", "large"])
def test_each_die_stands_above_its_button(text):
    assert list(stray_dice(LARGE, play_screen(text))) == []


def test_a_die_stays_over_the_middle_half_of_its_cap_at_any_offset_of_the_glass():
    low, likely, high = LARGE.screen.picture_x
    assert max(likely - low, high - likely) + MAX_MISS < LARGE.hold_cap[0] / 4


def test_buttons_spaced_wider_than_the_dice_are_found():
    faults = stray_dice(replace(LARGE, hold_pitch=SMALL.hold_pitch), play_screen("normal"))
    assert [fault[:5] for fault in faults] == ["die 1", "die 2", "die 4", "die 5"]


def test_dice_painted_two_pixels_aside_are_found():
    moved = ImageChops.offset(play_screen("large"), 2, 0)
    assert len(list(stray_dice(LARGE, moved))) == 5


def test_a_frame_without_dice_does_not_pass():
    assert list(stray_dice(LARGE, Image.new("RGB", (320, 240)))) == ["the frame shows 0 dice"]
