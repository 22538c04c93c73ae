"""A HAT with four buttons plays everything. Every step here closes one of their switches."""

import pytest

from firmware.engine import InvalidInputError
from tests.support.handheld import Handheld


def test_four_buttons_spell_a_name():
    handheld = Handheld(board="pirate-audio").play("roll roll").choose("Player 1")
    handheld.play("roll 5 2 3 3 1 roll")
    assert "Zo" in handheld.text


def test_four_buttons_hold_score_and_work_a_menu():
    handheld = Handheld("yahtzee", board="display-hat-mini", dice="12256")
    handheld.play("roll stick:right*2 stick:press stick:left*3 stick:press")
    assert handheld.game.held == {3, 5}
    handheld.play("long-roll choose:Chance")
    assert "+16" in handheld.text
    assert "Brightness" in handheld.play("4 choose:Settings").text


def test_a_step_for_a_missing_switch_names_those_there_are():
    with pytest.raises(InvalidInputError, match="pirate-audio lacks; it has left, right, press"):
        Handheld(board="pirate-audio").play("stick:up")
