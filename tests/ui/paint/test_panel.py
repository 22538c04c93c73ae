from itertools import combinations, product
from textwrap import wrap
from typing import get_args

import pytest
from PIL import ImageChops

from firmware.ui import views
from firmware.ui.paint.metrics import COLUMNS, SAME_AS
from firmware.ui.paint.panel import PAINTERS, page_size_of, paint
from firmware.ui.views import Battery, Die, GridRow, Label, MenuView, PageView, Row, Tone
from hal.boards import BOARDS
from hal.events import Button
from tests.support.legibility import abbreviated, cap_height, faults
from tests.support.sample_views import (
    DICE,
    HEADER,
    SIZES,
    box,
    dice_view,
    house_scores,
    scores,
    switches,
    view_of,
    worst_bodies,
)

on_every_panel = pytest.mark.parametrize(("size", "mono"), SIZES, ids=str)
in_both_prints = pytest.mark.parametrize("large", [False, True], ids=["normal", "large"])
LOW = Battery(8, low=True)
HOLD_KEYS = (Label("hold"),) * 5


def find(canvas, text):
    return next(placed for placed in canvas.texts if placed.text == text)


def at(canvas, placed):
    left, top, right, bottom = placed.bounds
    return canvas.target_at((left + right) // 2, (top + bottom) // 2)


def words(view, size, mono):
    return [placed.text for placed in paint(view, size, mono).texts]


def all_differ(some_views, size, mono):
    pictures = [paint(view, size, mono).image.tobytes() for view in some_views]
    return len(set(pictures)) == len(pictures)


def test_every_body_has_its_painters():
    assert set(PAINTERS) == set(get_args(views.Body))


def test_every_size_that_can_be_configured_has_metrics_in_both_prints():
    sizes = {size for board in BOARDS.values() for size in board.panel.chip.sizes}
    assert set(COLUMNS) == set(product(sizes - SAME_AS.keys(), (False, True)))
    assert sizes == {size for size, _ in SIZES}


@on_every_panel
def test_the_image_suits_the_panel(size, mono):
    image = paint(view_of(dice_view()), size, mono).image
    assert (image.size, image.mode) == (size, "1" if mono else "RGB")


@on_every_panel
@in_both_prints
@pytest.mark.parametrize("seats", range(1, 6))
def test_the_worst_cases_are_legible(size, mono, large, seats):
    every_mark = {"unsaved": True, "pointer": 1, "getting_ready": 0.5, "battery": LOW}
    for body in worst_bodies(seats, page_size_of(size, large)):
        for marks in ({}, every_mark) if seats in (1, 5) else ({},):
            view = view_of(body, large_print=large, **marks)
            assert faults(paint(view, size, mono), view) == [], body


@on_every_panel
def test_large_print_enlarges_menus_questions_pages_and_the_card(size, mono):
    row = Row("Fours", 12)
    for body in (
        MenuView("Menu", (row,), "A note."),
        views.MessageView("Sure?", "Fours"),
        PageView("Rules", (Row("Fours"),)),
        views.GridView("Card", ("Ann",), (GridRow("Fours", (12,)),), GridRow("Total", (12,)), ()),
    ):
        canvases = (paint(view_of(body, large_print=large), size, mono) for large in (False, True))
        normal, large = (cap_height(c, find(c, "Fours")) for c in canvases)
        assert large >= 1.3 * normal, body


@on_every_panel
@in_both_prints
@pytest.mark.parametrize(("uppers", "lowers"), [(1, 0), (0, 16), (6, 10), (1, 15), (16, 0)])
def test_any_card_scrolls_to_its_cursor_in_unshrunk_type_and_takes_clicks(
    size, mono, large, uppers, lowers
):
    def painted(*shape):
        return paint(view_of(house_scores(*shape, name="Run"), large_print=large), size, mono)

    usual = painted(6, 7, 0)
    for cursor in range(0, uppers + lowers, 3):
        canvas = painted(uppers, lowers, cursor)
        under = {target.id for p in canvas.texts if isinstance(target := at(canvas, p), Row)}
        assert cursor in under
        assert at(canvas, find(canvas, "Run")).label == "Run"
        assert any(
            p.text == chr(65 + cursor) and getattr(at(canvas, p), "id", None) == cursor
            for p in canvas.texts
        )
        assert cap_height(canvas, find(canvas, "Run")) == cap_height(usual, find(usual, "Run"))


@on_every_panel
@in_both_prints
def test_a_bonus_shows_beside_the_points_and_an_offer_takes_a_click(size, mono, large):
    offer = box("Fours", 12, bonus=35, id="fours")
    head = HEADER._replace(name="Ann", total=55)
    for body in (dice_view(offers=(offer,)), scores()._replace(upper=(offer,), lower=())):
        view = view_of(body._replace(header=head), large_print=large)
        canvas = paint(view._replace(labels=HOLD_KEYS), size, mono)
        shown = [placed.text for placed in canvas.texts if at(canvas, placed) == offer]
        assert sorted(" ".join(shown).split()) == ["+12", "+35", "Fours"]


@on_every_panel
@in_both_prints
def test_the_battery_shows_on_every_screen_and_only_changes_the_bar(size, mono, large):
    for body in worst_bodies(1, page_size_of(size, large)):
        bare, gauged = (
            paint(view_of(body, large_print=large, battery=battery), size, mono)
            for battery in (None, Battery(80))
        )
        changed = ImageChops.difference(bare.image.convert("L"), gauged.image.convert("L"))
        left, top, _, _ = changed.getbbox()
        assert bare.target_at(left, top + 1) is Button.ROLL  # an ascender may rise above the bar
        assert ("80%" in [p.text for p in gauged.texts]) == isinstance(body, views.SelfTestView)
    states = Battery(100), Battery(50), Battery(8), Battery(8, charging=True), LOW
    assert all_differ([view_of(scores(), large_print=large, battery=b) for b in states], size, mono)


@on_every_panel
@in_both_prints
def test_a_trophy_shows_only_when_it_is_won(size, mono, large):
    for seats in (1, 2, 5):
        for body in worst_bodies(seats, page_size_of(size, large)):
            if getattr(body, "trophy", False):
                both = body, body._replace(trophy=False)
                assert all_differ([view_of(b, large_print=large) for b in both], size, mono)


@on_every_panel
@in_both_prints
def test_a_black_die_can_be_seen_and_has_its_own_letter(size, mono, large):
    view = view_of(dice_view((Die(1, "black"),) * 5), large_print=large)
    canvas = paint(view, size, mono)
    letter = find(canvas, "K")
    canvas.image.paste(0, letter.bounds)
    cell = next(area for area, target in reversed(canvas.targets) if target == 1)
    bright = canvas.image.crop(canvas.pixels(cell)).convert("L").point(lambda v: 255 * (v > 150))
    left, _, right, _ = bright.getbbox()
    assert right - left >= 15 * canvas.scale, "the outline, and not only the pip"


@on_every_panel
def test_one_colour_has_no_shades_and_colour_has(size, mono):
    for body in worst_bodies(2, page_size_of(size)):
        image = paint(view_of(body), size, mono).image.convert("L")
        assert (len(image.getcolors()) == 2) == mono, body


@on_every_panel
def test_turn_throw_and_colours_stay_in_view(size, mono):
    for body in (dice_view(), dice_view(banner="YACHT!"), scores(), scores(notice="Best by 1.5")):
        shown = words(view_of(body), size, mono)
        assert {"Turn 13/13", "Bonus roll", "★5"} <= set(shown)
        assert [word for word in shown if word in ("R", "G", "B")] == list("GBRGB")


@pytest.mark.parametrize("screen", [dice_view, lambda dice: scores()._replace(dice=dice)])
def test_in_one_colour_a_die_shows_its_colour_without_its_letter(screen):
    pictures = set()
    for colour in ("red", "green", "blue", "black"):
        canvas = paint(view_of(screen((Die(3, colour),) * 5)), (128, 64), mono=True)
        for letter in (placed for placed in canvas.texts if placed.text in set("RGBK")):
            canvas.image.paste(0, letter.bounds)
        pictures.add(canvas.image.tobytes())
    assert len(pictures) == 4


@on_every_panel
@in_both_prints
def test_held_and_marked_dice_look_it(size, mono, large):
    states = [DICE[0], DICE[0]._replace(held=True), DICE[0]._replace(marked=True)]
    assert all_differ(
        [view_of(dice_view((die, *DICE[1:])), large_print=large) for die in states], size, mono
    )
    pages = [PageView("Turn 1", (Row("best"),), ((die, *DICE[1:]),)) for die in states[:2]]
    assert all_differ(map(view_of, pages), size, mono)


@on_every_panel
def test_every_screen_can_say_that_it_is_not_saved(size, mono):
    for body in worst_bodies(1, page_size_of(size)):
        assert "SAVED" not in " ".join(words(view_of(body), size, mono))
        assert "SAVED" in " ".join(words(view_of(body, unsaved=True), size, mono))


@on_every_panel
def test_the_pointer_shows_on_plain_blank_and_lit_keys(size, mono):
    assert all_differ(
        [view_of(dice_view(), pointer=key) for key in (None, *range(1, 6))], size, mono
    )


@on_every_panel
def test_getting_ready_shows_its_progress(size, mono):
    waits = [view_of(dice_view(), getting_ready=share) for share in (None, 0, 0.3, 0.6, 1)]
    assert all_differ(waits, size, mono)
    assert "getting ready" in " ".join(words(waits[1], size, mono)).lower()


@on_every_panel
def test_the_test_card_lights_all_four_edges_and_shows_each_state(size, mono):
    image = paint(view_of(switches()), size, mono).image.convert("L")
    width, height = size
    for edge in ((0, 0, width, 1), (0, 0, 1, height)):
        assert image.crop(edge).getextrema() == (255, 255)
        assert image.rotate(180).crop(edge).getextrema() == (255, 255)
    states = [{}, {"down": True}, {"down": True, "stuck": True}, {"presses": 1}, {"bounces": 1}]
    assert all_differ([view_of(switches(**state)) for state in states], size, mono)


@pytest.mark.parametrize(
    ("name", "colour"), [("RED", (255, 0, 0)), ("GREEN", (0, 255, 0)), ("BLUE", (0, 0, 255))]
)
def test_the_test_card_names_its_colours_truly(name, colour):
    canvas = paint(view_of(switches()), (128, 128))
    x, y = next(placed.corner for placed in canvas.texts if placed.text == name)
    assert canvas.image.getpixel((x, y - 1)) == colour


def test_a_notice_takes_its_tone():
    notices = [view_of(scores(notice="Best", tone=tone)) for tone in (Tone.GOOD, Tone.WARNING)]
    assert all_differ(notices, (128, 128), mono=False)


@on_every_panel
def test_the_cursor_of_a_long_menu_is_always_in_view(size, mono):
    for cursor in range(14):
        rows = tuple(Row(f"Item {n}", selected=n == cursor) for n in range(14))
        menu = MenuView("Menu", rows, "A note that is long enough to need two lines.")
        assert f"Item {cursor}" in words(view_of(menu), size, mono)


@on_every_panel
@in_both_prints
def test_prose_that_is_wrapped_to_the_page_fits(size, mono, large):
    page = page_size_of(size, large)
    text = "Unknown board 'SSD1315' in /boot/firmware/yotbox.toml; how about the most common name?"
    lines = tuple(map(Row, wrap(text, page.columns)))[: page.text_lines]
    canvas = paint(view_of(PageView("Config", lines), large_print=large), size, mono)
    assert faults(canvas) + abbreviated(canvas) == []


@on_every_panel
def test_a_message_of_any_length_ends_in_an_ellipsis_and_not_off_the_panel(size, mono):
    canvas = paint(view_of(views.MessageView("Oops!", "/a/long/path" * 300)), size, mono)
    assert faults(canvas) == []
    assert any(placed.text.endswith("…") for placed in canvas.texts)


def test_larger_panels_hold_more():
    mono, small, square, wide = map(page_size_of, ((128, 64), (128, 128), (240, 240), (320, 240)))
    assert mono.text_lines < small.text_lines <= square.text_lines
    assert small.columns < square.columns < wide.columns
    assert mono.card_rows[0] < small.card_rows[0] <= wide.card_rows[0]


@on_every_panel
def test_confetti_falls_but_spoils_no_text(size, mono):
    plain = paint(view_of(dice_view(banner="YACHT!")), size, mono)
    for progress in (0.2, 0.5):
        cheered = paint(view_of(dice_view(banner="YACHT!"), confetti=progress), size, mono).image
        assert cheered.tobytes() != plain.image.tobytes()
        for text in plain.texts:
            assert cheered.crop(text.bounds).tobytes() == plain.image.crop(text.bounds).tobytes()


@pytest.mark.parametrize(
    ("size", "share"), [((128, 128), 0.45), ((240, 240), 0.35), ((320, 240), 0.35)]
)
def test_a_tumble_and_a_hold_change_only_a_small_part_of_the_frame(size, share):
    def changed(one, other):
        images = (paint(view, size).image for view in (one, other))
        left, top, right, bottom = ImageChops.difference(*images).getbbox()
        return (right - left) * (bottom - top) / (size[0] * size[1])

    frames = [view_of(dice_view(tuple(d._replace(tumble=n / 6) for d in DICE))) for n in range(6)]
    assert max(changed(*pair) for pair in combinations(frames, 2)) <= share
    held = view_of(dice_view((DICE[0]._replace(held=True), *DICE[1:])))
    lit = held._replace(labels=(Label("HELD", lit=True), *held.labels[1:]))
    assert changed(view_of(dice_view()), lit) <= 0.10


@on_every_panel
@in_both_prints
def test_a_click_finds_the_row_or_the_key_under_each_text(size, mono, large):
    rows = (Row("Resume", selected=True), Row("Rules"))
    canvas = paint(view_of(MenuView("Menu", rows), large_print=large), size, mono)
    under = {placed.text: at(canvas, placed) for placed in canvas.texts}
    expected = {"Menu": None, "Resume": rows[0], "Rules": rows[1], "Bonus": 1, "HELD": 5}
    assert {text: under[text] for text in expected} == expected
    assert under["ROLL"] is Button.ROLL


@on_every_panel
@in_both_prints
def test_a_click_on_a_die_finds_its_button(size, mono, large):
    canvas = paint(view_of(dice_view(), large_print=large)._replace(labels=HOLD_KEYS), size, mono)
    letters = [placed.bounds for placed in canvas.texts if placed.text in ("R", "G", "B")]
    found = [canvas.target_at(left, (top + bottom) // 2) for left, top, _, bottom in letters]
    assert found == [1, 2, 3, 4, 5]
