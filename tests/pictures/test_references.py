"""Each panel shows what its reference sheet does, and every scene is legible."""

import pytest
from PIL import Image, ImageChops

from firmware.ui.paint.fonts.outline import OutlineFont
from firmware.ui.paint.panel import PAINTERS, paint
from hal.boards import BOARDS
from tests.pictures import scenes, sheets
from tests.support.legibility import abbreviated, faults
from tests.support.sample_views import dice_view, view_of

# Of 255. Smooth type varies this much between FreeType versions; all else must be exact.
SMOOTH_TYPE_TOLERANCE = 80


def matches(reference, picture, canvas):
    allowed = Image.new("RGB", picture.size)
    for placed in canvas.texts:
        if isinstance(placed.font, OutlineFont):
            allowed.paste((SMOOTH_TYPE_TOLERANCE,) * 3, placed.bounds)
    return not ImageChops.subtract(ImageChops.difference(reference, picture), allowed).getbbox()


@pytest.mark.parametrize("print_size", scenes.PRINTS)
@pytest.mark.parametrize("board", sheets.BOARDS)
def test_the_decoded_panel_is_legible_and_matches_the_reference(board, print_size, tmp_path):
    panel, pictures, views, changed = BOARDS[board].panel, {}, [], []
    with Image.open(sheets.reference_path(board, print_size)) as reference:
        for index, (caption, view, picture) in enumerate(scenes.shots(board, print_size)):
            canvas, pictures[caption] = paint(view, panel.size, panel.mono), picture
            views.append(view)
            assert faults(canvas, view) + abbreviated(canvas) == [], caption
            if not matches(reference.crop(sheets.place(index, picture.size)), picture, canvas):
                changed.append(caption)
    if changed:
        sheets.sheet(pictures, captioned=True).save(tmp_path / "now.png")
    assert changed == [], f"see {tmp_path / 'now.png'}; if that is right, run `make pictures`"
    assert {type(view.body) for view in views} == set(PAINTERS), "a kind of view has no scene"
    assert len(set(views)) == len(views), "two scenes are the same"


def test_the_tolerance_hides_no_changed_digit_and_no_shade_outside_smooth_type():
    canvas, other = (paint(view_of(dice_view(tip=tip)), (240, 240)) for tip in ("by 6", "by 8"))
    assert matches(canvas.image, canvas.image, canvas)
    assert not matches(canvas.image, other.image, canvas)
    shaded = canvas.image.copy()
    shaded.putpixel((0, 104), (8, 0, 0))
    assert not matches(canvas.image, shaded, canvas)


def test_every_size_of_panel_has_a_sheet():
    sizes = {BOARDS[name].panel.size for name in sheets.BOARDS}
    assert sizes == {board.panel.size for board in BOARDS.values()}
