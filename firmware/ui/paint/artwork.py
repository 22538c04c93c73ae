"""The logo, the trophy and the rays behind them. Each is drawn once for each size."""

from functools import lru_cache
from itertools import pairwise
from math import hypot, pi, tan

from PIL import Image, ImageChops, ImageOps

from firmware.ui.paint import palette, shapes
from hal.display.text import Colour

OVERSAMPLE = 3
LOGO_SIZE = 120, 42
LOGO_DICE = (5, 31, 10), (3, 90.5, -10)  # face, middle and tilt
RAYS = 12
# The rays' brightness by distance from the centre (181 at the edge): dark behind the text.
RING = [max(0, min(far * 4 - 40, 255 * (178 - far) // 110)) for far in range(256)]


class _Sketch:
    """Smooth shapes on a grid of units."""

    def __init__(self, width: int, height: int, scale: float) -> None:
        self._zoom = scale * OVERSAMPLE
        size = round(width * scale) * OVERSAMPLE, round(height * scale) * OVERSAMPLE
        self._image = Image.new("RGBA", size)

    def rectangle(
        self, bounds: tuple[float, ...], radius: float, colour: Colour, line: float = 0
    ) -> None:
        left, top, right, bottom = (round(n * self._zoom) for n in bounds)
        size = right - left, bottom - top
        mask = shapes.rounded.__wrapped__(size, radius * self._zoom, round(line * self._zoom))
        self._paint(colour, (left, top), mask)

    def stroke(self, path: tuple[float, ...], width: float, colour: Colour) -> None:
        for (x, y), (to_x, to_y) in pairwise(zip(path[::2], path[1::2], strict=True)):
            steps = round(hypot(to_x - x, to_y - y) * 1.5)
            for step in range(steps + 1):
                share = step / steps
                self.dot(x + (to_x - x) * share, y + (to_y - y) * share, width, colour)

    def dot(self, x: float, y: float, width: float, colour: Colour) -> None:
        side = round(width * self._zoom)
        corner = round(x * self._zoom - side / 2), round(y * self._zoom - side / 2)
        self._paint(colour, corner, shapes.rounded((side, side), side / 2))

    def die(self, face: int, x: float, y: float, side: float, angle: int) -> None:
        pixels = round(side * self._zoom)
        body = shapes.rounded.__wrapped__((pixels, pixels), pixels * 0.2)
        pips = shapes.pips(face, pixels, round(pixels * 0.2), round(pixels * 0.26))
        for upright, colour in zip((body, pips), palette.DICE[None], strict=True):
            mask = upright.rotate(angle, Image.Resampling.BILINEAR, expand=True)
            corner = round(x * self._zoom - mask.width / 2), round(y * self._zoom - mask.height / 2)
            self._paint(colour, corner, mask)

    def finish(self) -> Image.Image:
        return self._image.reduce(OVERSAMPLE)

    def _paint(self, colour: Colour, corner: tuple[int, int], mask: Image.Image) -> None:
        self._image.paste((*colour, 255), corner, shapes.crisp(mask))


@lru_cache(maxsize=2)
def logo(scale: float, with_dice: bool = True) -> Image.Image:
    """The word yotbox, with a die for each o."""
    sketch, ink = _Sketch(*LOGO_SIZE, scale), palette.AMBER
    for path in (
        (3, 13, 10.5, 28),
        (17, 13, 7.5, 37, 4, 38),
        (47, 5, 47, 25, 48.5, 28, 52, 28.5),
        (43.5, 13, 52, 13),
        (60, 3, 60, 28.5),
        (104, 13, 117, 28.5),
        (117, 13, 104, 28.5),
    ):
        sketch.stroke(path, 5, ink)
    sketch.rectangle((57.5, 10.5, 78, 31), 10, ink, line=5)
    for face, x, tilt in LOGO_DICE if with_dice else ():
        sketch.die(face, x, 21, 18, tilt)
    return sketch.finish()


@lru_cache(maxsize=4)
def trophy(scale: float) -> Image.Image:
    sketch = _Sketch(30, 26, scale)
    sketch.rectangle((1, 2, 29, 14), 6, palette.BRONZE, line=2)
    sketch.rectangle((13, 14, 17, 23), 0, palette.BRONZE)
    sketch.rectangle((7, 0, 23, 17), 8, palette.AMBER)
    sketch.rectangle((7, 0, 23, 9), 0, palette.AMBER)
    sketch.rectangle((8, 22, 22, 26), 1.5, palette.AMBER)
    sketch.stroke((10.5, 3, 10.5, 9, 11.5, 11.5), 1.6, palette.WHITE)
    return sketch.finish()


@lru_cache(maxsize=2)
def rays(size: tuple[int, int]) -> Image.Image:
    """A mask of a sunburst that fades away towards the edges."""
    width, height = size
    quarter = Image.new("L", size)  # oversampled twice
    slopes = [tan((edge + 0.5) * pi / RAYS) for edge in range(RAYS // 2)]
    for y in range(height):
        edges = [0, *(min(width, round((y + 0.5) * slope)) for slope in slopes), width]
        for left, right in zip(edges[::2], edges[1::2], strict=True):
            quarter.paste(255, (left, y, right, y + 1))
    wedges = Image.new("L", (2 * width, 2 * height))
    for corner, part in (((width, height), quarter), ((0, height), ImageOps.mirror(quarter))):
        wedges.paste(part, corner)
        wedges.paste(ImageOps.flip(part), (corner[0], 0))
    fade = Image.radial_gradient("L").point(RING)
    return ImageChops.multiply(wedges.reduce(2), shapes.resized(fade, size))


def silhouette(sprite: Image.Image) -> Image.Image:
    """A mask of a sprite's bright parts, for a one-colour panel."""
    return shapes.crisp(ImageChops.multiply(sprite.getchannel("R"), sprite.getchannel("A")))
