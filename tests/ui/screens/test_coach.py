"""Hints, the outlook, mistakes and the review, by pin edges."""

import re
from dataclasses import replace
from decimal import Decimal

import pytest

from firmware.engine import Game
from firmware.engine.moves import Score, Throw
from firmware.strategy.advisor import Advisor
from firmware.ui.screens.play import coach
from firmware.ui.views import NO_BREAK, variants
from tests.support.handheld import Handheld
from tests.support.slow import SlowHandheld
from tests.support.tables import advisor
from tests.support.walks import resume


def test_a_hint_sets_the_holds_and_compares_them_with_the_players_own():
    handheld = Handheld("yahtzee", dice="11666").play("roll long-roll 4")
    assert (handheld.game.held, handheld.game.throws, handheld.bar) == (
        {3, 4, 5},
        1,
        "Throw 2 dice",
    )
    assert "Best: Hold 6 6 6." in handheld.text
    assert "Hold 6 6 6 beats Hold 1 6 6 6 by 2.3 on average." in handheld.play("1 key:?").text
    assert "Yes, Hold 6 6 6 is best." in handheld.play("key:?").text


def test_a_hint_calls_equal_moves_equal():
    game = Game.new("yahtzee", ["Ann"]).play(Throw((1, 2, 2, 5, 6)))
    best = replace(advisor().hint(game), move=Score("yahtzee"))
    said = coach.hint(game, Score("long-run"), (best, None), marking=False)
    assert "0 in Yahtzee and 0 in Long Run are equally good." in said


def test_a_hint_sets_the_cursor_and_marks_the_high_score():
    handheld = Handheld("yahtzee", dice="23456").play("roll long-roll 3 4")
    assert handheld.bar == "Long Run +40"
    assert "40 in Long Run beats 0 in Yahtzee by" in handheld.text
    handheld.play("roll*49 4").choose("Scores").choose("High scores")
    assert f"1. Ann *{handheld.game.card.total}" in handheld.lines


def test_a_hint_can_select_a_bonus_roll_without_spending_it():
    handheld = Handheld("superyot", dice="23455" * 15)
    handheld.play(" ".join(f"roll key:{box} key:y" for box in "abcdefghiklm") + " roll*3 4")
    assert (handheld.bar, handheld.game.card.bonus_rolls) == ("Bonus roll, costs 10", 5)


def test_the_card_gives_each_players_expected_score_and_chance():
    handheld = Handheld("yahtzee", "Ann,Bo").play("5 2")
    assert {"Expected score 246 246", "Chance to win, % 50 50"} <= set(handheld.lines)


def coached(dice, **others):
    return Handheld("yahtzee", dice=dice, settings={"coach": True} | others)


def note(handheld):
    return variants(handheld.console.view.body.note)[0].replace(NO_BREAK, " ")


def test_the_coach_speaks_of_a_poor_hold_while_it_can_be_changed():
    handheld = coached("11666").play("roll wait:600 1 wait:500")
    assert note(handheld) == ""
    assert re.fullmatch(r"Better: Hold 6 6 6\. .+\.", note(handheld.play("wait:300")))
    assert note(handheld.play("wait:0 1 wait:300")) == "Better: Hold 6 6 6."
    assert note(handheld.play("wait:0 3 wait:300 4 wait:300")) == "Better: Hold 6 6 6."
    assert note(handheld.play("wait:0 5 wait:300")) == note(handheld.play("wait:9000")) == ""
    assert handheld.play("roll").game.hinted == {0}


@pytest.mark.parametrize(("marking", "presses"), [(False, "34"), (True, "1")])
def test_the_coach_is_patient_with_holds_on_the_way_to_the_best(marking, presses):
    handheld = coached("11666", mark_to_throw=marking).play("roll wait:600")
    for press in presses:
        assert note(handheld.play(f"wait:0 {press} wait:2500")) == ""
    assert note(handheld.play("wait:1500")).startswith("Better: ")


def test_the_coach_speaks_of_the_box_under_the_cursor_and_never_afterwards():
    handheld = coached("14444" * 3).play("roll*3")
    assert (handheld.bar, note(handheld)[:20]) == ("4 of a Kind +17", "Better: 16 in Fours.")
    assert note(handheld.move_to("Fours")) == ""
    assert "Better" not in handheld.choose("Ones").text


def test_a_best_move_that_scores_nothing_is_called_a_0():
    game = Game.new("yahtzee", ["Ann"])
    for box in game.rules.boxes:
        if box.id not in ("yahtzee", "long-run"):
            game = game.play(Throw((1, 2, 2, 5, 6))).score(box)
    handheld = coached("12256" * 3)
    resume(handheld, handheld.console.state.match, game)
    assert note(handheld.play("roll*3").move_to("Long Run")).startswith("Better: 0 in Yahtzee. ")


@pytest.mark.parametrize("pause", range(600, 900, 50))
def test_the_coach_drops_no_press_while_it_thinks_or_speaks(pause):
    handheld = SlowHandheld("yahtzee", dice="11666", settings={"coach": True}, discard=True)
    handheld.play("roll").background.delay = 0.1
    handheld.play(f"wait:0 1 wait:{pause} 2 wait:{pause} roll wait:0")
    assert (handheld.game.held, handheld.game.throws) == ({1, 2}, 2)


def test_the_coach_says_nothing_when_it_is_off():
    handheld = Handheld("yahtzee", dice="11666").play("roll 1 wait:5000")
    assert (note(handheld), handheld.play("roll").game.hinted) == ("", set())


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


def test_the_coach_lets_a_cheer_be_read_before_it_judges_the_holds_that_were_left():
    handheld = coached("14244 424").play("roll 3 5 wait:300 roll wait:2500")
    assert note(handheld) == ""
    assert note(handheld.play("wait:3000")).startswith("Better: ")


def test_one_held_die_is_not_named_like_a_button():
    assert "Hold the 6." in Handheld("yahtzee", dice="11236").play("roll key:?").text
