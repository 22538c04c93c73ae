"""The rounded shell that the front and both backs are made from."""

from build123d import Axis, Part, Sketch, chamfer, fillet

from enclosure import sizes as s
from enclosure.cases import Case
from enclosure.shapes import grown, rectangle, slab


def outline(case: Case, inset: float = 0) -> Sketch:
    return rectangle(
        (0, case.length / 2), grown((case.width, case.length), -inset), s.CORNER - inset
    )


def hull(case: Case, height: float) -> Part:
    """The outer solid of a shell that stands on z = 0.

    A fillet at the bed would overhang too much to print, so the bottom edge is a steep
    chamfer, blended into the side.
    """
    body = _chamfered(slab(outline(case), 0, height), s.EDGE)
    shoulder = body.edges().filter_by_position(Axis.Z, s.EDGE, s.EDGE * s.OVERHANG_SLOPE + 0.01)
    body = fillet(shoulder, s.EDGE_ROUND)
    return chamfer(body.edges().group_by(Axis.Z)[-1], s.SEAM_GROOVE)


def hollow(case: Case, height: float, floor: float) -> Part:
    return _chamfered(slab(outline(case, s.WALL), floor, height), s.EDGE_INSIDE)


def _chamfered(body: Part, inset: float) -> Part:
    base = body.faces().sort_by(Axis.Z)[0]
    return chamfer(base.edges(), inset, inset * s.OVERHANG_SLOPE, reference=base)
