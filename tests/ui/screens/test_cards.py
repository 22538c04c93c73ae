"""The Card screen: a player's own open boxes in large print, the Text key, and the bonus rows."""

from contextlib import closing

import pytest

from firmware.engine import Cup, Game, Player, load_rules
from firmware.storage.store import Store
from firmware.ui.paint.panel import page_size_of, paint
from firmware.ui.screens.common.grids import card_pages
from firmware.ui.screens.common.open_boxes import open_box_pages
from firmware.ui.screens.play.card import CardPages
from firmware.ui.text.sheet import PAGE_SIZE
from firmware.ui.views import Arrow, GridView, variants
from tests.support.games import ALL_RULES
from tests.support.handheld import Handheld
from tests.support.legibility import abbreviated, faults
from tests.support.sample_views import SIZES, view_of

LARGE = {"large_print": True}


def press(handheld, label):
    return handheld.play(str(handheld.labels.index(label) + 1))


def labels_of(pages):
    return [variants(text)[0] for page in pages for line in page.cells for text in line if text]


@pytest.mark.parametrize(("size", "mono"), SIZES, ids=str)
@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: rules.id)
def test_the_open_boxes_take_two_legible_pages_at_most(rules, size, mono):
    game = Game.new(rules, ["WWWWWWWWWW"])
    for box in rules.boxes:
        pages = open_box_pages(game, page_size_of(size, large_print=True))
        still_open = game.card.open_boxes
        assert len(pages) <= 2
        for label, each in zip(labels_of(pages), still_open, strict=True):
            assert label in (each.name, f"{each.face}s")
        for page in pages if not game.moves else ():
            view = view_of(page, large_print=True)
            canvas = paint(view, size, mono)
            assert faults(canvas, view) + abbreviated(canvas) == []
        game = game.throw(Cup(1)).score(box)


def test_while_the_computer_plays_the_open_boxes_are_the_next_persons():
    game = Game.new("yahtzee", ["Ann", Player("Hal", computer=True), "Bob"], first=1)
    page = open_box_pages(game, page_size_of((128, 128), large_print=True))[0]
    assert page.title[0] == "Open for Bob"


def test_large_print_opens_on_the_open_boxes_and_every_card_is_near():
    handheld = Handheld("yahtzee", "Ann,Bob,Cy,Di,Ed", settings=LARGE)
    press(handheld.play("roll key:a key:y roll key:b key:y"), "Card")
    assert handheld.lines[0] == "Open for Cy 1/2"
    assert press(handheld, "All").lines[0] == "Card 1/5 Cy Di"
    assert press(handheld, Arrow.DOWN).lines[0] == "Card 2/5 Cy Di"
    others = [press(handheld, Arrow.RIGHT).lines[0] for _ in range(3)]
    assert others == ["Card 2/5 Ed", "Card 2/5 Ann Bob", "Card 2/5 Cy Di"]
    assert press(handheld, "Back").bar == "Throw for Cy"


def test_text_changes_the_print_of_one_person_and_is_remembered(tmp_path):
    handheld = Handheld("yahtzee", "Ann,Bob", store=Store.open(tmp_path))
    press(press(press(handheld, "Card"), Arrow.UP), "Text")
    assert (handheld.console.view.large_print, handheld.lines[0]) == (True, "Open for Ann 1/2")
    assert not handheld.play("roll roll key:a key:y wait:100").console.view.large_print
    handheld.deps.store.close()
    with closing(Store.open(tmp_path)) as store:
        assert (store.snapshot.people, store.snapshot.names) == ({"Ann": LARGE}, ("Ann",))


def test_text_gives_normal_print_to_one_person_when_large_is_usual():
    handheld = press(press(Handheld("yahtzee", settings=LARGE), "Card"), "Text")
    assert not handheld.console.view.large_print
    assert handheld.console.state.settings.large_print


def test_there_is_no_text_key_when_it_is_no_persons_turn():
    assert (
        "Text" not in press(Handheld().play("roll roll choose:Start"), "Card").labels
    )  # who starts?
    assert "Text" not in press(Handheld("yahtzee", [Player("Hal", computer=True)]), "Card").labels


def test_a_terminal_has_one_print_and_shows_the_whole_card():
    state = Handheld("yahtzee", settings=LARGE).console.state
    state = state._replace(page_sizes=(PAGE_SIZE, PAGE_SIZE))
    assert isinstance(CardPages().body(state, 0), GridView)
    assert CardPages().controls(state).keys[-1].label == ""


def rows_of(game):
    pages = card_pages(game, PAGE_SIZE.card_rows, outlook=None)
    return [(variants(row.label)[0], *row.cells) for page in pages for row in page.rows]


def test_bonus_rolls_come_last_and_the_upper_bonus_names_its_target():
    assert rows_of(Game.new("superyot", ["Ann"]))[-2:] == [("Chance", None), ("Bonus rolls", 50)]
    assert rows_of(Game.new("yahtzee", ["Ann"]))[6:8] == [("Top sum", 0), ("Bonus if 63+", 0)]


def test_house_rules_with_both_bonuses_keep_them_apart(tmp_path):
    path = tmp_path / "house.toml"
    path.write_text('based_on = "superyot"\nupper_bonus = [{ at = 20, points = 35 }]')
    game = Game.new(load_rules(path), ["Ann"]).throw(Cup(loaded="66661")).score("sixes")
    assert {("Bonus if 20+", 35), ("Bonus rolls", 50)} <= set(rows_of(game))
