"""Whether each cap works its switch, at both ends of the switch's tolerance."""

from collections.abc import Iterator
from math import atan2, degrees

from build123d import Axis, Part, Pos

from enclosure import sizes as s
from enclosure import standins
from enclosure.assembly import Dependencies
from enclosure.checks.fit import TOUCH, met, shared
from enclosure.sizes import XY, Switch

MOST_SLACK = 0.6  # more would rattle
LEAST_PROUD = 1.0  # when pressed home, so that a thumb does not meet the face first
LEAST_LEDGE = 5.0  # mm² of flange behind the face
LIFT = 0.1


def cap_faults(name: str, box: Dependencies, at: XY, kind: Switch) -> Iterator[str]:
    cap, rest = box[name], _without(box, name)
    shortest, tallest = (standins.switch(at, kind, height) for height in kind.height.ends)
    if shared(cap, tallest) > TOUCH:
        yield f"{name} holds its switch down"
    slack = cap.distance_to(shortest)
    if slack > MOST_SLACK:
        yield f"{name} stops {slack:.1f} mm short of its switch"
    pressed = Pos(0, 0, -slack - s.TRAVEL.high) * cap
    for other in met(pressed, rest | _closed_switch(at, kind)):
        yield f"{name} is stopped by {other}"
    if pressed.bounding_box().max.Z < LEAST_PROUD:
        yield f"{name} sinks into the face"
    if _ledge(cap, box["front"]) < LEAST_LEDGE:
        yield f"{name} can fall out"


def rocking_faults(box: Dependencies) -> Iterator[str]:
    """Pressed at one end, ROLL hinges on the far end of its flange, and must still click."""
    cap, (x, y), kind = box["roll"], s.ROLL_AT, s.ROLL_SWITCH
    drop = cap.distance_to(standins.switch(s.ROLL_AT, kind, kind.height.low)) + s.TRAVEL.high
    reach = cap.bounding_box().size.X / 2
    for side in (-1, 1):
        hinge = Axis((x + side * reach, y, -s.FACE), (0, -side, 0))
        rocked = cap.rotate(hinge, degrees(atan2(drop, reach + kind.plunger / 2)))
        for other in met(rocked, _without(box, "roll") | _closed_switch(s.ROLL_AT, kind)):
            yield f"roll, pressed at an end, is stopped by {other}"


def _without(box: Dependencies, cap: str) -> Dependencies:
    return {name: part for name, part in box.items() if name not in (cap, f"{cap} switch")}


def _closed_switch(at: XY, kind: Switch) -> Dependencies:
    return {"its switch's body": standins.switch(at, kind, kind.height.low - s.TRAVEL.high)}


def _ledge(cap: Part, front: Part) -> float:
    """The least area that catches the cap, with the cap pushed towards each corner of its hole."""
    play = s.CAP_PLAY / 2
    corners = [Pos(x, y, LIFT) * cap for x in (-play, play) for y in (-play, play)]
    return min(shared(lifted, front) for lifted in corners) / LIFT
