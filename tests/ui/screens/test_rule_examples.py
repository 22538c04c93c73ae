"""The example dice on the rule pages."""

import pytest
from rich.cells import cell_len

from firmware.engine import load_rules, rules_for
from firmware.ui.paint.panel import page_size_of, paint
from firmware.ui.screens.system.examples import examples
from firmware.ui.screens.system.manual import rules_pages
from firmware.ui.text.lines import WIDTH, plain
from firmware.ui.text.sheet import HEIGHT, PAGE_SIZE, plain_lines, styled_lines
from tests.support.games import ALL_RULES
from tests.support.legibility import abbreviated, faults
from tests.support.sample_views import SIZES, view_of


def pages_with_dice(rules, size):
    return [page for page in rules_pages(rules, size).pages if any(r.dice for r in page.lines)]


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: rules.id)
def test_each_box_has_dice_under_its_name_with_their_colours_and_points(rules):
    sizes = [page_size_of(size, large) for size, _mono in SIZES for large in (False, True)]
    for size in (*sizes, PAGE_SIZE):
        rows = [row for page in pages_with_dice(rules, size) for row in page.lines]
        names = [row.label[0] for row in rows if row.label and row.value]
        assert names == [box.name for box in rules.boxes]
        for box, row in zip(rules.boxes, [row for row in rows if row.dice], strict=True):
            faces = [die.face for die in row.dice]
            assert row.value == f"={rules.points(box, tuple(faces))}" != "=0"
            assert tuple(die.colour for die in row.dice) == (rules.colours(faces) or (None,) * 5)


@pytest.mark.parametrize(("size", "mono"), SIZES, ids=str)
@pytest.mark.parametrize("large", [False, True], ids=["normal", "large"])
def test_the_examples_are_legible_in_every_game(size, mono, large):
    page_size = page_size_of(size, large)
    for page in {page for rules in ALL_RULES for page in pages_with_dice(rules, page_size)}:
        view = view_of(page, large_print=large)
        canvas = paint(view, size, mono)
        assert faults(canvas, view) + abbreviated(canvas) == [], page


def test_a_terminal_names_the_dice():
    views = [view_of(page) for page in pages_with_dice(rules_for("superyot"), PAGE_SIZE)]
    for view in views:
        assert [cell_len(plain(line)) for line in styled_lines(view)] == [WIDTH] * HEIGHT
    lines = [line for view in views for line in plain_lines(view)]
    assert "2 blue 3 blue 4 blue 5 blue 6 blue =60" in lines


@pytest.mark.parametrize(
    ("game", "box", "grander"),
    [
        ("yahtzee", "three-of-a-kind", ["four-of-a-kind", "full-house"]),
        ("yahtzee", "four-of-a-kind", ["yahtzee"]),
        ("yahtzee", "short-run", ["long-run"]),
        ("yahtzee", "chance", ["short-run", "three-of-a-kind"]),
        ("yatzy", "pair", ["two-pairs", "three-of-a-kind"]),
        ("superyot", "straight", ["flush"]),
        ("superyot", "flush", ["straight", "full-house"]),
        ("kismet", "full-house", ["full-house-one-colour", "kismet"]),
    ],
)
def test_an_example_is_no_grander_than_its_box(game, box, grander):
    rules = rules_for(game)
    pays = rules.pays(examples(rules)[rules.box(box)])
    assert [other for other in grander if pays[other]] == []


def test_house_rules_get_examples_too(tmp_path):
    path = tmp_path / "house.toml"
    path.write_text('based_on = "yacht"\n[boxes.odd]\ndice = ["13556"]\npays = 33')
    last = pages_with_dice(load_rules(path), PAGE_SIZE)[-1]
    assert plain_lines(view_of(last))[-3] == "5 5 1 3 6 =33"
