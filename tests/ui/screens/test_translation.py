"""The screens translate a text as they show it, and nothing that is stored or matched."""

from functools import partial

import pytest

from firmware.cli.scripted.settings import read_assignments
from firmware.engine import Game, Player
from firmware.engine.moves import Throw
from firmware.ui.screens.common import parts
from firmware.ui.settings import SETTINGS
from firmware.ui.words.players import points_made, who_won
from firmware.ui.words.rules import bonuses, how_to_play
from firmware.ui.words.settings import setting_texts
from tests.support.games import ALL_RULES
from tests.support.handheld import Handheld
from tests.support.languages import speak


@pytest.fixture
def translate(monkeypatch):
    return lambda: speak(monkeypatch, "<{}>".format)


def test_cached_offers_and_cheers_follow_a_change_of_language(translate):
    game = Game.new("yahtzee", ["Ann"])
    sixes, scraps = Throw((6,) * 5), Throw((2, 2, 3, 4, 6))
    great = game.play(sixes)
    for box in game.rules.boxes[1:]:
        game = game.play(scraps).score(box)
    poor = game.play(scraps)  # with only Ones open

    view = partial(parts.dice_view, Handheld().console.state, laid=())

    assert view(great).banner[0] == "YAHTZEE!"
    assert view(poor).offers[0].label[-1] == "Nothing yet"
    translate()
    assert view(poor).offers[0].label[-1] == "<Nothing yet>"
    assert view(great).banner[0] == "<<YAHTZEE>!>"


def test_the_keys_of_a_turn_are_translated(translate):
    handheld = Handheld("yahtzee", dice="12346", settings={"language": translate()})
    assert handheld.labels[3:] == ["<Menu>", "<Card>"]
    assert handheld.play("roll 1 2 3 4").labels[3:] == ["<HELD>", "<hold>"]
    assert handheld.lines[-1] == "<ROLL>: <Throw 1 die>"


def test_stock_names_are_stored_in_english(translate):
    handheld = Handheld(settings={"language": translate()}).play("roll roll roll")
    assert [player.name for player in handheld.game.players] == ["Player 1", "Comp 1"]
    assert "<Comp 1>" in handheld.text


def test_settings_are_translated_in_the_menu_but_not_on_the_command_line(translate):
    translate()
    assert all(setting_texts(name).label.startswith("<") for name in SETTINGS)
    assert setting_texts("pace").values["Fast"] == "<Fast>"
    chosen = read_assignments(["computer=fast", "keep-winners=on", "brightness=2", "text=large"])
    assert chosen == {"pace": "Fast", "keep_winners": True, "brightness": 2, "large_print": True}


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: rules.id)
def test_the_rules_are_whole_sentences(translate, rules):
    translate()
    for text in (*how_to_play(rules), *bonuses(rules)):
        assert (text[0], text[-2:]) == ("<", ".>")


def test_a_headline_names_every_winner_and_counts_its_points():
    ann, bo, cy = ((Player(name), False) for name in ("Ann", "Bo", "Cy"))
    assert who_won([bo], match=True) == ("Bo wins the match!", "Bo wins!")
    assert who_won([ann, bo, cy])[0] == "Ann and Bo and Cy tie!"
    assert [points_made(total) for total in (1, 2)] == ["1 point!", "2 points!"]
