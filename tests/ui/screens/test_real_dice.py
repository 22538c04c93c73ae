"""The box as a score pad for dice on the table."""

from contextlib import closing

import pytest

from firmware.storage.store import Store
from tests.support.handheld import Handheld
from tests.support.saves import house_rules


def real(game="yahtzee", players="Ann", settings=(), **others):
    return Handheld(game, players, settings={"real_dice": True, **dict(settings)}, **others)


def test_roll_five_presses_and_roll_score_a_turn():
    handheld = real().play("roll 2 3 4 5 roll")
    assert (handheld.game.dice, handheld.bar) == ((2, 3, 4, 5, 6), "Long Run +40")
    assert handheld.play("roll").game.card.boxes == {"long-run": 40}


@pytest.mark.parametrize("face", ["3", "roll"])
@pytest.mark.parametrize("gap", [30, 150, 400])
def test_fast_repeats_all_count_and_a_sixth_scores_nothing(face, gap):
    handheld = real().play("roll").play("wait:0 " + f"{face} wait:{gap} " * 6).play("")
    assert handheld.game.dice == (6 if face == "roll" else 3,) * 5
    assert (handheld.game.card.boxes, handheld.bar) == ({}, "Yahtzee +50")


def test_a_long_roll_takes_back_a_face_even_the_last():
    handheld = real().play("roll 1 2 long-roll 3 4 5 5")
    assert handheld.game.dice == (1, 3, 4, 5, 5)
    game = handheld.play("long-roll 2").game
    assert (game.dice, game.throws) == ((1, 3, 4, 5, 2), 1)


def test_a_keyboard_has_six_faces():
    assert real().play("roll key:6*2 key:1 key:backspace key:2*3").game.dice == (6, 6, 2, 2, 2)


def test_whoever_wants_advice_holds_and_enters_each_throw():
    handheld = real().play("roll 2 roll*3 1 4")
    assert handheld.game.held == {2, 3, 4}
    game = handheld.play("roll roll 5").game
    assert (game.dice, game.throws) == ((6, 6, 6, 6, 5), 2)


@pytest.mark.parametrize(("answer", "points"), [("roll", 20), ("5", 25)])
def test_a_first_throw_is_asked_about_only_where_it_pays(answer, points):
    handheld = real("generala").play("roll 1 2 3 4 5")
    assert (handheld.bar, handheld.play("roll").lines[0]) == ("Straight +20", "First throw?")
    assert handheld.play(answer).game.card.total == points
    assert len(handheld.play("roll 1 1 2 4 5 roll").game.card.boxes) == 2


@pytest.mark.parametrize(("answer", "left"), [("roll", 5), ("5", 4)])
def test_a_bonus_roll_is_asked_about_where_there_are_any(answer, left):
    handheld = real("superyot").play("roll 1 1 2 4 5 roll")
    assert handheld.lines[0] == "Bonus roll?"
    assert handheld.play(answer).game.card.bonus_rolls == left


def test_entered_dice_outlast_a_restart(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        real(store=store).play("roll 2 3 4 5 roll")
    with closing(Store.open(tmp_path)) as store:
        assert Handheld(store=store).play("").bar == "Long Run +40"


def test_roll_alone_ends_a_game_that_is_marked_and_stays_out_of_counts_and_practice():
    handheld = real(house_rules(), "Ann,comp")
    while not handheld.game.finished:
        handheld.play("roll")
    assert (handheld.game.real_dice, handheld.labels[2]) == ({0}, "")  # no Coach
    handheld.play("roll wait:5000 4").choose("Scores")
    assert f"1. Ann °{handheld.game.totals[0]}" in handheld.choose("High scores").lines
    assert "Sixes 0 0.0%" in " ".join(handheld.play("1").choose("Dice counts").text.split())
    assert "Real dice" in handheld.play("1").choose("Past games").text
    assert "no mistakes" in handheld.play("1").choose("Practice").text
