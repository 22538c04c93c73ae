"""Whole games and matches, and the way to them, by pin edges."""

import pytest

from firmware.engine import Level, Player
from firmware.ui.paint.panel import paint
from tests.table import Table


def roll_until(table, done):
    for _ in range(500):
        if done():
            return table
        table.play("roll")
    raise AssertionError(f"stuck at {table.lines}")


def players_of(table):
    return [(player.name, player.computer) for player in table.game.players]


@pytest.mark.parametrize(
    ("down", "game"), [(0, "superyot"), (1, "yahtzee"), (2, "yahtzee-official")]
)
def test_roll_alone_gets_from_the_title_to_the_end_of_a_game(down, game):
    table = Table().play(f"roll 3*{down} roll roll")
    roll_until(table, lambda: table.game.finished)
    assert table.game.rules.id == game
    assert players_of(table) == [("Player 1", False), ("Comp 1", True)]
    assert f"{table.game.players[table.game.winners[0]].name} wins!" in table.lines


def test_a_whole_match():
    table = Table("superyot")
    roll_until(table, lambda: table.console.state.match.finished)
    match = table.console.state.match
    assert len(match.results) == 6
    assert f"Total {sum(total for (total,) in match.results)}" in table.lines
    assert table.bar == "New match"


def test_a_tie_is_shown_as_one():
    table = Table("yahtzee", "Ann,Bo", dice="12346" * 26).play("roll long-roll roll " * 26)
    assert (table.game.winners, table.lines[0]) == ((0, 1), "Ann and Bo tie!")


def test_the_highest_sum_starts_after_a_tie():
    table = Table(dice="12345 54321 11111 66666").play("roll*4")
    assert "A tie: leaders throw again" in table.lines
    assert "Comp 1 starts" in table.play("roll").lines


def test_ending_a_match_asks_first_and_drops_the_unfinished_game():
    table = Table("yahtzee").play("roll*58 4").choose("End match")
    assert table.bar == "No, play on"
    assert table.play("roll").console.state.in_play
    match = table.play("roll 5").console.state.match
    assert (match.finished, len(match.results)) == (True, 1)


def test_a_new_game_asks_first_and_the_old_one_stays_until_it_starts():
    table = Table("yahtzee").play("roll*4")
    before = table.game
    assert "This game will be lost." in table.play("4").choose("New game").lines
    assert table.play("5 roll 1 1 1").game == before


def test_a_new_game_warns_of_the_match_that_would_go_with_it():
    table = Table("yahtzee").play("roll*54 4").choose("New game")
    assert "This match will be lost." in table.lines


@pytest.mark.parametrize(
    "detour",
    ["3 4*9 5*9 2", "3 4 1 roll 3 5 2", "1 roll", "roll 4 3*3 roll 5 roll roll"],
    ids=["fewer and more", "a stock seat", "back to the games", "a match ended at once"],
)
def test_the_players_stay_seated(detour):
    table = (
        Table("yahtzee", "Ann,Bo,Cy,Di,Ed").play("4").choose("New game").play(f"5 roll {detour}")
    )
    names = [name for name, _ in players_of(table.choose("Start"))]
    assert names[:4] == ["Ann", "Bo", "Cy", "Di"]
    assert len(names) == 5


def test_a_double_tap_on_delete_does_not_finish_the_name():
    table = naming(Table()).play("roll 1 1 1 2 5 roll wait:100 roll")
    assert "A_" in table.lines


def test_a_small_panel_never_shortens_two_names_to_the_same():
    table = Table("superyot", "Christophe,Christiane,Łukasz,李,Zoë", board="ssd1306").play("")
    texts = [placed.text for placed in paint(table.console.view, (128, 64), mono=True).texts]
    assert len({text for text in texts if text.endswith(": 50")}) == 5


def naming(table):
    return table.play("roll roll").choose("Player 1")


def test_a_name_takes_two_presses_a_letter_and_is_remembered():
    table = naming(Table()).play("roll  5 2  3 3  1 5  5 4*1 roll")
    assert players_of(table.choose("Start"))[0] == ("Zoé", False)
    assert table.console.state.names == ("Zoé",)


def test_a_typed_name_that_begins_with_comp_seats_a_computer_that_can_be_switched_back():
    table = naming(Table()).play(" ".join(f"key:{letter}" for letter in "compton") + " key:enter")
    assert ">Compton Medium" in table.lines
    assert players_of(table.play("4 4").choose("Start"))[0] == ("Compton", False)


def test_empty_and_repeated_names_are_refused():
    table = naming(Table()).play("key:a key:enter").choose("Comp 1").play("roll roll")
    assert "A name needs a letter" in table.lines
    assert "That name is taken" in table.play("key:A key:enter").lines


def test_a_remembered_name_can_be_removed():
    table = naming(Table()).play("key:a key:enter roll").move_to("A").play("4")
    assert table.console.state.names == ("A",)
    assert table.play("5").console.state.names == ()


def test_each_seat_has_its_own_level_which_can_change_in_mid_game():
    table = Table().play("roll 3 roll").move_to("Players").play("5").move_to("Comp 1")
    table.play("5 5").move_to("Player 2").play("5").choose("Start")
    assert table.game.players[1:] == (
        Player("Comp 1", True, Level.CHAMPION),
        Player("Comp 2", True, Level.EASY),
    )
    table.play("4").choose("Players").move_to("Comp 2").play("5")
    assert table.game.players[2].level is Level.MEDIUM


def test_the_rules_hold_super_yots_colour_table():
    table = Table("superyot").play("4").choose("Rules").play("2")
    assert "1 red 1 green 1 blue 1 red 1 green" in table.lines


def test_quit_asks_first():
    table = Table("yahtzee").play("4").choose("Quit")
    assert table.play("roll").console.running
    assert not table.play("roll 5").console.running


def test_the_records_show_a_finished_game():
    table = Table("yahtzee").play("roll*52 4").choose("Scores")
    total = table.game.card.total
    assert f"1. Ann {total}" in table.choose("High scores").lines
    assert f"Average {total:.1f}" in table.play("1").choose("Players").lines
    counts = table.play("1").choose("Dice counts").lines[1:7]
    assert sum(int(line.split()[1]) for line in counts) == 13 * 3 * 5
