import pytest

from firmware.ui.screens.common.base import Pop
from tests.support.handheld import Handheld


@pytest.mark.parametrize("screens", [1, 3])
def test_popping_the_last_screen_goes_on_with_the_game(screens, caplog):
    handheld = Handheld("yahtzee", dice="35336").play("roll 1")
    handheld.console.navigator.apply(Pop(screens=screens))
    assert handheld.play("3").game.held == {1, 3}
    assert caplog.text == ""
