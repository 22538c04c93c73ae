"""What the window draws around the picture. Lengths are in units: 128 across a square panel."""

from collections.abc import Collection, Sequence
from math import ceil

from pygame import SRCALPHA, FRect, Surface

from hal.boards import Resolution
from hal.display.text import Colour
from hal.emulator.legends import Legends
from hal.emulator.pen import Pen, Point

DESK = (226, 221, 211)
SHADOW = (196, 190, 178)
LEGEND = (88, 84, 78)
GLASS = (5, 6, 10)
NAVY = (30, 42, 78)
IVORY = ((244, 239, 226), (168, 162, 148))  # a cap's top, and its side
AMBER = ((255, 196, 46), (180, 124, 12))

MARGIN, TRAVEL, LEGEND_PITCH = 7, 2, 7.5
ICON = 128  # pixels


class Body:
    """The picture alone. Subclasses put a case or a HAT around it."""

    background: Colour = (0, 0, 0)

    def __init__(self, panel: Resolution) -> None:
        self.panel = panel
        width, height = panel
        zoom = min(1, 128 / height)  # an LCD's pixels are finer
        self.picture = FRect(0, 0, width * zoom, height * zoom)
        self.size: Point = self.picture.size
        self.switches: dict[str, FRect] = {}  # by name, where the mouse presses each

    def largest_scale(self, room: Resolution) -> float:
        """The window's pixels to one of the panel's, when the body just fits."""
        unit = min(room[0] / self.size[0], room[1] / self.size[1])
        return unit * self.picture.w / self.panel[0]

    def unit_at(self, scale: float) -> float:
        return scale * self.panel[0] / self.picture.w

    def size_at(self, scale: float) -> Resolution:
        return ceil(self.size[0] * self.unit_at(scale)), ceil(self.size[1] * self.unit_at(scale))

    def draw(self, pen: Pen, legends: Legends) -> None:
        """The parts that never move."""

    def draw_switches(self, pen: Pen, down: Collection[str]) -> None:
        """The parts that do, with the named switches closed."""


def draw_cap(pen: Pen, area: FRect, colours: tuple[Colour, Colour], down: bool) -> Point:
    """A round-ended button. Returns the middle of its top, for a label."""
    top, side = colours
    face = FRect(area.x + 1, area.y + TRAVEL * down, area.w - 2, area.h - TRAVEL - 2)
    pen.fill(face.move(0, area.y + TRAVEL + 1 - face.y), side, face.h)
    red, green, blue = ((3 * a + b) // 4 for a, b in zip(top, side, strict=True))
    pen.fill(face, (red, green, blue) if down else top, face.h)
    return face.centerx, face.centery + 0.5


def draw_legend(pen: Pen, lines: Sequence[str], under: FRect) -> None:
    for number, line in enumerate(lines):
        centre = under.centerx, under.bottom + 12 + LEGEND_PITCH * number
        pen.text(line, centre, 8, LEGEND, widest=under.width)


def icon() -> Surface:
    """A die that shows five, on a tile of the case's colour."""
    surface = Surface((ICON, ICON), SRCALPHA)
    pen = Pen(surface, (0, 0), ICON / 32)
    pen.fill(FRect(0, 0, 32, 32), NAVY, 7)
    pen.fill(FRect(3, 3, 26, 26), AMBER[0], 5)
    for pip in ((9.5, 9.5), (22.5, 9.5), (16, 16), (9.5, 22.5), (22.5, 22.5)):
        pen.disc(pip, 2.8, NAVY)
    return surface
