import pytest
from PIL import ImageStat

from tests.support.handheld import Handheld


def light(handheld):
    return sum(ImageStat.Stat(handheld.device.picture().convert("RGB")).sum)


def until(handheld, timer):
    return f"wait:{round(getattr(handheld.deps.config, timer) * 1000) + 1000}"


def test_a_panel_that_is_left_alone_dims_and_then_sleeps():
    handheld = Handheld("yahtzee").play("roll")
    bright = light(handheld)
    assert 0 < light(handheld.play(until(handheld, "dim_after"))) < bright / 2
    assert light(handheld.play(until(handheld, "sleep_after"))) == 0


@pytest.mark.parametrize(
    ("timer", "press"),
    [("sleep_after", press) for press in ("1", "roll", "long-roll", "key:a", "key:space")]
    + [("dim_after", press) for press in ("roll", "long-roll", "key:space", "key:enter")],
)
def test_the_waking_press_does_nothing_else(timer, press):
    handheld = Handheld("yahtzee").play("roll")
    game, picture = handheld.game, handheld.device.picture()
    handheld.play(f"{until(handheld, timer)} {press}")
    assert (handheld.game, handheld.device.picture()) == (game, picture)
    assert handheld.play("1").game.held == {1}


def test_the_push_that_wakes_a_hat_leaves_its_pointer_alone_and_so_does_a_second_at_once():
    handheld = Handheld("yahtzee", board="waveshare-oled-1.3").play("roll 2")
    handheld.play(until(handheld, "sleep_after"))
    for pointer in (2, 2, 3):
        for down in (True, False):
            handheld.device.flip("right", down)
            handheld.wait(0.11)
        assert handheld.console.view.status.pointer == pointer


def test_an_idle_box_wakes_only_for_its_two_timers_and_sends_no_frame():
    handheld = Handheld("yahtzee").play("roll wait:5000")  # past its one look for games to analyse
    sent, end, wakes = handheld.device.bus.bytes, handheld.device.clock.now() + 86_400, 0
    while handheld.device.clock.now() < end:
        handheld.console.step(end)
        wakes += 1
    assert wakes == 3  # to dim, to sleep, and the end of the test's day
    assert handheld.device.bus.bytes - sent < 20


def test_the_panel_stays_on_while_the_computer_plays():
    handheld = Handheld("yahtzee", "comp,comp,comp").play("wait:1000")
    handheld.play(until(handheld, "dim_after"))
    assert handheld.play("wait:0 4").bar == "Resume"


def test_brightness_is_a_setting():
    handheld = Handheld("yahtzee").play("")
    usual = light(handheld)
    assert light(handheld.set("Brightness")) < light(handheld.set("Brightness")) < usual
