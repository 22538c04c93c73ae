"""Keeping winners, each person's own settings, putting matches aside, and the result."""

from contextlib import closing

import pytest

from firmware.storage.store import Store, read_history
from firmware.ui.state import MAX_ASIDE
from tests.support.handheld import Handheld

KEEP = {"keep_winners": True}
TURN = "roll long-roll roll "


def test_roll_alone_scores_a_first_throw_yahtzee():
    handheld = Handheld("yahtzee", dice="66666 12345", settings=KEEP).play("roll")
    assert (handheld.labels, handheld.bar) == (["HELD"] * 5, "Choose a score")
    assert handheld.play("roll roll").game.card.boxes == {"yahtzee": 50}


def test_a_kept_winner_can_be_released_and_the_tumble_does_not_give_it_away():
    handheld = Handheld("yahtzee", dice="66666 1", settings=KEEP).play("roll wait:100")
    assert handheld.labels == ["hold"] * 5
    assert handheld.play("").play("2 roll").game.dice == (6, 1, 6, 6, 6)


@pytest.mark.parametrize(("dice", "settings"), [("66665", KEEP), ("66666", {})])
def test_nothing_is_kept_of_an_ordinary_throw_or_with_the_setting_off(dice, settings):
    assert Handheld("yahtzee", dice=dice, settings=settings).play("roll").game.held == set()


def test_winners_are_kept_by_default_even_after_a_script_has_saved(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        Handheld("yahtzee", store=store).set("Sound").play("roll")
    with closing(Store.open(tmp_path)) as store:
        settings = Handheld(store=store, assumed_settings={}).console.state.settings
    assert (settings.keep_winners, settings.sound) == (True, False)


def own(handheld, name, *labels):
    handheld.play("4").choose("Settings").choose("People").choose(name)
    for label in labels:
        handheld.choose(label)
    return handheld.play("1 1 1 1")


def test_a_persons_own_settings_apply_in_their_turn_alone_and_are_kept(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        own(Handheld("yahtzee", "Mia,Gran", store=store), "Gran", "Text", "Coach", "Buttons")
    with closing(Store.open(tmp_path)) as store:
        handheld = Handheld(store=store).play("roll")
        assert (handheld.console.view.large_print, handheld.labels[0]) == (False, "hold")
        handheld.play("long-roll roll roll")
        assert (handheld.console.view.large_print, handheld.labels[0]) == (True, "mark")
        assert handheld.play("long-roll roll").game.hinted == {1}
        assert handheld.console.state.names == ("Gran",)


def test_print_stays_large_while_the_computer_plays_against_someone_who_needs_it():
    handheld = own(Handheld("yahtzee", "Gran,comp"), "Gran", "Text").play(f"{TURN} roll wait:900")
    assert (handheld.bar, handheld.console.view.large_print) == ("Hurry", True)


def test_a_person_can_go_against_the_default_and_back_to_it():
    handheld = own(Handheld("yahtzee", settings={"large_print": True}), "Ann", "Text")
    assert not handheld.console.view.large_print
    assert own(handheld, "Ann", "Text", "Text").console.state.people == {}


def test_the_coach_speaks_of_marking_to_those_who_mark():
    handheld = Handheld("yahtzee", dice="11666", settings={"mark_to_throw": True})
    assert "Best: Mark 1 1." in handheld.play("roll key:?").text


def new_game(handheld):
    return handheld.play("4").choose("New game").play("5 roll roll")


def test_a_match_is_put_aside_for_another_and_taken_up_again_after_a_restart(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        handheld = Handheld("yahtzee", "Ann,Bo", store=store).play(TURN * 3)
        first = handheld.game
        second = new_game(handheld).play(TURN).game
    with closing(Store.open(tmp_path)) as store:
        handheld = Handheld(store=store).play("4").choose("Put aside")
        assert handheld.lines[1:3] == [">Yahtzee: Ann, Bo", "Game 1, turn 2: Ann, Bo"]
        assert handheld.play("roll").game == first
        assert handheld.play("4").choose("Put aside").play("roll").game == second


def test_a_match_put_aside_at_its_result_counts_that_game_once(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        handheld = Handheld("yahtzee", store=store).play(TURN * 13)
        totals = handheld.game.totals
        new_game(handheld).play("4").choose("Put aside").play("roll")
        assert (handheld.bar, handheld.console.state.match.results) == ("Play game 2", (totals,))
        assert handheld.console.state.put_aside == ()  # the other had not begun
    assert len(read_history(tmp_path).games) == 1


def test_no_match_is_thrown_away_unasked():
    handheld = Handheld("yahtzee", board="ssd1306").play(TURN)
    for _ in range(MAX_ASIDE):
        new_game(handheld).play(TURN)
    assert "The oldest will be lost: Yahtzee (Ann)." in handheld.play("4").choose("New game").text
    handheld.play("1").choose("Put aside").play("4 roll")
    assert len(handheld.console.state.put_aside) == MAX_ASIDE
    assert handheld.play("4 5 " * MAX_ASIDE).lines[0] == "Menu"
    assert handheld.console.state.put_aside == ()


def test_a_solo_game_gets_a_trophy_only_for_a_new_best():
    poor, good = "12346" * 13, "66665" * 13
    handheld, results = Handheld("yahtzee", dice=poor + good + good), []
    for _ in range(3):
        body = handheld.play(TURN * 13).console.view.body
        results.append((body.trophy, "Your best score yet!" in handheld.lines))
        handheld.play("roll roll")
    assert results == [(False, False), (True, True), (False, False)]


def test_a_contested_result_gives_the_margin():
    handheld = Handheld("yahtzee", "Ann,Bo").play(TURN * 26)
    assert f"By {abs(handheld.game.totals[0] - handheld.game.totals[1])} points" in handheld.lines
