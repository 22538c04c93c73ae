"""Renaming and removing people, deleting a game and erasing everything, by the buttons."""

import random
from contextlib import closing

import pytest

from firmware.storage.errors import SaveError
from firmware.storage.store import Store, read_history
from tests.support.handheld import Handheld
from tests.support.saves import at, back_up, files_in, finished, keep, thrown

PAST = ("Anm", "Bo"), ("Ann", "Bo"), ("Bo",)


@pytest.fixture
def handheld(tmp_path):
    past = (at(finished(seed, players)) for seed, players in enumerate(PAST))
    keep(tmp_path, *past, at(thrown(players=("Anm", "Bo")), people={"Anm": {"coach": True}}))
    back_up(tmp_path)
    with closing(Store.open(tmp_path)) as store:
        yield Handheld(store=store).play("key:escape")


def person(handheld, name):
    return handheld.choose("Settings").choose("People").choose(name)


def history(directory):
    return [tuple(each.name for each in game.standings) for game in read_history(directory).games]


def test_a_new_name_reaches_past_games_the_game_in_play_and_own_settings(handheld, tmp_path):
    person(handheld, "Anm").choose("Rename").play("roll 1 1 3 2 2 3 roll")
    assert "Anm becomes Ani, in all games." in handheld.lines
    assert handheld.play("5").lines[:2] == ["People", ">Ani Own"]
    assert history(tmp_path) == [("Ani", "Bo"), *PAST[1:]]
    assert handheld.play("1 1 1").lines[0].startswith("Ani ")


def test_two_names_are_joined_only_after_a_yes(handheld, tmp_path):
    person(handheld, "Anm").choose("Rename").choose("Ann")
    assert "Their scores are joined" in handheld.text
    handheld.play("roll")
    assert history(tmp_path) == list(PAST)
    handheld.play("roll 5").move_to("Ann")
    assert ("Anm" in handheld.text, "2 finished games." in handheld.lines) == (False, True)


def test_two_who_have_played_each_other_are_not_joined(handheld):
    assert "cannot be one person" in person(handheld, "Anm").choose("Rename").choose("Bo").text


def test_a_removed_persons_own_games_go_and_the_others_play_on(handheld, tmp_path):
    assert "and 1 game go for good" in person(handheld, "Bo").choose("Remove").text
    assert "Bo" not in handheld.play("5").text
    assert history(tmp_path) == [("Anm", "—"), ("Ann", "—")]
    assert handheld.play("1 1 1 long-roll roll").bar == "Throw for Anm"
    assert "—" not in handheld.play("4").choose("Scores").choose("High scores").text


def test_removing_the_only_player_leaves_the_title_under_the_menus():
    handheld = person(Handheld("yahtzee").play("roll key:escape"), "Ann").choose("Remove")
    assert handheld.play("5 1 1").bar == "Play"


def test_a_past_game_is_deleted_after_a_yes(handheld, tmp_path):
    handheld.choose("Scores").choose("Past games").move_to("2. Yahtzee").play("4 roll")
    assert history(tmp_path) == list(PAST)
    assert "3. Yahtzee" not in handheld.play("4 5").text
    assert history(tmp_path) == [PAST[0], PAST[2]]


def test_an_edit_that_fails_says_why_and_changes_nothing(handheld, tmp_path, monkeypatch):
    def refuse(*args, **kwargs):
        raise SaveError("the disk is full")

    monkeypatch.setattr(handheld.deps.store, "edit", refuse)
    assert "the disk is full" in person(handheld, "Bo").choose("Remove").play("5").text
    assert history(tmp_path) == list(PAST)


def test_erasing_leaves_no_name_in_any_file(handheld, tmp_path):
    (tmp_path / "damaged-1").mkdir()
    (tmp_path / "damaged-1/yotbox.db").write_text("Anm")
    handheld.choose("Settings").choose("Sound").choose("Erase everything").play("5 4 2 3")
    assert (handheld.bar, handheld.console.state.settings.sound) == ("Play", True)
    handheld.play("roll*4")
    assert [path for path in tmp_path.iterdir() if path.is_dir()] == []
    assert not any(b"Anm" in content for content in files_in(tmp_path).values())


@pytest.mark.parametrize("slip", ["1", "2", "3", "4", "5", "key:y", "key:enter", "long-roll"])
def test_no_rhythm_of_roll_and_no_slip_repeated_erases(handheld, tmp_path, slip):
    chance = random.Random(slip)
    handheld.choose("Settings").choose("Erase everything").play("5" * (slip != "1"))
    for _ in range(8):
        handheld.play(f"wait:0 {chance.choice([slip, 'roll'])} wait:{chance.choice([50, 700])}")
    assert history(tmp_path) == list(PAST)
