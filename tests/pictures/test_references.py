"""Each panel shows, pixel for pixel, what its reference sheet does."""

import pytest
from PIL import Image

from firmware.ui.paint.panel import PAINTERS
from hal.boards import BOARDS
from tests.pictures import scenes, sheets


@pytest.mark.parametrize("board", sheets.BOARDS)
def test_the_decoded_panel_matches_the_reference(board, tmp_path):
    pictures = scenes.pictures(board)
    with Image.open(sheets.reference_path(board)) as reference:
        changed = [
            caption
            for index, (caption, picture) in enumerate(pictures.items())
            if reference.crop(sheets.place(index, picture.size)).tobytes() != picture.tobytes()
        ]
    if changed:
        sheets.sheet(pictures, captioned=True).save(tmp_path / "now.png")
    assert changed == [], f"see {tmp_path / 'now.png'}; if that is right, run `make pictures`"


def test_every_size_of_panel_has_a_sheet():
    sizes = {BOARDS[name].panel.size for name in sheets.BOARDS}
    assert sizes == {board.panel.size for board in BOARDS.values()}


def test_the_scenes_show_every_kind_of_view_and_none_twice():
    views = [table.console.view for visit in scenes.VISITS for _, table in visit("ssd1306")]
    assert {type(view.body) for view in views} == set(PAINTERS)
    assert len(set(views)) == len(views)
