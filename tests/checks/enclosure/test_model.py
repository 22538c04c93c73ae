"""The present model passes every check."""

from itertools import pairwise

import pytest
from build123d import Pos

from enclosure import assembly, buttons, files, standins
from enclosure import sizes as s
from enclosure.checks import caps, committed, fit, printing


def faults(check, objects):
    return [f"{name}: {fault}" for name, item in objects.items() for fault in check(item)]


def test_each_part_is_one_valid_solid(parts):
    assert list(fit.invalid_solids(parts)) == []


def test_nothing_meets_anything_else(device):
    assert list(fit.clashes(device)) == []


def test_the_front_comes_straight_down_on_the_back(device):
    carried = ("front", "deck screws", "case screws", "OLED screws")
    below = {name: part for name, part in device.items() if part.bounding_box().min.Z < s.SEAM_Z}
    below = {name: part for name, part in below.items() if name not in carried}
    for lift in (0.5, 2, 4, 6):
        assert fit.collisions(Pos(Z=lift) * device["front"], below) == []


def test_the_case_fits_two_hands(parts):
    size = (parts["front"] + parts["back"]).bounding_box().size
    assert all(side <= most for side, most in zip(size, (80, 125, 30), strict=True))
    centres = [parts[name].bounding_box().center().X for name in assembly.HOLDS]
    assert min(right - left for left, right in pairwise(centres)) >= 11


@pytest.mark.parametrize(
    ("name", "switch"), list(zip(assembly.CAPS, buttons.SWITCHES, strict=True))
)
def test_a_cap_works_its_switch_and_stays_in(plain, name, switch):
    assert list(caps.cap_faults(name, plain, *switch)) == []


def test_roll_works_when_pressed_at_an_end(plain):
    assert list(caps.rocking_faults(plain)) == []


def test_a_press_is_borne_by_the_deck_and_the_back(device):
    for name in assembly.CAPS:
        assert fit.collisions(Pos(Z=-0.1) * device[f"{name} switch"], {"deck": device["deck"]})
    back = device.get("back") or device["battery-back"]
    assert back.distance_to(device["deck"]) < 0.3


def test_a_battery_key_reaches_its_button_and_stays_in(parts):
    back = {"back": parts["battery-back"]}
    for x in s.SUGAR_BUTTONS_X:
        key, button = buttons.battery_key(x), standins.sugar_button(x)
        pressed = Pos(Y=key.distance_to(button) + s.TRAVEL.high) * key
        assert fit.collisions(
            pressed, back | {"button": button, "board": standins.sugar_board()}
        ) == ["button"]
        assert pressed.bounding_box().min.Y < 0
        assert fit.collisions(Pos(Y=-0.1) * key, back)


def test_the_window_shows_every_pixel(parts):
    assert list(fit.hidden_pixels(parts["front"])) == []


@pytest.mark.parametrize(
    ("part", "centres", "head", "length"),
    [
        ("front", s.OLED_SCREWS, s.OLED_Z - s.OLED_THICK.high, s.SHORT_SCREW),
        ("front", s.DECK_SCREWS, s.DECK_BOTTOM, s.LONG_SCREW),
        ("front", s.CASE_SCREWS, s.CASE_SCREW_Z, s.LONG_SCREW),
        ("back", s.PI_SCREWS, s.PI_TOP, -s.SHORT_SCREW),
    ],
)
def test_screws_bite(parts, part, centres, head, length):
    assert list(fit.loose_screws(parts[part], centres, head, head + length)) == []


def test_walls_are_thick_enough(prints):
    assert faults(printing.thin_walls, prints) == []


def test_each_part_slices_without_supports(prints):
    assert faults(printing.supports, prints) == []


def test_the_committed_stls_are_the_model(prints):
    assert {file.stem for file in files.STL.iterdir()} == set(prints)
    for name, mesh in prints.items():
        assert list(committed.stale_stl(files.STL / f"{name}.stl", mesh)) == []


def test_the_committed_pictures_show_the_model(scenes):
    for name, scene in scenes.items():
        assert list(committed.stale_picture(files.PICTURES / f"{name}.jpg", scene)) == []
