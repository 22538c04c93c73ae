"""What the score list, the card and the match table tell the players."""

from dataclasses import replace
from math import ceil

import pytest

from firmware.engine import Cup, Game, Match, Player, load_rules
from firmware.ui.paint.panel import page_size_of, paint
from firmware.ui.screens.common import boxes, parts
from firmware.ui.screens.common.grids import card_pages, match_pages
from firmware.ui.words.players import column_names
from tests.support.handheld import Handheld
from tests.support.legibility import abbreviated, faults
from tests.support.sample_views import SIZES, view_of

FAMILY = ("Mum", "Grandma", "Grandpa", "Mia", "Milo")
on_every_panel = pytest.mark.parametrize(("size", "mono"), SIZES, ids=str)
in_both_prints = pytest.mark.parametrize("large", [False, True], ids=["normal", "large"])


def after(rules, **scores):
    game = Game.new(rules, ["Ann"], first=0)
    for box, dice in scores.items():
        game = game.throw(Cup(loaded=dice)).score(box)
    return game


def painted(pages, size, mono, large):
    views = [view_of(page, large_print=large) for page in pages]
    canvases = [paint(view, size, mono) for view in views]
    for view, canvas in zip(views, canvases, strict=True):
        assert faults(canvas, view) + abbreviated(canvas) == []
    return [placed.text for canvas in canvases for placed in canvas.texts]


ALL_FOURS = {"sixes": "66661", "fives": "55551", "fours": "44441", "threes": "33312"}


@pytest.mark.parametrize(
    ("rules", "scores", "line"),
    [
        ("yahtzee", {}, "Bonus needs 63"),
        ("yahtzee", {"fours": "44412"}, "Bonus: on par 12/63"),
        ("yahtzee", {"fours": "44441"}, "Bonus: 4 ahead 16/63"),
        ("yahtzee", {"sixes": "66123"}, "Bonus: 6 behind 12/63"),
        ("yahtzee", {"fours": "41122", "fives": "51122", "sixes": "11223"}, "Bonus lost"),
        # 33 and five alike in Ones to Threes make exactly 63; 32 does not.
        (
            "yahtzee",
            {"fours": "44412", "fives": "55512", "sixes": "61122"},
            "Bonus: 12 behind 33/63",
        ),
        ("yahtzee", {"fours": "44441", "fives": "55112", "sixes": "61122"}, "Bonus lost"),
        ("yahtzee", ALL_FOURS, "Bonus won ✓35"),
        ("kismet", ALL_FOURS, "Won 35, next at 69/71"),
        ("kismet", ALL_FOURS | {"twos": "22134"}, "Won 55, next at 73/78"),
        ("kismet", ALL_FOURS | {"twos": "21134"}, "Bonus won ✓55"),
    ],
)
def test_the_upper_bonus_is_ahead_behind_won_or_lost(rules, scores, line):
    assert boxes.upper_bonus_row(after(rules, **scores).card).one_line[0] == line


def test_a_box_shows_the_upper_bonus_that_it_would_win():
    handheld = Handheld("yahtzee", dice="66661 55555 44441")
    handheld.play("roll key:f key:y roll key:e key:y roll")
    assert "Fours +16 +35" in handheld.text
    assert "Fours +16 +35" in handheld.play("long-roll").text
    assert handheld.move_to("Fours").bar == "Fours +16, bonus +35"
    assert handheld.play("roll").game.card.total == 49 + 16 + 35


def test_a_joker_shows_its_hundred():
    game = after("yahtzee-official", yahtzee="11111").throw(Cup(loaded="22222"))
    twos = game.rules.box("twos")
    assert boxes.offers(game.card, game.dice, True)[0].one_line[0] == "Twos +10 +100"
    assert boxes.choice_label(game, twos)[-1] == "Twos +110"


def test_first_throw_points_show_on_the_first_throw_alone():
    game = after("generala").throw(Cup(loaded="12345"))
    again = game.hold(1, 2, 3, 4).throw(Cup(loaded="5"))
    views = (parts.dice_view(Handheld().console.state, each, ()) for each in (game, again))
    assert [view.offers[0].value for view in views] == [25, 20]


def test_the_boxes_have_letters_and_no_bonus_row_without_a_bonus():
    game = after("yacht").throw(Cup(loaded="12345"))
    upper, lower = boxes.score_rows(game.card, game.dice, True)
    assert [row.key for row in upper + lower] == list("ABCDEFGHIJKL")


def test_no_two_players_share_an_abbreviation():
    columns = column_names([Player(name) for name in FAMILY])
    assert ("Gma" in columns[1], "Gpa" in columns[2]) == (True, True)
    every = [text for column in columns for text in column]
    assert len(set(every)) == len(every)


@on_every_panel
@in_both_prints
@pytest.mark.parametrize("names", [FAMILY, FAMILY[1:4], ("李明", "王一")], ids=len)
def test_everybody_finds_their_whole_name_and_every_box_on_the_card(size, mono, large, names):
    game = Game.new("kismet", names, first=0)
    rows = page_size_of(size, large).card_rows
    groups = range(ceil(len(names) / len(rows)))
    pages = [page for group in groups for page in card_pages(game, rows, group=group)]
    shown = painted(pages, size, mono, large)
    assert set(names) <= set(shown)
    assert all({box.name, box.short_name} & set(shown) for box in game.rules.boxes)


@on_every_panel
@in_both_prints
@pytest.mark.parametrize("seats", range(1, 6))
def test_the_match_table_shows_all_six_games_of_every_seat(size, mono, large, seats):
    results = tuple(tuple(200 + 10 * game + seat for seat in range(seats)) for game in range(6))
    match = replace(Match.new("yahtzee", FAMILY[:seats]), results=results, finished=True)
    pages = match_pages(match, page_size_of(size, large))
    wanted = {str(points) for row in (*results, match.totals) for points in row}
    assert wanted <= set(painted(pages, size, mono, large))
    assert pages[0].trophy == (seats > 1)


def test_a_key_leafs_through_a_match_table_of_several_pages():
    handheld = Handheld("yahtzee", "A,B,C", board="ssd1306")
    while not handheld.game.finished:
        handheld.play("roll long-roll roll")
    assert handheld.play("roll").console.view.body.banner
    assert handheld.play("3").console.view.body.corner == ("Match 2/2", "2/2")


@on_every_panel
@in_both_prints
@pytest.mark.parametrize("boxes", [1, 16])
def test_house_rules_with_no_upper_section_have_a_card(size, mono, large, boxes, tmp_path):
    path = tmp_path / "house.toml"
    path.write_text("".join(f'[boxes.b{n}]\nname = "Box {n}"\n' for n in range(boxes)))
    game = Game.new(load_rules(path), ["Ann", "Bob"], first=0)
    shown = painted(card_pages(game, page_size_of(size, large).card_rows), size, mono, large)
    assert {f"Box {n}" for n in range(boxes)} <= set(shown)
