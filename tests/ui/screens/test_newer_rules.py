"""Boxes in order, the kinds of joker, and a box that waits for another, on the screens."""

from dataclasses import replace

import pytest

from firmware.engine import rules_for
from firmware.ui.views import variants
from firmware.ui.words.rules import bonuses, extras, how_to_play
from tests.support.handheld import Handheld


def test_a_turn_in_order_names_its_box_from_before_the_first_throw():
    handheld = Handheld("yatzy-forced", dice="11456").play("")
    assert handheld.bar == "Throw for Ones"
    body = handheld.play("roll").console.view.body
    assert [row.id for row in body.rows if row.selected] == ["ones"]
    assert variants(body.still_open)[0] == "This turn: Ones"


def test_in_order_there_is_nothing_to_choose():
    handheld = Handheld("yatzy-forced", dice="11456 111 22345").play("roll 1 2 roll 3 4 5")
    assert handheld.bar == "Ones +5"
    assert handheld.play("roll").bar == "Throw for Twos"
    assert handheld.play("roll long-roll").labels == ["Back", "", "", "Hint", "Card"]
    assert handheld.play("roll").game.card.boxes == {"ones": 5, "twos": 4}


def test_a_further_kniffel_shows_its_bonus_and_is_no_full_house():
    handheld = Handheld("kniffel", dice="4" * 10).play("roll long-roll choose:Kniffel roll")
    assert handheld.play("long-roll").move_to("Full House").bar == "Full House +0, bonus +50"


def test_five_alike_are_a_generala_before_they_are_a_doble():
    handheld = Handheld("generala-doble", dice="4" * 10).play("roll")
    assert variants(handheld.console.view.body.banner)[0] == "GENERALA!"
    handheld.play("long-roll choose:Generala roll")
    assert variants(handheld.console.view.body.banner)[0] == "DOBLE!"


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "must go in its own top box"),
        ({"joker_rule": "free"}, "may go in any box"),
        ({"joker_rule": "bonus"}, "like any other dice"),
        ({"in_order": True}, "a joker: a lower box pays"),
    ],
)
def test_the_rules_say_what_a_joker_does(changes, words):
    assert words in list(bonuses(replace(rules_for("yahtzee-official"), **changes)))[-1]


def test_the_rules_tell_of_the_order_and_of_a_box_that_waits():
    assert "the next box" in " ".join(how_to_play(rules_for("yatzy-forced")))
    doble = rules_for("generala-doble")
    assert "only once Generala has points" in extras(doble, doble.box("doble"))
