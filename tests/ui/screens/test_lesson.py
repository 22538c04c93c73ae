"""How to play: the guided turn."""

import pytest

from firmware.ui.paint.panel import paint
from firmware.ui.screens.play.lesson import HowToPlay
from tests.support.handheld import Handheld
from tests.support.legibility import abbreviated, faults
from tests.support.sample_views import SIZES

either_way = pytest.mark.parametrize("marking", [False, True], ids=["holding", "marking"])


def lesson(marking=False, **others):
    handheld = Handheld(settings={"mark_to_throw": marking, "coach": True}, **others)
    return handheld.play(f"{handheld.labels.index('Learn') + 1} roll")


def faces(handheld):
    return "".join(str(die.face) for die in handheld.console.view.body.dice)


def note(handheld):
    return handheld.console.view.body.note[0]


def roll_until(handheld, bar):
    """Returns all that was said."""
    said = []
    while handheld.bar != bar:
        said.append(handheld.play("roll").text)
        assert len(said) < 20
    return " ".join(said)


def test_a_newcomer_who_does_as_told_throws_holds_and_scores():
    handheld = lesson()
    assert (faces(handheld), "press under each" in note(handheld)) == ("52515", True)
    assert note(handheld.play("1 3 5")) == "Good! Held dice stay. ROLL throws the rest."
    assert faces(handheld.play("roll")) == "55535"
    assert note(handheld) == "Another 5! Hold it too. One throw is left."
    assert "Pick a box" in note(handheld.play("2 roll wait:1000"))
    assert "score 0 there" in note(handheld.move_to("Ones"))
    assert "You scored 24 in Chance." in handheld.choose("Chance").text
    assert "highest total" in roll_until(handheld, "Play")


def test_a_player_who_marks_is_told_to_mark():
    handheld = lesson(marking=True)
    assert "Mark the 2 and 1" in note(handheld)
    assert note(handheld.play("1")) == "Keep that 5: press its button again."
    assert "only what is marked" in note(handheld.play("1 2 4"))
    assert note(handheld.play("key:enter")) == "Another 5! Mark the 3 for your last throw."


def test_wrong_presses_are_put_right():
    handheld = lesson()
    assert note(handheld.play("1 2")) == "Let the 2 go: press its button again."
    assert "like this" in note(handheld.play("roll"))
    assert (faces(handheld), handheld.labels.count("HELD")) == ("52515", 3)
    assert "can still throw" in note(handheld.play("long-roll"))
    assert handheld.play("key:a").bar == "Throw 2 dice"


@either_way
def test_roll_alone_gets_through_and_leaves_the_state_and_the_cup_alone(marking):
    handheld = lesson(marking, dice="12346")
    before = handheld.console.state
    assert "Well done!" in roll_until(handheld, "Play")
    assert handheld.console.state is before
    assert before.cup.throw(5) == (1, 2, 3, 4, 6)


@pytest.mark.parametrize(
    "steps",
    ["key:escape", "long-roll 4", "roll wait:0 roll wait:100 key:escape", "roll*4 wait:1000 4"],
)
def test_it_can_be_left_at_any_time(steps):
    assert lesson().play(steps).bar == "Play"


def test_from_the_menu_it_leaves_a_game_in_progress_as_it_was():
    handheld = Handheld("superyot").play("roll 1 key:escape")
    before = handheld.console.state
    roll_until(handheld.choose("How to play"), "How to play")
    assert handheld.console.state is before


def test_a_keyboard_is_told_its_keys():
    state = Handheld().console.state._replace(has_keyboard=True, has_long_press=False)
    dice = HowToPlay().controls(state).roll.action().screen.landing
    assert "keys 1, 3 and 5" in dice.body(state, 0).note[0]
    helped = dice.controls(state).roll.action().screen
    assert "press Space" in helped.body(state, 0).note[0]


@either_way
def test_every_step_is_legible_on_every_panel(marking):
    handheld = Handheld(settings={"mark_to_throw": marking})
    steps = "wait:1000 2 roll 1 2 long-roll roll roll 2 roll roll roll wait:1000 3 3 roll"
    views = [handheld.play(step).console.view for step in steps.split()]
    for view in (view for view in views if not hasattr(view.body, "lines")):
        for size, mono in SIZES:
            for shown in (view, view._replace(large_print=True)):
                canvas = paint(shown, size, mono)
                assert faults(canvas, shown) + abbreviated(canvas) == [], (size, view.body)
