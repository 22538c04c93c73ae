"""Each check fails when its fault is planted in the model."""

from dataclasses import replace

import pytest
from build123d import Pos
from trimesh import Trimesh

from enclosure import assembly, back, buttons, files, meshes
from enclosure import sizes as s
from enclosure.cases import LARGE, SMALL
from enclosure.checks import caps, committed, fit, printing
from enclosure.pictures.scene import moved
from enclosure.shapes import around, block, cylinders, turned_over

# The checks are the same code for both cases, so most faults are planted in one.
small = pytest.mark.parametrize("case", [SMALL], ids=["small"], indirect=True)
large = pytest.mark.parametrize("case", [LARGE], ids=["large"], indirect=True)


def only(faults):
    (fault,) = faults
    return fault


def hold_faults(device):
    return list(caps.cap_faults("hold-1", device, *buttons.switches(SMALL)[0]))


@small
def test_a_post_that_grows_into_the_pi(plain):
    post = cylinders([(0, s.PI_Y)], 2, -SMALL.depth + 1, s.PI_BOTTOM + 0.1)
    assert only(fit.clashes(plain | {"back": plain["back"] + post})) == (
        "Pi board meets back (0.31 mm³)"
    )


@small
def test_a_part_wholly_inside_another(plain):
    crumb = block((-1, 1), (60, 62), (0.5 - SMALL.depth, 1 - SMALL.depth))
    assert "meets" in only(fit.clashes({"back": plain["back"], "crumb": crumb}))


@small
def test_a_part_in_two_pieces(parts):
    cut = parts["deck"] - block((5, 6), (0, SMALL.length), (0, -SMALL.depth))
    assert only(fit.invalid_solids({"deck": cut})) == "deck is 2 solids"


@pytest.mark.parametrize(
    ("name", "value", "fault"),
    [
        ("CAP_SLACK", 0.6, "hold-1 stops 0.8 mm short of its switch"),
        ("CAP_SLACK", 0.1, "hold-1 holds its switch down"),
        ("CAP_PROUD", 1.5, "hold-1 sinks into the face"),
    ],
)
@small
def test_a_cap_of_a_wrong_size(plain, monkeypatch, name, value, fault):
    monkeypatch.setattr(s, name, value)
    assert hold_faults(plain | {"hold-1": buttons.hold_cap(SMALL, 1)}) == [fault]


@small
def test_a_cap_with_too_small_a_flange(plain):
    cap = buttons.hold_cap(replace(SMALL, hold_flange=(10.4, 10.4)), 1)
    assert hold_faults(plain | {"hold-1": cap}) == ["hold-1 can fall out"]


@small
def test_a_cap_without_travel(plain):
    under = plain["hold-1"].bounding_box().min
    stop = cylinders([(under.X + 2, under.Y + 2)], 2, s.DECK_TOP, under.Z - 0.2)
    assert hold_faults(plain | {"deck": plain["deck"] + stop}) == ["hold-1 is stopped by deck"]


@small
def test_a_roll_that_cannot_rock(plain):
    under = plain["roll"].bounding_box().min
    stop = cylinders([(under.X + 2, s.ROLL_AT[1])], 2, s.DECK_TOP, under.Z - 1.2)
    assert only(caps.rocking_faults(plain | {"stop": stop})).endswith("stopped by stop")


@small
def test_a_window_out_of_place(parts):
    assert "hides pixels" in next(fit.hidden_pixels(SMALL, Pos(Y=-0.6) * parts["front"]))


@small
def test_screws_that_are_too_short(parts):
    loose = fit.loose_screws(
        parts["front"], s.SHORT_SCREW, SMALL.deck_screws, s.DECK_BOTTOM, s.SWITCH_Z + 1
    )
    assert [fault[-12:] for fault in loose] == ["bites 1.0 mm"] * 4


@small
def test_a_thin_patch_in_the_floor(parts):
    dent = block(around(10, 3), around(90, 3), (1.5 - SMALL.depth, 0))
    mesh = meshes.mesh(assembly.as_printed("back", parts["back"] - dent))
    assert only(printing.thin_walls(mesh)).startswith("1.50 mm thick")


@small
def test_a_cap_that_stands_on_its_head(parts):
    cap = meshes.mesh(assembly.as_printed("roll", turned_over(parts["roll"])))
    assert only(printing.supports(cap)) == "PrusaSlicer adds supports"


@large
def test_a_back_too_shallow_for_the_jumpers_on_the_lcd(plain):
    shallow = back.back(replace(LARGE, depth=LARGE.depth - 0.5))
    assert "meets" in only(fit.clashes({"back": shallow, "screen rear": plain["screen rear"]}))


def test_a_part_that_cannot_be_sliced():
    assert "could not slice" in only(printing.supports(Trimesh()))


def test_an_stl_from_before_a_small_change(monkeypatch):
    monkeypatch.setattr(s, "CLEARANCE", s.CLEARANCE + 0.05)
    deck = meshes.mesh(assembly.as_printed("deck", buttons.deck(SMALL)))
    assert "off the model" in only(committed.stale_stl(files.STL / "deck.stl", deck))


@small
def test_other_triangles_on_the_same_shape_are_no_fault(parts, monkeypatch):
    monkeypatch.setattr(meshes, "ANGULAR_TOLERANCE", 0.17)
    mesh = meshes.mesh(assembly.as_printed("back", parts["back"]))
    assert list(committed.stale_stl(files.STL / "back.stl", mesh)) == []


def test_a_picture_from_before_a_small_change(scenes):
    first, *rest = scenes["deck"].objects
    scene = replace(scenes["deck"], objects=[*moved(Pos(X=0.1), [first]), *rest])
    assert "another model" in only(committed.stale_picture(files.PICTURES / "deck.jpg", scene))
