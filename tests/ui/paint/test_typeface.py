from itertools import chain
from string import ascii_letters, digits, punctuation

import pytest

from firmware.ui.paint.fonts.bitmap import FONTS
from firmware.ui.paint.fonts.glyphs import REDRAWN
from firmware.ui.paint.fonts.typeface import MONO, TextSize, fit, lettering, spelt, width
from firmware.ui.paint.metrics import COLUMNS, metrics_for
from firmware.ui.screens.setup.spelling import ACCENTS

FONT_SETS = [*dict.fromkeys(metrics_for(*column).fonts for column in COLUMNS)]
EVERY_FONT = sorted({*chain(*FONT_SETS), MONO[TextSize.LARGE].narrow}, key=str)
SPELT = "".join(ACCENTS)


@pytest.mark.parametrize("font", {font.face: font for font in EVERY_FONT}.values(), ids=str)
def test_every_letter_that_can_be_spelt_has_a_glyph(font):
    assert not font.has("李")
    wanted = ascii_letters + digits + punctuation + SPELT + SPELT.upper() + "·…★✓"
    assert [letter for letter in wanted if not font.has(letter)] == []


@pytest.mark.parametrize("font", EVERY_FONT, ids=str)
def test_letters_that_a_font_lacks_are_spelt_in_latin(font):
    assert [spelt(font, name) for name in ("李明", "王芳", "Zoë")] == ["LiMing", "WangFang", "Zoë"]
    assert lettering(font, "李明") == lettering(font, "LiMing")


@pytest.mark.parametrize("fonts", FONT_SETS)
def test_a_text_that_may_not_shrink_is_abbreviated_and_keeps_its_points(fonts):
    large = fonts[TextSize.LARGE]
    space = width(large, "Full House +25"), large.line_height
    fitted = fit("Grandma's Very Special Rainbow +250", fonts[:-1], TextSize.LARGE, space)
    assert fitted.text.startswith("Grand")
    assert fitted.text.endswith("… +250")
    assert (fitted.fits, fitted.font.line_height) == (True, large.line_height)


@pytest.mark.parametrize("font", EVERY_FONT, ids=str)
def test_digits_are_of_one_width_so_that_columns_line_up(font):
    assert len({width(font, digit) for digit in digits}) == 1


@pytest.mark.parametrize("font", EVERY_FONT, ids=str)
def test_a_text_is_as_wide_as_it_was_measured(font):
    for text in ("", " ", "Łukasz 李", "e\u0301\u200b🎲"):
        assert lettering(font, text).width == width(font, text)


def test_redrawn_glyphs_are_rectangles():
    for glyphs in REDRAWN.values():
        for character, (_, picture) in glyphs.items():
            assert len(set(map(len, picture.split()))) == 1, character


def test_only_the_faces_in_use_are_shipped_and_the_notice_names_them():
    faces = {font.face for font in EVERY_FONT}
    assert {path.stem for path in FONTS.glob("*.*f")} == faces
    assert all(face in (FONTS / "NOTICE").read_text() for face in faces)
