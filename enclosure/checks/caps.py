"""Checks that each cap presses its switch, at both ends of the switch's height tolerance."""

from collections.abc import Iterator
from math import atan2, degrees

from build123d import Axis, Part, Pos

from enclosure import sizes as s
from enclosure import standins
from enclosure.assembly import Parts
from enclosure.checks.fit import MAX_OVERLAP, collisions, overlap
from enclosure.sizes import XY, TactileSwitch

MAX_SLACK = 0.6  # more would rattle
MIN_PROTRUSION = 1.0  # above the face when fully pressed, so that a thumb can press it
MIN_FLANGE_AREA = 5.0  # mm² of flange behind the face
LIFT = 0.1


def cap_faults(name: str, device: Parts, at: XY, kind: TactileSwitch) -> Iterator[str]:
    cap, rest = device[name], _without(device, name)
    shortest, tallest = (standins.switch(at, kind, height) for height in kind.height.ends)
    if overlap(cap, tallest) > MAX_OVERLAP:
        yield f"{name} holds its switch down"
    slack = cap.distance_to(shortest)
    if slack > MAX_SLACK:
        yield f"{name} stops {slack:.1f} mm short of its switch"
    pressed = Pos(0, 0, -slack - s.TRAVEL.high) * cap
    for other in collisions(pressed, rest | _closed_switch(at, kind)):
        yield f"{name} is stopped by {other}"
    if pressed.bounding_box().max.Z < MIN_PROTRUSION:
        yield f"{name} sinks into the face"
    if _flange_area(cap, device["front"]) < MIN_FLANGE_AREA:
        yield f"{name} can fall out"


def rocking_faults(device: Parts) -> Iterator[str]:
    """Pressed at one end, ROLL hinges on the far end of its flange, and must still click."""
    cap, (x, y), kind = device["roll"], s.ROLL_AT, s.ROLL_SWITCH
    drop = cap.distance_to(standins.switch(s.ROLL_AT, kind, kind.height.low)) + s.TRAVEL.high
    reach = cap.bounding_box().size.X / 2
    for side in (-1, 1):
        hinge = Axis((x + side * reach, y, -s.FACE), (0, -side, 0))
        rocked = cap.rotate(hinge, degrees(atan2(drop, reach + kind.plunger / 2)))
        for other in collisions(rocked, _without(device, "roll") | _closed_switch(s.ROLL_AT, kind)):
            yield f"roll, pressed at an end, is stopped by {other}"


def _without(device: Parts, cap: str) -> Parts:
    return {name: part for name, part in device.items() if name not in (cap, f"{cap} switch")}


def _closed_switch(at: XY, kind: TactileSwitch) -> Parts:
    return {"its switch's body": standins.switch(at, kind, kind.height.low - s.TRAVEL.high)}


def _flange_area(cap: Part, front: Part) -> float:
    """The smallest flange area that retains the cap, wherever it sits in its hole."""
    play = s.CAP_PLAY / 2
    corners = [Pos(x, y, LIFT) * cap for x in (-play, play) for y in (-play, play)]
    return min(overlap(lifted, front) for lifted in corners) / LIFT
