"""What a picture shows, and from where."""

from dataclasses import dataclass, field
from typing import NamedTuple

from build123d import Location, Part

XYZ = tuple[float, float, float]


class Finish(NamedTuple):
    colour: tuple[int, int, int]
    roughness: float = 0.4


NAVY, IVORY, AMBER = Finish((36, 52, 100)), Finish((240, 234, 218)), Finish((255, 186, 30))
SLATE, BLACK, GLASS = Finish((140, 152, 178)), Finish((34, 34, 38)), Finish((4, 4, 6), 0.1)
GREEN, BLUE = Finish((24, 122, 66)), Finish((20, 88, 170))
STEEL, GOLD = Finish((190, 194, 200), 0.2), Finish((222, 178, 84), 0.2)
SCREEN = Finish((0, 0, 0), 0)  # lit by a frame of the game


class Thing(NamedTuple):
    part: Part
    finish: Finish


class Label(NamedTuple):
    text: str
    at: XYZ
    reach: tuple[int, int]  # from the point to the text, in pixels


@dataclass(frozen=True)
class Scene:
    things: list[Thing]
    eye: XYZ  # the direction in which the camera lies
    size: tuple[int, int] = (1200, 800)
    fill: float = 0.86  # of the frame
    samples: int = 16  # of light, for each pixel
    labels: list[Label] = field(default_factory=list)

    def measures(self) -> list[float]:
        """Figures that change with the model. A picture carries those of what it shows."""
        boxes = [thing.part.bounding_box() for thing in self.things]
        ends = [value for box in boxes for value in (*box.min, *box.max)]
        return [round(value, 2) for value in (*ends, *(thing.part.area for thing in self.things))]


def moved(place: Location, things: list[Thing]) -> list[Thing]:
    return [Thing(place * part, finish) for part, finish in things]
