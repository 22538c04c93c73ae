"""Hints, the outlook, mistakes and the review, by pin edges."""

import re
from decimal import Decimal

from firmware.strategy.advisor import Advisor
from tests.support.handheld import Handheld


def test_a_hint_sets_the_holds_and_says_how_far_ahead_they_are():
    handheld = Handheld("yahtzee", dice="11666").play("roll long-roll 4")
    assert (handheld.game.held, handheld.game.throws, handheld.bar) == (
        {3, 4, 5},
        1,
        "Throw 2 dice",
    )
    assert ">Hold 6 6 6 best" in handheld.lines
    assert "Hold 1 6 6 6 -2.3" in handheld.lines


def test_a_hint_sets_the_cursor_and_marks_the_high_score():
    handheld = Handheld("yahtzee", dice="23456").play("roll long-roll 3 4")
    assert handheld.bar == "Long Run +40"
    assert "No box pays more than 40. Best by" in handheld.text
    handheld.play("roll*49 4").choose("Scores").choose("High scores")
    assert f"1. Ann *{handheld.game.card.total}" in handheld.lines


def test_a_hint_can_select_a_bonus_roll_without_spending_it():
    handheld = Handheld("superyot", dice="23455" * 15)
    handheld.play(" ".join(f"roll key:{box} key:y" for box in "abcdefghiklm") + " roll*3 4")
    assert (handheld.bar, handheld.game.card.bonus_rolls) == ("Bonus roll, costs 10", 5)


def test_the_card_gives_each_players_expected_score_and_chance():
    handheld = Handheld("yahtzee", "Ann,Bo").play("5 2")
    assert {"Expected score 246 246", "Chance to win, % 50 50"} <= set(handheld.lines)


def test_the_coach_names_a_costly_throw_and_a_costly_score():
    handheld = Handheld("yahtzee", dice="11666 23455").set("Coach").play("roll roll")
    assert re.search(r"Hold 6 6 6 was \d+\.\d better", handheld.text)
    assert re.search(r"Hold 2 3 4 5 was \d+\.\d better", handheld.play("key:l key:y").text)
    assert handheld.game.hinted == {0}


def test_the_coach_says_nothing_of_a_good_move_or_when_it_is_off():
    assert (
        "better" not in Handheld("yahtzee", dice="11666").set("Coach").play("roll 3 4 5 roll").text
    )
    handheld = Handheld("yahtzee", dice="11666").play("roll roll")
    assert ("better" in handheld.text, handheld.game.hinted) == (False, set())


def test_the_review_adds_up_and_shows_the_dice_of_a_mistake():
    handheld = Handheld("yahtzee", dice="66666").play("roll*52 3")
    par, luck, decisions, total = (Decimal(line.split()[-1]) for line in handheld.lines[1:5])
    assert (par, par + luck + decisions, total) == (
        Decimal("245.9"),
        total,
        handheld.game.card.total,
    )
    assert {"6 6 6 6 6", "Yahtzee best"} <= set(handheld.play("roll").lines)


def test_a_person_who_made_no_move_has_nothing_to_review():
    handheld = Handheld("yahtzee", "comp").play("")
    assert handheld.labels[2] == ""
    handheld.play("4").choose("Players").play("roll 1 1 3")
    assert "The computer made every move." in handheld.text


def test_a_damaged_table_is_rebuilt_and_the_box_says_so(tmp_path):
    handheld = Handheld("generala", advisor=Advisor(tmp_path)).play("roll key:?")
    for path in tmp_path.iterdir():
        path.write_bytes(b"")
    handheld = Handheld("generala", "Ann,comp", advisor=Advisor(tmp_path)).play("")
    assert "The Generala table was damaged, so it has been rebuilt." in handheld.text
    assert handheld.play("roll").bar == "Throw for Ann"
