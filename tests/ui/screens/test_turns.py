"""A person's turn, by pin edges."""

import pytest

from hal.events import Button
from tests.support.handheld import Handheld


def test_holds_last_between_throws():
    handheld = Handheld("yahtzee", dice="12345 666 555").play("roll 1 4 roll roll")
    assert (handheld.game.dice, handheld.game.held) == ((1, 5, 5, 4, 5), {1, 4})


def test_a_hold_acts_on_press_and_roll_on_release():
    handheld = Handheld("yahtzee").play("roll")
    handheld.device.push(Button.HOLD_2, down=True)
    handheld.device.push(Button.ROLL, down=True)
    handheld.wait(0.1)
    assert (handheld.game.held, handheld.game.throws) == ({2}, 1)
    handheld.device.push(Button.ROLL, down=False)
    handheld.wait(0)
    assert handheld.game.throws == 2


def test_the_fourth_roll_of_turn_two_scores():
    handheld = Handheld("yahtzee").play("roll*7")
    assert (handheld.game.throws, len(handheld.game.card.boxes)) == (3, 1)
    assert (handheld.play("roll").game.throws, len(handheld.game.card.boxes)) == (0, 2)


@pytest.mark.parametrize("steps", ["long-roll", "1 2 3 4 5 roll", "key:enter"])
def test_the_score_list_opens_early_and_going_back_is_free(steps):
    handheld = Handheld("superyot", dice="22333").play(f"roll {steps}")
    assert (handheld.bar, handheld.labels[0], handheld.game.throws) == ("Full House +25", "Back", 1)
    assert "Throw 1/3" in handheld.play("1").text
    assert handheld.game.card.total == 50


def test_roll_held_for_two_seconds_does_the_long_action_alone():
    handheld = Handheld("yahtzee").play("roll")
    handheld.press(Button.ROLL, seconds=2)
    handheld.settle()
    assert (handheld.game.throws, handheld.game.card.boxes, handheld.labels[0]) == (1, {}, "Back")


def test_bouncing_contacts_hold_a_die_once():
    handheld = Handheld("yahtzee").play("roll")
    for down, pause in zip([1, 0, 1, 0, 1, 0], [0.001, 0.001, 0.498, 0.001, 0.001, 1], strict=True):
        handheld.device.push(Button.HOLD_3, down=bool(down))
        handheld.wait(pause)
    assert handheld.game.held == {3}


def test_a_roll_in_a_tumble_only_settles_the_dice():
    handheld = Handheld("yahtzee").play("roll wait:100 roll wait:1")
    assert (handheld.game.throws, handheld.bar) == (1, "Throw 5 dice")


@pytest.mark.parametrize("taps", ["wait:300 roll wait:80 roll", "wait:550 roll"])
def test_a_tap_just_after_the_dice_land_costs_no_throw(taps):
    assert Handheld("yahtzee").play(f"roll {taps}").game.throws == 1


def test_a_long_roll_does_not_score():
    assert Handheld("yahtzee").play("roll long-roll long-roll").game.card.boxes == {}


def test_the_dice_screen_names_the_likeliest_box_and_the_richest():
    offers = Handheld("yahtzee", dice="25131").play("roll").console.view.body.offers
    assert [offer.one_line[0] for offer in offers] == ["Chance +12", "Ones +2"]


def test_a_seat_is_the_computers_once_it_has_shown_its_choice():
    handheld = Handheld("yahtzee").play("roll*3 5 4").choose("Players")
    handheld.play("roll 1 1 wait:1000")
    assert ("Takes" in handheld.text, handheld.game.computer_played) == (True, {0})


def test_holds_wait_until_the_dice_have_settled():
    assert Handheld("yahtzee").play("roll wait:100 2").game.held == set()


@pytest.mark.parametrize(("pause", "throws"), [(200, 0), (300, 1)])
def test_a_double_tap_on_a_score_does_not_begin_the_next_turn(pause, throws):
    assert Handheld("yahtzee").play(f"roll*4 wait:{pause} roll").game.throws == throws


