"""The description of a picture: objects, materials, callouts and camera."""

from dataclasses import dataclass, field
from typing import NamedTuple

from build123d import Location, Part

XYZ = tuple[float, float, float]


class Material(NamedTuple):
    colour: tuple[int, int, int]
    roughness: float = 0.4
    shows: str | None = None  # a board's name: the surface glows with a screenshot of its game


NAVY, IVORY, AMBER = Material((36, 52, 100)), Material((240, 234, 218)), Material((255, 186, 30))
SLATE, BLACK, GLASS = Material((140, 152, 178)), Material((34, 34, 38)), Material((4, 4, 6), 0.1)
GREEN, BLUE, RED = Material((24, 122, 66)), Material((20, 88, 170)), Material((186, 34, 40))
STEEL, GOLD = Material((190, 194, 200), 0.2), Material((222, 178, 84), 0.2)
COPPER, PURPLE = Material((226, 134, 84), 0.2), Material((120, 70, 150))
WIRES = {  # by WireViz's codes, as in the wiring diagram
    **{"BK": BLACK, "RD": RED, "BU": BLUE, "GN": GREEN, "WH": IVORY, "GY": SLATE},
    **{"YE": Material((250, 226, 40)), "OG": Material((250, 124, 20))},
    "VT": Material((130, 60, 200)),
}


class SceneObject(NamedTuple):
    part: Part
    material: Material


class Callout(NamedTuple):
    text: str
    at: XYZ
    offset: tuple[int, int]  # from the point to the text, in pixels


@dataclass(frozen=True)
class Scene:
    objects: list[SceneObject]
    eye: XYZ  # the direction from the scene to the camera
    size: tuple[int, int] = (1200, 800)
    fill: float = 0.86  # the fraction of the frame that the objects fill
    samples: int = 16  # path-tracing samples per pixel
    callouts: list[Callout] = field(default_factory=list)

    @property
    def shows_game(self) -> bool:
        return any(item.material.shows for item in self.objects)

    def fingerprint(self) -> list[float]:
        """Each object's bounds and area. Stored in the picture, to tell when it is stale."""
        bounds = [item.part.bounding_box() for item in self.objects]
        ends = [value for bound in bounds for value in (*bound.min, *bound.max)]
        return [round(value, 2) for value in (*ends, *(item.part.area for item in self.objects))]


def moved(place: Location, objects: list[SceneObject]) -> list[SceneObject]:
    return [SceneObject(place * part, material) for part, material in objects]
