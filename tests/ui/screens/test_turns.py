"""A person's turn, by pin edges."""

import pytest

from hal.events import Button
from tests.table import Table


def test_holds_last_between_throws():
    table = Table("yahtzee", dice="12345 666 555").play("roll 1 4 roll roll")
    assert (table.game.dice, table.game.held) == ((1, 5, 5, 4, 5), {1, 4})


def test_a_hold_acts_on_press_and_roll_on_release():
    table = Table("yahtzee").play("roll")
    table.box.push(Button.HOLD_2, down=True)
    table.box.push(Button.ROLL, down=True)
    table.wait(0.1)
    assert (table.game.held, table.game.throws) == ({2}, 1)
    table.box.push(Button.ROLL, down=False)
    table.wait(0)
    assert table.game.throws == 2


def test_the_fourth_roll_of_turn_two_scores():
    table = Table("yahtzee").play("roll*7")
    assert (table.game.throws, len(table.game.card.boxes)) == (3, 1)
    assert (table.play("roll").game.throws, len(table.game.card.boxes)) == (0, 2)


@pytest.mark.parametrize("steps", ["long-roll", "1 2 3 4 5 roll", "key:enter"])
def test_the_score_list_opens_early_and_going_back_is_free(steps):
    table = Table("superyot", dice="22333").play(f"roll {steps}")
    assert (table.bar, table.labels[0], table.game.throws) == ("Full House +25", "Back", 1)
    assert "Throw 1/3" in table.play("1").text
    assert table.game.card.total == 50


def test_roll_held_for_two_seconds_does_the_long_action_alone():
    table = Table("yahtzee").play("roll")
    table.press(Button.ROLL, seconds=2)
    table.settle()
    assert (table.game.throws, table.game.card.boxes, table.labels[0]) == (1, {}, "Back")


def test_bouncing_contacts_hold_a_die_once():
    table = Table("yahtzee").play("roll")
    for down, pause in zip([1, 0, 1, 0, 1, 0], [0.001, 0.001, 0.498, 0.001, 0.001, 1], strict=True):
        table.box.push(Button.HOLD_3, down=bool(down))
        table.wait(pause)
    assert table.game.held == {3}


def test_a_roll_in_a_tumble_only_settles_the_dice():
    table = Table("yahtzee").play("roll wait:100 roll wait:1")
    assert (table.game.throws, table.bar) == (1, "Throw 5 dice")


@pytest.mark.parametrize("taps", ["wait:300 roll wait:80 roll", "wait:550 roll"])
def test_a_tap_just_after_the_dice_land_costs_no_throw(taps):
    assert Table("yahtzee").play(f"roll {taps}").game.throws == 1


def test_drumming_on_hurry_does_not_run_into_the_next_persons_turn():
    table = Table("yahtzee", "comp,Ann").play("wait:300 roll " * 20)
    assert (table.game.seat, table.game.throws, table.game.card.boxes) == (1, 0, {})
    assert table.play("roll").game.throws == 1


def test_a_long_roll_does_not_score():
    assert Table("yahtzee").play("roll long-roll long-roll").game.card.boxes == {}


def test_the_dice_screen_names_the_likeliest_box_and_the_richest():
    assert Table("yahtzee", dice="25131").play("roll").lines[2:4] == ["Chance +12", "Ones +2"]


def test_a_seat_is_the_computers_once_it_has_shown_its_choice():
    table = Table("yahtzee").play("roll*3 5 4").choose("Players")
    table.play("roll 1 1 wait:1000")
    assert ("Takes" in table.text, table.game.computer_played) == (True, {0})


def test_holds_wait_until_the_dice_have_settled():
    assert Table("yahtzee").play("roll wait:100 2").game.held == set()


@pytest.mark.parametrize(("pause", "throws"), [(200, 0), (300, 1)])
def test_a_double_tap_on_a_score_does_not_begin_the_next_turn(pause, throws):
    assert Table("yahtzee").play(f"roll*4 wait:{pause} roll").game.throws == throws


def test_the_tumble_uses_none_of_the_games_dice_and_leaves_held_ones_still():
    table = Table("yahtzee", dice="12345 6666").play("roll 1 roll wait:200")
    assert "1 ? ? ? ?" in table.lines
    assert table.play("").game.dice == (1, 6, 6, 6, 6)


def test_the_cursor_starts_on_the_best_box_and_skips_filled_ones():
    table = Table("yahtzee", dice="22211 11166").play("roll key:b key:y roll long-roll")
    assert table.bar == "Full House +25"
    assert table.play("2*7").bar == "Ones +3"


def test_a_bonus_roll_is_spent_only_when_thrown():
    table = Table("superyot").play("roll*3")
    assert table.labels[0] == "Bonus"
    assert "Bonus roll?" in table.play("1").lines
    assert table.play("key:z 1 long-roll").game.card.bonus_rolls == 5
    assert (table.play("1 2 roll").game.card.bonus_rolls, table.game.throws) == (4, 4)
    assert table.labels[0] == ""


def test_undo_returns_to_the_score_list_with_the_turn_intact():
    table = Table("yahtzee", "Ann,comp").play("roll 2 roll long-roll")
    before, bar = table.game, table.bar
    assert table.play("roll").bar == "Let comp play"
    assert (table.play("1").game, table.bar) == (before, bar)


def test_the_last_score_can_be_undone_until_the_result_is_left():
    table = Table("yahtzee").play("roll*52")
    assert (table.game.finished, table.labels[0]) == (True, "Undo")
    assert not table.play("1").game.finished
    assert table.play("roll roll").labels[0] == ""
    assert table.console.state.match.results == (table.game.totals,)


def test_marking_throws_the_marked_dice_and_clears_the_marks():
    table = Table("yahtzee", dice="12345 66").set("Buttons").play("roll 2 4 roll")
    assert (table.game.dice, table.labels) == ((1, 6, 3, 6, 5), ["mark"] * 5)
    assert (table.play("roll").labels[0], table.game.throws) == ("Back", 2)


def test_a_letter_picks_a_box_and_asks_first():
    table = Table("superyot", dice="12345").play("roll key:K")
    assert "Score 60 in Straight Flush?" in table.lines
    assert table.play("key:n").game.card.boxes == {}
    assert table.play("key:k key:enter").game.card.boxes == {"straight-flush": 60}
    assert "Straight Flush is filled" in table.play("roll key:k").text


@pytest.mark.parametrize(("dice", "cheer"), [("12345", True), ("44444", True), ("21345", False)])
def test_a_great_throw_is_celebrated(dice, cheer):
    view = Table("superyot", dice=dice).play("roll wait:900").console.view
    assert (view.confetti is not None) == cheer


@pytest.mark.parametrize("presses", ["1", "2", "3", "roll", "long-roll", "key:a", "key:enter"])
def test_no_press_changes_the_computers_move(presses):
    alone = Table("yahtzee", "comp,Ann").play("")
    pestered = Table("yahtzee", "comp,Ann")
    while pestered.game.seat == 0:
        pestered.play("wait:290")
        if pestered.game.seat == 0:
            pestered.play(f"wait:0 {presses} wait:0")
    assert pestered.game.cards[0] == alone.game.cards[0]
    assert pestered.game.moves[: len(alone.game.moves)] == alone.game.moves


def test_the_menu_pauses_the_computer_and_a_person_can_take_its_dice():
    table = Table("yahtzee", "comp").play("wait:2200 4 wait:0")
    dice = table.game.dice
    table.play("wait:20000").choose("Players").choose("comp").play("1 1")
    assert (table.game.dice, table.game.throws, table.labels) == (dice, 1, ["hold"] * 5)