def test_the_tumble_uses_none_of_the_games_dice_and_leaves_held_ones_still():
    handheld = Handheld("yahtzee", dice="12345 6666").play("roll 1 roll wait:200")
    assert "1 ? ? ? ?" in handheld.lines
    assert handheld.play("").game.dice == (1, 6, 6, 6, 6)


def test_the_cursor_starts_on_the_best_box_and_skips_filled_ones():
    handheld = Handheld("yahtzee", dice="22211 11166").play("roll key:b key:y roll long-roll")
    assert handheld.bar == "Full House +25"
    assert handheld.play("2*7").bar == "Ones +3"


def test_a_bonus_roll_is_spent_only_when_thrown():
    handheld = Handheld("superyot").play("roll*3")
    assert handheld.labels[0] == "Bonus"
    assert "Bonus roll?" in handheld.play("1").lines
    assert handheld.play("key:z 1 long-roll").game.card.bonus_rolls == 5
    assert (handheld.play("1 2 roll").game.card.bonus_rolls, handheld.game.throws) == (4, 4)
    assert handheld.labels[0] == ""


def test_undo_returns_to_the_score_list_with_the_turn_intact():
    handheld = Handheld("yahtzee", "Ann,comp").play("roll 2 roll long-roll")
    before, bar = handheld.game, handheld.bar
    assert handheld.play("roll").bar == "Let comp play"
    assert (handheld.play("1").game, handheld.bar) == (before, bar)


def test_the_last_score_can_be_undone_until_the_result_is_left():
    handheld = Handheld("yahtzee").play("roll*52")
    assert (handheld.game.finished, handheld.labels[0]) == (True, "Undo")
    assert not handheld.play("1").game.finished
    assert handheld.play("roll roll").labels[0] != "Undo"
    assert handheld.console.state.match.results == (handheld.game.totals,)


def test_marking_throws_the_marked_dice_and_clears_the_marks():
    handheld = Handheld("yahtzee", dice="12345 66").set("Buttons").play("roll 2 4 roll")
    assert (handheld.game.dice, handheld.labels) == ((1, 6, 3, 6, 5), ["mark"] * 5)
    assert (handheld.play("roll").labels[0], handheld.game.throws) == ("Back", 2)


def test_a_letter_picks_a_box_and_asks_first():
    handheld = Handheld("superyot", dice="12345").play("roll key:K")
    assert "Score 60 in Straight Flush?" in handheld.lines
    assert handheld.play("key:n").game.card.boxes == {}
    assert handheld.play("key:k key:enter").game.card.boxes == {"straight-flush": 60}
    assert "Straight Flush is filled" in handheld.play("roll key:k").text


@pytest.mark.parametrize(("dice", "cheer"), [("12345", True), ("44444", True), ("21345", False)])
def test_a_great_throw_is_celebrated(dice, cheer):
    view = Handheld("superyot", dice=dice).play("roll wait:900").console.view
    assert (view.confetti is not None) == cheer


@pytest.mark.parametrize("presses", ["1", "2", "3", "roll", "long-roll", "key:a", "key:enter"])
def test_no_press_changes_the_computers_move(presses):
    alone = Handheld("yahtzee", "comp,Ann").play("")
    pestered = Handheld("yahtzee", "comp,Ann")
    while pestered.game.seat == 0:
        pestered.play("wait:290")
        if pestered.game.seat == 0:
            pestered.play(f"wait:0 {presses} wait:0")
    assert pestered.game.cards[0] == alone.game.cards[0]
    assert pestered.game.moves[: len(alone.game.moves)] == alone.game.moves


def test_the_menu_pauses_the_computer_and_a_person_can_take_its_dice():
    handheld = Handheld("yahtzee", "comp").play("wait:2200 4 wait:0")
    dice = handheld.game.dice
    handheld.play("wait:20000").choose("Players").choose("comp").play("1 1")
    assert (handheld.game.dice, handheld.game.throws, handheld.labels) == (dice, 1, ["hold"] * 5)
