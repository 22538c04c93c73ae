"""Checks that the printed parts are valid solids, and fit each other and the bought parts."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from math import pi, radians, tan

from build123d import Part, Pos, loft

from enclosure.assembly import Parts
from enclosure.cases import Case
from enclosure.shapes import cylinders, grown, rectangle
from enclosure.sizes import XY, Screw

MAX_OVERLAP = 0.001  # mm³; parts that only touch overlap by less
VIEW_ANGLE = 30  # degrees off the straight view, from any side


@cache  # the devices share most of their parts
def overlap(one: Part, other: Part) -> float:
    """The volume of the two parts' intersection."""
    a, b = one.bounding_box(optimal=False), other.bounding_box(optimal=False)
    # BoundBox.overlaps will not do: it is false when one box holds the other.
    if any(low > high for low, high in zip((*a.min, *b.min), (*b.max, *a.max), strict=True)):
        return 0.0
    common = one.intersect(other)
    return sum(solid.volume for solid in common.solids()) if common else 0.0


def collisions(part: Part, others: Parts) -> list[str]:
    return [name for name, other in others.items() if overlap(part, other) > MAX_OVERLAP]


def invalid_solids(parts: Parts) -> Iterator[str]:
    for name, part in parts.items():
        if len(part.solids()) != 1:
            yield f"{name} is {len(part.solids())} solids"
        elif not part.is_valid:
            yield f"{name} is not a valid solid"


def clashes(device: Parts) -> Iterator[str]:
    for one, other in combinations(device, 2):
        if (volume := overlap(device[one], device[other])) > MAX_OVERLAP:
            yield f"{one} meets {other} ({volume:.2f} mm³)"


def hidden_pixels(case: Case, front: Part) -> Iterator[str]:
    """Checks the view head-on at each extreme screen offset, and angled at the likely one."""
    screen = case.screen
    size, depth = screen.picture, -screen.z - screen.glass_thick.low
    views = [(x, y, 0) for x, y in product(screen.picture_x.ends, screen.picture_y.ends)]
    for x, y, angle in [*views, (screen.picture_x.likely, screen.picture_y.likely, VIEW_ANGLE)]:
        at = case.on_screen(x, y)
        mouth = rectangle(at, grown(size, depth * tan(radians(angle))))
        if overlap(loft([Pos(0, 0, -depth) * rectangle(at, size), mouth]), front) > MAX_OVERLAP:
            yield f"the front hides pixels at an offset of ({x}, {y}), seen from {angle} degrees"


def loose_screws(part: Part, screw: Screw, centres: Sequence[XY], *z: float) -> Iterator[str]:
    """Checks that each screw, spanning two z values, bites for at least its own diameter."""
    thread_area = pi / 4 * (screw.diameter**2 - screw.pilot**2)
    for at in centres:
        bite = overlap(cylinders([at], screw.diameter, *z), part) / thread_area
        if bite < screw.diameter:
            yield f"the screw at {at} bites {bite:.1f} mm"
