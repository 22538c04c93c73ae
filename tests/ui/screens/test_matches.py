"""Whole games and matches, and the way to them, by pin edges."""

import pytest

from firmware.engine import Level, Player
from firmware.ui.paint.panel import paint
from tests.support.handheld import Handheld


def roll_until(handheld, done):
    for _ in range(500):
        if done():
            return handheld
        handheld.play("roll")
    raise AssertionError(f"stuck at {handheld.lines}")


def players_of(handheld):
    return [(player.name, player.computer) for player in handheld.game.players]


@pytest.mark.parametrize(
    ("name", "game"),
    [("Super Yot", "superyot"), ("Yahtzee", "yahtzee"), ("Yahtzee Official", "yahtzee-official")],
)
def test_roll_alone_gets_from_the_title_to_the_end_of_a_game(name, game):
    handheld = Handheld().play("roll").choose(name).play("roll")
    roll_until(handheld, lambda: handheld.game.finished)
    assert handheld.game.rules.id == game
    assert players_of(handheld) == [("Player 1", False), ("Comp 1", True)]
    assert f"{handheld.game.players[handheld.game.winners[0]].name} wins!" in handheld.lines


def test_a_whole_match():
    handheld = Handheld("superyot")
    roll_until(handheld, lambda: handheld.console.state.match.finished)
    match = handheld.console.state.match
    assert len(match.results) == 6
    assert f"Total {sum(total for (total,) in match.results)}" in handheld.lines
    assert handheld.bar == "New match"


def test_a_tie_is_shown_as_one():
    handheld = Handheld("yahtzee", "Ann,Bo", dice="12346" * 26).play("roll long-roll roll " * 26)
    assert (handheld.game.winners, handheld.lines[0]) == ((0, 1), "Ann and Bo tie!")


def test_the_highest_sum_starts_after_a_tie():
    handheld = Handheld(dice="12345 54321 11111 66666").play("roll*4")
    assert "A tie: leaders throw again" in handheld.lines
    assert "Comp 1 starts" in handheld.play("roll").lines


def test_ending_a_match_asks_first_and_drops_the_unfinished_game():
    handheld = Handheld("yahtzee").play("roll*58 4").choose("End match")
    assert handheld.bar == "No, play on"
    assert handheld.play("roll").console.state.in_play
    match = handheld.play("roll 5").console.state.match
    assert (match.finished, len(match.results)) == (True, 1)


def test_a_new_game_asks_first_and_the_old_one_stays_until_it_starts():
    handheld = Handheld("yahtzee").play("roll*4")
    before = handheld.game
    assert "This game is put aside, to finish later." in handheld.play("4").choose("New game").lines
    assert handheld.play("5 roll 1 1 1").game == before


def test_a_new_game_says_that_the_match_is_put_aside_with_it():
    handheld = Handheld("yahtzee").play("roll*54 4").choose("New game")
    assert "This match is put aside, to finish later." in handheld.lines


@pytest.mark.parametrize(
    "detour",
    ["3 4*9 5*9 2", "3 4 1 roll 3 5 2", "1 roll", "roll 4 'choose:End match' 5 roll roll"],
    ids=["fewer and more", "a stock seat", "back to the games", "a match ended at once"],
)
def test_the_players_stay_seated(detour):
    handheld = (
        Handheld("yahtzee", "Ann,Bo,Cy,Di,Ed").play("4").choose("New game").play(f"5 roll {detour}")
    )
    names = [name for name, _ in players_of(handheld.choose("Start"))]
    assert names[:4] == ["Ann", "Bo", "Cy", "Di"]
    assert len(names) == 5


def test_a_double_tap_on_delete_does_not_finish_the_name():
    handheld = naming(Handheld()).play("roll 1 1 1 2 5 roll wait:100 roll")
    assert "A_" in handheld.lines


def test_a_small_panel_never_shortens_two_names_to_the_same():
    handheld = Handheld("superyot", "Christophe,Christiane,Łukasz,李,Zoë", board="ssd1306").play("")
    texts = [placed.text for placed in paint(handheld.console.view, (128, 64), mono=True).texts]
    assert "Christophe" in texts
    assert len({text for text in texts if text.endswith(" 50")}) == 4


def naming(handheld):
    return handheld.play("roll roll").choose("Player 1")


def test_a_name_takes_two_presses_a_letter_and_is_remembered():
    handheld = naming(Handheld()).play("roll  5 2  3 3  1 5  5 4*1 roll")
    assert players_of(handheld.choose("Start"))[0] == ("Zoé", False)
    assert handheld.console.state.names == ("Zoé",)


def test_a_typed_name_that_begins_with_comp_seats_a_computer_that_can_be_switched_back():
    handheld = naming(Handheld()).play(
        " ".join(f"key:{letter}" for letter in "compton") + " key:enter"
    )
    assert ">Compton Medium" in handheld.lines
    assert players_of(handheld.play("4 4").choose("Start"))[0] == ("Compton", False)


def test_empty_and_repeated_names_are_refused():
    handheld = naming(Handheld()).play("key:a key:enter").choose("Comp 1").play("roll roll")
    assert "A name needs a letter" in handheld.lines
    assert "That name is taken" in handheld.play("key:A key:enter").lines


def test_a_remembered_name_can_be_removed():
    handheld = naming(Handheld()).play("key:a key:enter roll").move_to("A").play("4")
    assert handheld.console.state.names == ("A",)
    assert handheld.play("5").console.state.names == ()


def test_each_seat_has_its_own_level_which_can_change_in_mid_game():
    handheld = Handheld().play("roll choose:Yahtzee").move_to("Players").play("5").move_to("Comp 1")
    handheld.play("5 5").move_to("Player 2").play("5").choose("Start")
    assert handheld.game.players[1:] == (
        Player("Comp 1", True, Level.CHAMPION),
        Player("Comp 2", True, Level.EASY),
    )
    handheld.play("4").choose("Players").move_to("Comp 2").play("5")
    assert handheld.game.players[2].level is Level.MEDIUM


def test_the_rules_hold_super_yots_colour_table():
    handheld = Handheld("superyot").play("4").choose("Rules").play("2")
    assert "1 red 1 green 1 blue 1 red 1 green" in handheld.lines


def test_quit_asks_first():
    handheld = Handheld("yahtzee").play("4").choose("Quit")
    assert handheld.play("roll").console.running
    assert not handheld.play("roll 5").console.running


def test_the_records_show_a_finished_game():
    handheld = Handheld("yahtzee").play("roll*52 4").choose("Scores")
    total = handheld.game.card.total
    assert f"1. Ann {total}" in handheld.choose("High scores").lines
    assert f"Ann {total:.1f}" in handheld.play("1").choose("Averages").lines
    counts = handheld.play("1").choose("Dice counts").lines[1:7]
    assert sum(int(line.split()[1]) for line in counts) == 13 * 3 * 5


@pytest.mark.parametrize("last", ["\ufb2c", "\u0344", "\u0958"])
def test_a_key_that_normalises_to_too_many_characters_is_refused(last):
    handheld = naming(Handheld()).play(f"key:a key:b*8 key:{last}")
    assert "10 letters at most" in handheld.lines
    assert players_of(handheld.play("key:enter").choose("Start"))[0] == ("Abbbbbbbb", False)
