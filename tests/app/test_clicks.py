"""Clicks and a HAT's stick, by script steps. The pixels come from what the painters report."""

import pytest

from firmware.ui.views import Row, variants
from hal.events import Button
from tests.support.clicks import targets
from tests.support.handheld import Handheld

PANELS = pytest.mark.parametrize("board", ["yotbox", "ssd1306", "st7789", "ili9341"])


def on_button(handheld, button):
    return [step for step, target in targets(handheld) if target is button]


def rows(handheld):
    return [(step, target) for step, target in targets(handheld) if isinstance(target, Row)]


def on_row(handheld, label):
    return next(step for step, row in rows(handheld) if label in variants(row.label))


def score_list(board=None):
    return Handheld("yahtzee", board=board, dice="12256").play("roll long-roll")


@PANELS
def test_a_die_or_its_label_holds_it_and_the_bar_throws(board):
    handheld = Handheld("yahtzee", board=board, dice="12256 3333")
    handheld.play(*on_button(handheld, Button.ROLL))
    for button in list(Button)[:-1]:
        die, label = on_button(handheld, button)
        assert handheld.play(die).game.held == {button}
        assert handheld.play(label).game.held == set()
    handheld.play(die).play(*on_button(handheld, Button.ROLL))
    assert handheld.game.dice == (3, 3, 3, 3, 6)


@PANELS
def test_one_click_picks_a_score_and_a_second_in_the_same_place_takes_it(board):
    shown = rows(score_list(board))
    lit = next(each for each in shown if each[1].selected)
    for step, row in (shown[0], lit, shown[-1]):
        handheld = score_list(board).play(step)
        assert not handheld.game.cards[0].boxes
        assert [each.id for _, each in rows(handheld) if each.selected] == [row.id]
        assert list(handheld.play(f"wait:100 {step}").game.cards[0].boxes) == [row.id]


def test_a_computer_s_die_is_not_the_menu_key_under_it():
    die, _ = on_button(Handheld("yahtzee").play("roll"), Button.HOLD_4)
    handheld = Handheld("yahtzee", "comp,Ann")
    handheld.wait(1.5)
    assert type(handheld.console.view.body).__name__ == "DiceView"
    assert handheld.labels[3] == "Menu"
    handheld.play(f"wait:0 {die} wait:0")
    assert "Settings" not in handheld.text


def test_a_filled_box_takes_no_click():
    handheld = score_list()
    ones = on_row(handheld, "Ones")
    handheld.play(f"{ones}*2 roll long-roll")
    before = handheld.lines
    assert handheld.play(f"{on_row(handheld, 'Ones')}*2").lines == before
    assert list(handheld.game.cards[0].boxes) == ["ones"]


def test_an_offer_over_the_dice_opens_the_list_at_that_box():
    handheld = Handheld("yahtzee", dice="12256").play("roll")
    step, offer = rows(handheld)[-1]
    handheld.play(step)
    assert offer.id is not None
    assert [row.id for _, row in rows(handheld) if row.selected] == [offer.id]
    assert not handheld.game.cards[0].boxes


@PANELS
def test_a_menu_row_acts_and_the_list_does_not_scroll(board):
    handheld = Handheld("yahtzee", board=board).play("key:escape").move_to("Settings")
    handheld.play(on_row(handheld, "Settings"))
    (_, top), *_, (step, _) = rows(handheld)
    before = handheld.console.state.settings
    assert handheld.play(step).console.state.settings != before
    assert rows(handheld)[0][1].id == top.id
    handheld.play("key:down key:down")
    assert any(row.selected for _, row in rows(handheld))


def test_a_double_click_does_not_reach_the_next_screen():
    handheld = Handheld("yahtzee").play("key:escape").move_to("Settings")
    step, before = on_row(handheld, "Settings"), handheld.console.state.settings
    setting, _ = rows(handheld.play(step))[0]
    assert handheld.play(f"1 {step} wait:150 {setting}").console.state.settings == before
    assert handheld.play(setting).console.state.settings != before


def test_a_click_on_nothing_does_nothing():
    handheld = Handheld("yahtzee").play("roll")
    before = handheld.console.view
    assert handheld.play("click:0,0 click:127,0").console.view == before


def test_the_click_that_wakes_the_panel_does_nothing_else():
    handheld = Handheld("yahtzee").play("roll")
    die, _ = on_button(handheld, Button.HOLD_2)
    assert handheld.play(f"wait:9999999 {die}").game.held == set()
    assert handheld.play(die).game.held == {2}


def test_escape_opens_the_menu_on_every_screen_of_a_game():
    handheld, seen = Handheld("yahtzee", "Ann,Bob,comp"), set()
    while not handheld.game.finished:
        screen = type(handheld.console.navigator.screen)
        if screen not in seen:
            seen.add(screen)
            handheld.type("escape")
            assert type(handheld.console.navigator.screen).__name__ == "MainMenu", screen
            handheld.type("escape")
        handheld.wait(0.3)
        handheld.type(" ")
    assert len(seen) >= 5
    assert "Settings" in handheld.play("key:escape").text


@pytest.mark.parametrize("board", ["waveshare-lcd-1.3", "adafruit-oled-bonnet"])
def test_the_stick_points_presses_and_moves_in_a_list(board):
    handheld = Handheld("yahtzee", board=board, dice="12256")
    handheld.play("roll stick:right*2 stick:press stick:left*3 stick:press")
    assert handheld.game.held == {3, 5}
    first = handheld.play("long-roll").bar
    assert handheld.play("stick:down").bar != first
    assert handheld.play("stick:up").bar == first
