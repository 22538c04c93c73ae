"""Joining and leaving, the length of a match, and head starts."""

from contextlib import closing

import pytest

from firmware.engine import Level, Player
from firmware.storage.store import Store, read_history
from tests.support.handheld import Handheld
from tests.support.saves import house_rules

SHORT = house_rules()
TURN = "roll long-roll roll "
GOOD, POOR = "66666", "12345"


def play_game(handheld):
    """To the result."""
    while not handheld.game.finished:
        handheld.play("roll")
    return handheld


def at_the_table(players="Ann,Bo", **others):
    return play_game(Handheld(SHORT, players, **others)).play("roll")


def names(handheld):
    return [player.name for player in handheld.console.state.playing]


def test_someone_joins_between_games_and_cannot_win_the_match():
    handheld = at_the_table(dice=POOR * 18 + (POOR * 6 + GOOD * 3) * 3)
    handheld.play("1 key:c key:y key:enter roll")
    assert names(handheld) == ["Ann", "Bo", "Cy"]
    play_game(handheld).play("roll 4").choose("End match").play("5")
    match = handheld.console.state.match
    assert max(match.totals) == match.totals[2]
    assert (handheld.lines[0], handheld.lines[2].split()[-1]) == ("Ann and Bo tie!", "-")


def test_someone_leaves_between_games_stays_in_the_table_and_can_come_back():
    handheld = at_the_table("Ann,Bo,Cy")
    first = handheld.game.totals[1]
    play_game(handheld.play("2").choose("Bo").play("5 roll")).play("roll")
    assert (names(handheld), handheld.lines[1].split()[1:]) == (
        ["Ann", "Cy"],
        ["Ann", "Cy", "(Bo)"],
    )
    match = handheld.play("1").choose("Bo").console.state.match
    assert match.standings[2].results == (first, None)
    assert names(handheld) == ["Ann", "Cy", "Bo"]


def test_the_last_player_cannot_leave_and_a_sixth_cannot_join():
    assert at_the_table("Ann").labels[:2] == ["Join", ""]
    assert at_the_table("A,B,C,D,E").labels[:2] == ["", "Leave"]


def test_the_table_has_pages_for_more_than_five_people():
    handheld = at_the_table("A,B,C,D,E").play("2 roll 5 1 key:f key:enter")
    assert handheld.lines[1].split()[-5:] == list("BCDEF")
    assert handheld.play("3").lines[1].split()[-1] == "(A)"


def test_the_others_play_on_when_someone_leaves_in_their_own_turn(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        handheld = Handheld(SHORT, "Ann,Bo,Cy", dice=GOOD * 2 + POOR * 30, store=store)
        handheld.play(f"{TURN} roll key:escape").choose("Someone leaves").choose("Bo")
        assert handheld.play("roll").game.left == set()  # ROLL is No
        assert handheld.play("roll 5").bar == "Throw for Cy"
    with closing(Store.open(tmp_path)) as store:
        handheld = play_game(Handheld(store=store, dice=POOR * 30))
        assert (handheld.lines[0], "Bo" in handheld.text) == ("Ann wins!", False)
        assert handheld.play("roll").lines[1].split()[1:] == ["Ann", "Cy"]
    assert [each.left for each in read_history(tmp_path).games[0].standings] == [False, True, False]


def test_a_card_that_the_computer_finished_is_not_the_persons_win():
    handheld = Handheld(SHORT, "Ann,Bo", dice=POOR + GOOD + (POOR * 3 + GOOD) * 2).play(TURN * 2)
    play_game(handheld.play("4").choose("Players").choose("Bo").play("1 1"))
    assert handheld.game.winners == (1,)
    assert handheld.lines[:2] == ["The computer wins!", "The computer played for Bo"]
    handheld.play("roll 4").choose("End match").play("5")
    assert handheld.lines[0] == "The computer wins the match!"


def test_a_switch_between_games_outlasts_a_restart(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        at_the_table(store=store).play("4").choose("Players").move_to("Bo").play("5")
    with closing(Store.open(tmp_path)) as store:
        assert Handheld(store=store).play("roll").game.players[1] == Player("Bo", True, Level.EASY)


def new_match(handheld, games):
    handheld.play("roll choose:Yacht").move_to("Games")
    return handheld.play({1: "5", 3: "4"}[games])


@pytest.mark.parametrize("games", [1, 3])
def test_the_length_is_chosen_with_the_players_and_remembered(tmp_path, games):
    with closing(Store.open(tmp_path)) as store:
        new_match(Handheld(store=store), games)
    with closing(Store.open(tmp_path)) as store:
        assert Handheld(store=store).play("roll*3").console.state.match.games == games


def test_a_single_game_has_no_table_and_is_not_put_aside():
    handheld = play_game(new_match(Handheld(), 1).choose("Start"))
    result = handheld.lines[0]
    assert handheld.play("roll").lines[0] == "Choose a game"
    assert (handheld.play("1").lines[0], handheld.labels[0]) == (result, "")
    state = handheld.play("roll*3").console.state
    assert (state.in_play, state.put_aside) == (True, ())


def test_the_title_offers_the_latest_match_that_was_put_aside():
    handheld = Handheld("yahtzee", "Ann,Bo").play(TURN * 3)
    game = handheld.game
    handheld.play("4").choose("New game").play("5 roll roll 4").choose("End match").play("5")
    assert "Put aside: Yahtzee Ann, Bo Game 1 of 6, turn 2" in handheld.text
    assert handheld.play("1").game == game


def test_a_head_start_shows_on_the_card_wins_the_game_and_stays_out_of_the_records():
    handheld = Handheld(SHORT, ["Ann", Player("Mia", head_start=150)], dice="66612" * 3)
    assert "Head start 0 150" in handheld.play("5").lines
    play_game(handheld.play("1"))
    own = handheld.game.cards[1].total
    assert (handheld.lines[0], f">Mia {own + 150}" in handheld.lines) == ("Mia wins!", True)
    handheld.play("4").choose("Scores")
    assert f". Mia {own} " in handheld.choose("High scores").text
    assert f"Mia {own}.0" in handheld.play("1").choose("Averages").lines


def head_starts(handheld):
    return [player.head_start for player in handheld.console.state.seating]


def test_head_starts_step_from_0_to_150():
    handheld = Handheld().play("roll roll").choose("Head start").move_to("Player 1")
    assert (head_starts(handheld.play("5*2")), handheld.labels[3]) == ([10, 0], "◀")
    assert (head_starts(handheld.play("5*40")), handheld.labels[4]) == ([150, 0], "")
    assert handheld.play("roll").choose("Start").game.totals == (200, 50)


def test_even_takes_a_persons_own_average_and_a_computers_level():
    handheld = play_game(Handheld("yacht", ["Mia", Player("Chip", True, Level.PERFECT)]))
    own = handheld.game.cards[0].total
    handheld.play("4").choose("New game").play("5 roll").choose("Head start").choose("Even")
    assert head_starts(handheld) == [167 - own, 0]
    assert f"Mia averages {own}." in handheld.lines
