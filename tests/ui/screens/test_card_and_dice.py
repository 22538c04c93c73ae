"""The card with the dice: what it shows through a turn, its cheers, its tips and its clicks."""

import random
from dataclasses import replace

import pytest
from PIL import ImageChops

from firmware.engine import Game, Match, load_rules
from firmware.engine.moves import Throw
from firmware.storage.store import Store
from firmware.ui.paint.panel import paint
from firmware.ui.screens.common import boxes
from firmware.ui.screens.play.between import Result
from firmware.ui.text.lines import plain
from firmware.ui.text.sheet import styled_lines
from firmware.ui.views import Row, variants
from hal.events import Button
from tests.support.clicks import targets
from tests.support.games import ALL_RULES
from tests.support.handheld import Handheld
from tests.support.legibility import abbreviated, faults
from tests.support.sample_views import SIZES, dice_view, view_of
from tests.support.walks import played_on, resume

COLOUR_SIZES = [size for size, mono in SIZES if not mono]


def places(view, size):
    return {row.id: area for area, row in paint(view, size).targets if isinstance(row, Row)}


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: rules.id)
def test_a_turn_is_legible_and_its_boxes_keep_their_places(rules):
    handheld, match = Handheld(settings={"coach": True}), Match.new(rules, ["Ann"])
    game = played_on(match.next_game(first=0), random.Random(1), len(rules.boxes) // 2)
    resume(handheld, match, game)
    steps = "roll wait:100", "wait:600", "wait:0 1 wait:9000", "long-roll", "key:?"
    turn = [handheld.play(step).console.view for step in steps]
    for size, mono in SIZES:
        for view in (*turn, *(view._replace(large_print=True) for view in turn[1:])):
            canvas = paint(view, size, mono)
            assert faults(canvas, view) + abbreviated(canvas) == [], (size, view.large_print)
    for size in COLOUR_SIZES:
        first, *others = (places(view, size) for view in (*turn[:2], quiet(turn[3])))
        assert set(first) >= {box.id for box in rules.boxes}
        assert all(each == first for each in others)


def quiet(view):
    return view._replace(body=view.body._replace(note=""))


def test_the_text_has_what_boxes_pay_what_they_got_and_the_bonus():
    lines = Handheld("yahtzee", dice="44412 22356").play("roll key:d key:y roll").lines
    assert {"B Twos +4 H 4 of a Kind +0", "D Fours 12 J Short Run +0"} <= set(lines)
    assert "Bonus: on par 12/63 M Chance +18" in lines


def test_super_yots_bonus_rolls_come_last():
    assert Handheld("superyot").play("roll").console.view.body.rows[-1].one_line[0] == (
        "Bonus rolls: 5 × 10 50"
    )


def test_a_tumble_looks_the_same_whatever_was_thrown():
    def in_the_air(dice):
        handheld = Handheld(
            "yahtzee-official", dice=f"11111 {dice}", settings={"keep_winners": True}
        )
        return handheld.play("roll key:l key:y roll wait:100").console.view

    assert in_the_air("66666") == in_the_air("23456") == in_the_air("11356")


def test_the_computers_card_shows_the_box_that_it_takes():
    handheld = Handheld("yahtzee", "comp", dice="23456")
    while "Takes" not in handheld.text:
        handheld.wait(0.3)
    assert "E Fives +5 >K Long Run +40" in handheld.lines


@pytest.mark.parametrize(
    ("filled", "text"),
    [
        (0, "Every box is open"),
        (2, "Open: all but 1s 2s"),
        (10, "Open: Long, Yahtzee, Chance"),
    ],
)
def test_a_panel_without_the_card_names_the_open_boxes(filled, text):
    game = Game.new("yahtzee", ["Ann"])
    for box in game.rules.boxes[:filled]:
        game = game.play(Throw((1, 2, 2, 5, 6))).score(box)
    still_open = boxes.still_open(game.card)
    assert text in still_open
    for size, mono, large in [((128, 64), True, False), *((*each, True) for each in SIZES)]:
        canvas = paint(view_of(dice_view(still_open=still_open), large_print=large), size, mono)
        shown = " ".join(placed.text for placed in canvas.texts)
        assert any(each in shown for each in still_open)


def test_sixteen_boxes_leave_the_bonus_a_place_once_one_is_filled(tmp_path):
    (tmp_path / "long.toml").write_text('based_on = "yatzy"\n[boxes.more]\nname = "More"')
    handheld = Handheld(load_rules(tmp_path / "long.toml"), dice="11123").play("roll")
    assert ("P More" in handheld.text, "Bonus" in handheld.text) == (True, False)
    assert handheld.play("key:a key:y roll").lines[2].startswith("Bonus: on par 3/63")


@pytest.mark.parametrize(
    ("game", "dice", "banner", "confetti"),
    [
        ("yahtzee", "23456", "Long Run!", False),
        ("yahtzee", "22333", "Full House!", False),
        ("yahtzee", "33333", "YAHTZEE!", True),
        ("yahtzee", "23455", "", False),
        ("yatzy", "12345", "Small Straight!", False),
        ("kismet", "16611", "Flush!", False),
        ("generala", "12345", "Straight!", False),
    ],
)
def test_a_box_of_all_five_dice_is_kept_and_praised_in_proportion(game, dice, banner, confetti):
    handheld = Handheld(game, dice=dice, settings={"keep_winners": True}).play("roll wait:900")
    view = handheld.console.view
    assert (variants(view.body.banner)[0], view.confetti is not None) == (banner, confetti)
    assert handheld.play("roll").game.throws == (1 if banner else 2)


def test_a_filled_box_is_not_cheered():
    handheld = Handheld("yahtzee", dice="23456" * 2, settings={"keep_winners": True})
    handheld.play("roll key:k key:y roll")
    assert (handheld.console.view.body.banner, handheld.game.held) == ("", set())


def test_a_tip_goes_for_whoever_has_used_it_and_stays_gone(tmp_path):
    store = Store.open(tmp_path)
    handheld = Handheld("yahtzee", "Ann,Bo", store=store)
    assert "Long ROLL" in handheld.play("roll").text
    assert "Long ROLL" in handheld.play("long-roll roll roll").text
    state = handheld.play("roll*3").console.state
    assert state.with_own_setting("ann", "coach", None).people["ann"] == state.people["Ann"]
    assert (state.own_settings("Ann"), state.forget("Ann").people) == ({}, {})
    store.close()
    again = Handheld(store=Store.open(tmp_path)).play("roll")
    assert (again.game.player.name, "Long ROLL" in again.text) == ("Ann", False)


@pytest.mark.parametrize(
    ("game", "classic", "taken"),
    [("yahtzee", True, True), ("yahtzee", False, False), ("yatzy", True, False)],
)
@pytest.mark.parametrize("steps", ["roll", "roll long-roll"])
def test_under_classic_one_click_takes_a_score_in_yahtzee(game, classic, taken, steps):
    handheld = Handheld(game, settings={"classic": classic}).play(steps)
    click = next(step for step, row in targets(handheld) if getattr(row, "id", None) == "twos")
    assert ("twos" in handheld.play(click).game.cards[0].boxes) == taken


def test_a_die_is_no_button_while_a_score_is_chosen():
    handheld = Handheld("yahtzee").play("roll long-roll")
    assert sum(target is Button.HOLD_1 for _, target in targets(handheld)) == 1


@pytest.mark.parametrize("size", COLOUR_SIZES, ids=str)
def test_large_print_never_has_smaller_dice(size):
    def die_width(large):
        body = dice_view()
        canvas = paint(view_of(body._replace(dice=body.dice[2:3] * 5), large_print=large), size)
        cell = next(area for area, target in reversed(canvas.targets) if target is Button.HOLD_1)
        red = canvas.image.crop(canvas.pixels(cell)).split()
        body = ImageChops.subtract(red[0], red[1]).point(lambda level: 255 * (level > 150))
        left, _, right, _ = body.getbbox()
        return right - left

    assert die_width(large=True) >= die_width(large=False)


def test_a_marked_die_in_the_terminal_is_enclosed():
    view = Handheld("yahtzee", dice="55555", settings={"mark_to_throw": True}).play("roll 1").view
    column = [plain(line)[:11] for line in styled_lines(view)]
    top = column.index("┌─────────┐")
    assert [line[0] + line[-1] for line in column[top + 1 : top + 5]] == ["││"] * 3 + ["└┘"]


@pytest.mark.parametrize(
    ("total", "caption"), [(124, "Last: "), (214, "A good game!"), (290, "A great game!")]
)
def test_a_solo_result_is_praised_as_it_deserves(total, caption):
    handheld, match = Handheld(), Match.new("yahtzee", ["Ann"])
    game = played_on(match.next_game(first=0), random.Random(1), 13)
    card = replace(game.card, joker_bonus=total - game.card.total)
    body = Result().body(handheld.console.state.with_game(replace(game, cards=(card,))), 0)
    assert variants(body.caption)[0].startswith(caption)
    assert body.starburst == (total > 124)
