"""The ways of the two original games: typing, Enter, and the Classic setting."""

import pytest

from tests.support.handheld import Handheld

CLASSIC = {"classic": True}


def typed(*names):
    return " ".join(f"key:{key}" for name in names for key in (*name, "enter"))


def names_in(handheld):
    return [(player.name, player.computer) for player in handheld.game.players]


def test_typing_on_the_players_screen_names_one_seat_after_another():
    handheld = Handheld().play(f"roll roll {typed('ann', 'comp', 'cy')} roll")
    assert names_in(handheld) == [("Ann", False), ("Comp", True), ("Cy", False)]


def test_typing_names_the_seat_under_the_cursor_which_is_titled_as_a_seat():
    handheld = Handheld().play("roll roll").move_to("Comp 1").play("key:b")
    assert handheld.lines[0] == "Seat 2"
    assert names_in(handheld.play(typed("o")).choose("Start")) == [
        ("Player 1", False),
        ("Bo", False),
    ]


def test_enter_throws_the_marked_dice_and_with_none_marked_asks_for_a_box():
    handheld = Handheld("yahtzee", dice="12345 66", settings={"mark_to_throw": True})
    assert handheld.play("key:space key:2 key:4 key:enter").game.dice == (1, 6, 3, 6, 5)
    assert (handheld.play("key:enter").labels[0], handheld.game.throws) == ("Back", 2)


def test_classic_asks_each_name_and_each_player_throws_for_the_start():
    handheld = Handheld(dice="11111 66665 22222", settings=CLASSIC).play("key:space key:space")
    assert handheld.lines[0] == "Name 1?"
    handheld.play(typed("ann", "bo", "comp", ""))
    assert (names_in(handheld), handheld.bar) == (
        [("Ann", False), ("Bo", False), ("Comp", True)],
        "Throw for Ann",
    )
    sums = [row.value for row in handheld.play("key:space").console.view.body.rows]
    assert (sums, handheld.bar) == ([5, "", ""], "Throw for Bo")
    assert "Bo starts" in handheld.play("key:space").lines  # the computer has thrown by itself


def test_classic_stops_asking_after_five_names():
    handheld = Handheld(settings=CLASSIC).play(f"roll roll {typed(*'abcde')}")
    assert len(handheld.game.players) == 5


@pytest.mark.parametrize(("game", "classic"), [("superyot", True), ("yahtzee", False)])
def test_classic_marks_and_verifies_in_super_yot_while_yahtzee_keeps_its_hold(game, classic):
    handheld = Handheld(game, settings=CLASSIC).play("roll")
    assert handheld.labels[0] == ("mark" if classic else "hold")
    handheld.play("long-roll roll")
    assert (handheld.labels[4] == "Yes", not handheld.game.card.boxes) == (classic, classic)


def test_roll_alone_gets_through_a_classic_game():
    handheld = Handheld(settings=CLASSIC, board="ssd1306").play("roll*3")
    for _ in range(100):
        if not handheld.game.finished:
            handheld.play("roll")
    assert handheld.game.finished
