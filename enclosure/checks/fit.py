"""Whether the parts are sound, and fit each other and what is bought."""

from collections.abc import Iterator
from itertools import combinations, product
from math import pi, radians, tan

from build123d import Part, Pos, loft

from enclosure import sizes as s
from enclosure.assembly import Dependencies
from enclosure.shapes import grown, oblong, rods
from enclosure.sizes import XY

TOUCH = 0.001  # mm³; parts that only rest on each other share less
VIEW_ANGLE = 30  # degrees off the straight view, from any side
LEAST_BITE = 2.0  # a screw's own diameter


def shared(one: Part, other: Part) -> float:
    """The volume that is in both."""
    a, b = one.bounding_box(optimal=False), other.bounding_box(optimal=False)
    # BoundBox.overlaps will not do: it is false when one box holds the other.
    if any(low > high for low, high in zip((*a.min, *b.min), (*b.max, *a.max), strict=True)):
        return 0.0
    common = one.intersect(other)
    return sum(solid.volume for solid in common.solids()) if common else 0.0


def met(part: Part, others: Dependencies) -> list[str]:
    return [name for name, other in others.items() if shared(part, other) > TOUCH]


def unsound(parts: Dependencies) -> Iterator[str]:
    for name, part in parts.items():
        if len(part.solids()) != 1:
            yield f"{name} is {len(part.solids())} solids"
        elif not part.is_valid:
            yield f"{name} is not a valid solid"


def clashes(box: Dependencies) -> Iterator[str]:
    for one, other in combinations(box, 2):
        if (volume := shared(box[one], box[other])) > TOUCH:
            yield f"{one} meets {other} ({volume:.2f} mm³)"


def hidden_pixels(front: Part) -> Iterator[str]:
    """Seen straight on wherever the active area may lie, and aslant where it likely does."""
    views = [(x, y, 0) for x, y in product(s.ACTIVE_X.ends, s.ACTIVE_Y.ends)]
    for x, y, angle in [*views, (s.ACTIVE_X.likely, s.ACTIVE_Y.likely, VIEW_ANGLE)]:
        at, size, depth = (x, s.OLED_Y + y), (s.ACTIVE, s.ACTIVE), -s.OLED_Z - s.GLASS_THICK.low
        mouth = oblong(at, grown(size, depth * tan(radians(angle))))
        if shared(loft([Pos(0, 0, -depth) * oblong(at, size), mouth]), front) > TOUCH:
            yield f"the front hides pixels at an offset of ({x}, {y}), seen from {angle} degrees"


def loose_screws(part: Part, centres: list[XY], *z: float) -> Iterator[str]:
    """Screws between two heights whose threads find too little of the part to cut into."""
    thread_area = pi / 4 * (s.M2**2 - s.PILOT**2)
    for at in centres:
        if (bite := shared(rods([at], s.M2, *z), part) / thread_area) < LEAST_BITE:
            yield f"the screw at {at} bites {bite:.1f} mm"
