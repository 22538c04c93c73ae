"""Every screen in every language, on every panel and in both print sizes."""

import pytest

from firmware.languages import LANGUAGES
from tests.languages import tour
from tests.languages.fit import misfits, terminal_misfits
from tests.pictures import scenes, sheets
from tests.pictures.stage import Stage
from tests.support.walks import ROUTES, walk_in


@pytest.mark.parametrize("print_size", scenes.PRINTS)
@pytest.mark.parametrize("board", sheets.BOARDS)
@pytest.mark.parametrize("code", LANGUAGES)
def test_every_screen_fits(code, board, print_size):
    views = tour.views(Stage(board, print_size == "large", code))
    found = {each for view in views for each in misfits(view, board)[1] + terminal_misfits(view)}
    assert found == set()


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("folder", ["play", *ROUTES])
@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_random_presses_break_nothing(code, folder, seed, caplog):
    walk_in(folder, seed + 4 * LANGUAGES.index(code), language=code)
    assert caplog.text == ""
