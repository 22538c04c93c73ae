import random
from dataclasses import replace

import pytest

from firmware.ui.paint.panel import paint
from firmware.ui.paint.repaint import Repainter
from hal.config.load import load_config
from tests.support.devices import board, same
from tests.support.handheld import Handheld
from tests.support.sample_views import DICE, dice_view, view_of


def test_a_hold_takes_the_fast_path():
    painter = Repainter((128, 128), mono=False)
    assert painter.paint(view_of(dice_view()))[1] is None
    held = view_of(dice_view((DICE[0]._replace(held=True), *DICE[1:])))
    image, patches = painter.paint(held)
    assert (len(patches), image) == (1, paint(held, (128, 128)).image)


@pytest.mark.parametrize("fitted", [board(), board("ili9341"), board("st7789", rotate=1)])
def test_the_panel_shows_the_same_as_a_fresh_painting_even_after_bus_errors(fitted):
    config = replace(load_config(None, None), board=fitted)
    handheld, chance = Handheld("superyot", config=config).play("roll"), random.Random(1)
    for step in ["key:?", *chance.choices("12345", k=12), "roll", *chance.choices("12345", k=12)]:
        if chance.random() < 0.2:
            handheld.device.bus.fail(after=chance.randrange(3))
            handheld.play("wait:0 1 wait:20 2")
        view = handheld.play(step).console.view
        assert same(handheld.device.picture(), paint(view, fitted.panel.size).image)
