from string import ascii_letters, digits, punctuation

import pytest

from firmware.ui.paint.canvas import LARGE_TYPE, SMALL_TYPE
from firmware.ui.paint.glyphs import REDRAWN
from firmware.ui.paint.typeface import FONTS, lettering, width
from firmware.ui.screens.names import ACCENTS

EVERY_FONT = sorted({*SMALL_TYPE, *LARGE_TYPE})
SPELT = "".join(ACCENTS)


@pytest.mark.parametrize("font", EVERY_FONT, ids=str)
def test_every_letter_that_can_be_spelt_has_a_glyph(font):
    missing = lettering(font, "李")
    assert missing.getbbox(), "a missing glyph is a placeholder"
    wanted = ascii_letters + digits + punctuation + SPELT + SPELT.upper() + "·…★"
    assert [letter for letter in wanted if lettering(font, letter) == missing] == []


@pytest.mark.parametrize("font", EVERY_FONT, ids=str)
def test_digits_are_of_one_width_so_that_columns_line_up(font):
    assert len({width(font, digit) for digit in digits}) == 1


@pytest.mark.parametrize("font", EVERY_FONT, ids=str)
@pytest.mark.parametrize("text", ["", " ", "Łukasz 李", "e\u0301\u200b🎲"])
def test_a_text_is_as_wide_as_it_was_measured(font, text):
    assert lettering(font, text).width == width(font, text)


def test_redrawn_glyphs_are_rectangles():
    for glyphs in REDRAWN.values():
        for character, (_, picture) in glyphs.items():
            assert len(set(map(len, picture.split()))) == 1, character


def test_only_the_faces_in_use_are_shipped_and_the_notice_names_them():
    faces = {font.face for font in EVERY_FONT}
    assert {path.stem for path in FONTS.glob("*.pcf")} == faces
    assert all(face in (FONTS / "NOTICE").read_text() for face in faces)
