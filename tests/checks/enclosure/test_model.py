"""Both cases pass every check, with either back, and with the deck or the circuit board.

The measurements and their limits are in enclosure/checks/. Bought parts are modelled at their
largest, along with the space that wires, plugs and the card need.
"""

from itertools import pairwise, product

import pytest
from build123d import Pos

from enclosure import assembly, buttons, files, standins
from enclosure import sizes as s
from enclosure.cases import CASES
from enclosure.checks import caps, committed, fit, printing
from enclosure.shapes import around, block


def faults(check, objects):
    return [f"{name}: {fault}" for name, item in objects.items() for fault in check(item)]


def test_each_part_is_one_valid_solid(parts):
    assert list(fit.invalid_solids(parts)) == []


def test_nothing_meets_anything_else(device):
    assert list(fit.clashes(device)) == []


def test_the_front_comes_straight_down_on_the_back(device):
    carried = ("front", "deck screws", "case screws", "screen screws")
    below = {name: part for name, part in device.items() if part.bounding_box().min.Z < s.SEAM_Z}
    below = {name: part for name, part in below.items() if name not in carried}
    for lift in (0.5, 2, 4, 6):
        assert fit.collisions(Pos(Z=lift) * device["front"], below) == []


def test_the_case_fits_two_hands(case, parts):
    size = (parts["front"] + parts["back"]).bounding_box().size
    limits = {"small": (80, 125, 31), "large": (105, 140, 33)}[case.name]
    assert all(side <= most for side, most in zip(size, limits, strict=True))
    centres = [parts[name].bounding_box().center().X for name in assembly.HOLDS]
    assert min(right - left for left, right in pairwise(centres)) >= 11


def test_the_hold_caps_are_where_the_dice_are_checked_against_them(case, parts):
    centres = [parts[name].bounding_box().center().X for name in assembly.HOLDS]
    assert centres == pytest.approx([x for x, _ in case.holds], abs=0.001)


@pytest.mark.parametrize("name", assembly.CAPS)
def test_a_cap_works_its_switch_and_stays_in(case, plain, fitted, name):
    switch = buttons.switches(case)[assembly.CAPS.index(name)]
    assert list(caps.cap_faults(name, fitted(plain), *switch)) == []


@pytest.mark.parametrize("spare", s.CAP_FITS)
@pytest.mark.parametrize("name", ["hold-1", "roll"])
def test_a_spare_cap_differs_by_its_fit_and_still_works(case, parts, plain, name, spare):
    cap, switch = parts[f"{spare}/{name}"], buttons.switches(case)[assembly.CAPS.index(name)]
    assert list(caps.cap_faults(name, plain | {name: cap}, *switch)) == []
    play = (Pos(Z=-0.5) * cap).distance_to(parts["front"])
    assert play == pytest.approx(s.CAP_PLAY - s.CAP_FITS[spare], abs=0.001)


def test_roll_works_when_pressed_at_an_end(plain, fitted):
    assert list(caps.rocking_faults(fitted(plain))) == []


def test_the_board_s_socket_sits_on_the_pi_s_header(case, plain):
    device = assembly.with_board(case, plain)
    assert device["socket"].distance_to(device["Pi header"]) < 0.2


def test_the_battery_back_lifts_off_and_leaves_everything_plugged_in(battery, fitted):
    leaving = ("battery-back", "key 1", "key 2")
    rest = {name: part for name, part in fitted(battery).items() if name not in leaving}
    del rest["case screws"]
    for name, drop in product(leaving, (1, 4, 12)):
        assert fit.collisions(Pos(Z=-drop) * battery[name], rest) == []


def test_only_the_battery_back_is_in_a_charger_s_way(case, battery, fitted):
    plug = Pos(case.pi_x) * standins.charge_plug()
    assert fit.collisions(plug, fitted(battery)) == ["battery-back"]


def test_air_reaches_the_cell_and_the_charger(case, battery):
    x, floor = case.pi_x, -s.BATTERY_DEPTH
    under_cell = block(around(x, 50), around(s.PI_Y, 20), (floor, floor + s.FLOOR))
    by_charger = block(around(x + s.CHARGE_X, 9), (0, s.WALL), around(s.CHARGE_Z, 6))
    for wall in (under_cell, by_charger):
        assert fit.overlap(wall, battery["battery-back"]) < 0.6 * wall.volume


def test_a_press_is_borne_by_the_deck_and_the_back(device):
    for name in assembly.CAPS:
        assert fit.collisions(Pos(Z=-0.1) * device[f"{name} switch"], {"deck": device["deck"]})
    back = device.get("back") or device["battery-back"]
    assert back.distance_to(device["deck"]) < 0.3


def test_a_battery_key_reaches_its_button_and_stays_in(battery):
    back = {"back": battery["battery-back"]}
    for number in (1, 2):
        key, button = battery[f"key {number}"], battery[f"PiSugar button {number}"]
        pressed = Pos(Y=key.distance_to(button) + s.TRAVEL.high) * key
        others = back | {"button": button, "board": battery["PiSugar"]}
        assert fit.collisions(pressed, others) == ["button"]
        assert pressed.bounding_box().min.Y < 0
        assert fit.collisions(Pos(Y=-0.1) * key, back)


def test_the_front_and_the_cradle_hold_the_pi_and_its_battery(battery):
    assert len((Pos(Z=0.3) * battery["Pi board"] & battery["front"]).solids()) == 3
    for nudge in (Pos(X=-0.3), Pos(X=0.3), Pos(Y=-0.3), Pos(Y=0.3), Pos(Z=-0.1)):
        assert fit.collisions(nudge * battery["PiSugar"], {"back": battery["battery-back"]})


def test_the_window_shows_every_pixel(case, parts):
    assert list(fit.hidden_pixels(case, parts["front"])) == []


def test_screws_bite(case, parts):
    for part, screw, centres, head, direction in [
        (parts["front"], case.screen.screw, case.screen_screws, case.screen.rear_z, 1),
        (parts["front"], s.SHORT_SCREW, case.deck_screws, s.DECK_BOTTOM, 1),
        (parts["front"], s.LONG_SCREW, case.screws, s.CASE_SCREW_Z, 1),
        (Pos(-case.pi_x) * parts["back"], s.SHORT_SCREW, s.PI_SCREWS, s.PI_TOP, -1),
    ]:
        tip = head + direction * screw.length
        assert list(fit.loose_screws(part, screw, centres, head, tip)) == []


def test_walls_are_thick_enough(prints):
    assert faults(printing.thin_walls, prints) == []


def test_each_part_slices_without_supports(prints):
    assert faults(printing.supports, prints) == []


def test_the_committed_stls_are_the_model(case, prints):
    expected = {files.part(files.STL, each, name) for each in CASES for name in prints}
    assert set(files.STL.rglob("*.*")) == expected
    for name, mesh in prints.items():
        assert list(committed.stale_stl(files.part(files.STL, case, name), mesh)) == []


def test_the_committed_pictures_show_the_model(scenes):
    for name, scene in scenes.items():
        assert list(committed.stale_picture(files.picture(name), scene)) == []
