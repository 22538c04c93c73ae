import pytest
from PIL import ImageStat

from tests.table import Table


def light(table):
    return sum(ImageStat.Stat(table.box.picture().convert("RGB")).sum)


def until(table, timer):
    return f"wait:{round(getattr(table.parts.config, timer) * 1000) + 1000}"


def test_a_panel_that_is_left_alone_dims_and_then_sleeps():
    table = Table("yahtzee").play("roll")
    bright = light(table)
    assert 0 < light(table.play(until(table, "dim_after"))) < bright / 2
    assert light(table.play(until(table, "sleep_after"))) == 0


@pytest.mark.parametrize("timer", ["dim_after", "sleep_after"])
@pytest.mark.parametrize("press", ["1", "roll", "long-roll", "key:a"])
def test_the_waking_press_does_nothing_else(timer, press):
    table = Table("yahtzee").play("roll")
    game, picture = table.game, table.box.picture()
    table.play(f"{until(table, timer)} {press}")
    assert (table.game, table.box.picture()) == (game, picture)
    assert table.play("1").game.held == {1}


def test_the_push_that_wakes_a_hat_leaves_its_pointer_alone():
    table = Table("yahtzee", board="waveshare-oled-1.3").play("roll 2")
    table.play(until(table, "dim_after"))
    for pointer in (1, 2):
        for down in (True, False):
            table.box.flip("right", down)
            table.wait(0.05)
        assert table.console.view.pointer == pointer


def test_an_idle_box_wakes_only_for_its_two_timers_and_sends_no_frame():
    table = Table("yahtzee").play("roll")
    sent, end, wakes = table.box.bus.bytes, table.box.clock.now() + 86_400, 0
    while table.box.clock.now() < end:
        table.console.step(end)
        wakes += 1
    assert wakes == 3  # to dim, to sleep, and the end of the test's day
    assert table.box.bus.bytes - sent < 20


def test_the_panel_stays_on_while_the_computer_plays():
    table = Table("yahtzee", "comp,comp,comp").play("wait:1000")
    table.play(until(table, "dim_after"))
    assert table.play("wait:0 4").bar == "Resume"


def test_brightness_is_a_setting():
    table = Table("yahtzee").play("")
    usual = light(table)
    assert light(table.set("Brightness")) < light(table.set("Brightness")) < usual
