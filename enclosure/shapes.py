"""Primitive shapes, positioned by their extents."""

from collections.abc import Iterable

from build123d import (
    Axis,
    Circle,
    Cone,
    Part,
    Plane,
    Pos,
    Rectangle,
    RectangleRounded,
    Sketch,
    extrude,
)

from enclosure.sizes import XY

Span = tuple[float, float]


def around(centre: float, size: float) -> Span:
    return centre - size / 2, centre + size / 2


def grown(size: XY, margin: float) -> XY:
    return size[0] + 2 * margin, size[1] + 2 * margin


def rectangle(at: XY, size: XY, corner: float = 0) -> Sketch:
    return Pos(*at) * (RectangleRounded(*size, corner) if corner else Rectangle(*size))


def discs(centres: Iterable[XY], diameter: float) -> Sketch:
    return Sketch() + [Pos(*at) * Circle(diameter / 2) for at in centres]


def slab(outline: Sketch, *z: float) -> Part:
    """The outline extruded between two z values, given in either order."""
    return extrude(Pos(0, 0, min(z)) * outline, max(z) - min(z), dir=(0, 0, 1))


def cylinders(centres: Iterable[XY], diameter: float, *z: float) -> Part:
    return slab(discs(centres, diameter), *z)


def countersinks(centres: Iterable[XY], wide: float, narrow: float, z: float) -> Part:
    """Countersinks of 90 degrees that narrow from z towards the face."""
    height = (wide - narrow) / 2
    cone = Cone(wide / 2, narrow / 2, height)
    return Part() + [Pos(*at, z + height / 2) * cone for at in centres]


def block(x: Span, y: Span, z: Span) -> Part:
    return slab(rectangle((sum(x) / 2, sum(y) / 2), (abs(x[1] - x[0]), abs(y[1] - y[0]))), *z)


def upright(outline: Sketch, *y: float) -> Part:
    """An outline in the XZ plane, extruded between two y values."""
    return extrude(Pos(0, min(y)) * (Plane.XZ * outline), max(y) - min(y), dir=(0, 1, 0))


def turned_over(part: Part) -> Part:
    return part.rotate(Axis.Y, 180)


def on_bed(part: Part) -> Part:
    """The part, centred on the origin and standing on z = 0."""
    bounds = part.bounding_box()
    return Pos(-bounds.center().X, -bounds.center().Y, -bounds.min.Z) * part
