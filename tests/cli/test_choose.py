"""The script step `choose:LABEL`."""

import pytest

from firmware.cli import main
from tests.support.handheld import Handheld


@pytest.mark.parametrize("board", ["yotbox", "waveshare-lcd-1.3"])
def test_it_gives_what_the_counted_presses_give(board):
    counted = Handheld(board=board).play("roll 3*3 roll roll")
    chosen = Handheld(board=board).play("roll choose:Yatzy choose:Start")
    assert (chosen.game, chosen.game.rules.id) == (counted.game, "yatzy")


@pytest.mark.parametrize("label", ["New name…", "new name", "NEW  NAME..."])
def test_letter_case_and_dots_do_not_matter(label):
    handheld = Handheld().play("roll roll").choose("Player 1").choose(label)
    assert handheld.bar == "Done"


def test_a_label_that_begins_another_finds_its_own_row():
    handheld = Handheld().play("roll").move_to("Yacht Dice").play("choose:Yacht choose:Start")
    assert handheld.game.rules.id == "yacht"


def test_it_fills_a_box_of_the_score_list_and_passes_over_filled_ones():
    handheld = Handheld("yahtzee", dice="11223 11223").play("roll long-roll choose:Twos")
    assert handheld.play("roll long-roll choose:Threes").game.card.boxes == {"twos": 4, "threes": 3}


@pytest.mark.parametrize("rest", ["wait:100000", "wait:400000"], ids=["dim", "dark"])
def test_it_wakes_the_panel_first(rest):
    assert Handheld().play(f"4 {rest} choose:Info").lines[0].startswith("yotbox ")


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        (["4", "choose:Rule"], "no row is labelled 'Rule'; the rows are 'Back', 'New game', 'Rul"),
        (["choose:Rules"], "cannot choose 'Rules': the screen shows no menu"),
        (["choose: "], "needs the label of a menu's row, as in choose:Rules"),
    ],
)
def test_a_wrong_label_is_an_error_that_says_what_there_is(steps, message, capsys):
    assert main(["script", *steps]) == 2
    assert message in capsys.readouterr().err
