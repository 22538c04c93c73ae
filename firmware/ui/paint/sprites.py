"""The pictures: dice, arrows, the logo and the trophy. Each is drawn once for each size."""

from functools import lru_cache

from PIL import Image, ImageDraw

from firmware.ui.paint import palette
from firmware.ui.paint.canvas import OVERSAMPLE, rounded
from firmware.ui.views import DOWN, LESS, MORE, PIPS, UP
from hal.text import Colour

# Colour decides points, so each has a shape too: green is round, blue is square.
CORNERS = {None: 0.18, "red": 0.22, "green": 0.42, "blue": 0.03}
ARROW_TURNS = {UP: 0, LESS: 90, DOWN: 180, MORE: 270}


@lru_cache(maxsize=128)
def die(face: int, colour: str | None, side: int) -> Image.Image:
    body, pips = palette.DICE[colour] if face else (palette.SLATE, palette.SLATE)
    sprite = Image.new("RGBA", (side, side), palette.blend(body, palette.BLACK, 0.35))
    radius, lip = side * CORNERS[colour], side // 20
    sprite.paste(body, (0, 0), rounded((side, side - lip), radius))
    pip = max(2, round(side / 5.6))
    pip += (side - pip) % 2  # so that the middle pip is in the very middle
    step = int(side * 0.26)
    dot = rounded((pip, pip), pip / 2 if pip > 2 else 0)
    for cell in map(int, PIPS[face]):
        x, y = ((side - pip) // 2 + step * (n - 1) for n in (cell % 3, cell // 3))
        sprite.paste(pips, (x, y - lip // 2), dot)
    sprite.putalpha(rounded((side, side), radius))
    return sprite


@lru_cache(maxsize=256)
def spinning_die(face: int, colour: str | None, side: int, angle: int) -> Image.Image:
    return die(face, colour, side).rotate(angle, Image.Resampling.BILINEAR, expand=True)


@lru_cache(maxsize=16)
def arrow(symbol: str, height: int, colour: Colour) -> Image.Image:
    sprite = Image.new("RGBA", (2 * height, height))
    pen = ImageDraw.Draw(sprite)
    for row in range(height):
        pen.line((height - 1 - row, row, height + row, row), colour)
    return sprite.rotate(ARROW_TURNS[symbol], expand=True)


class _Sketch:
    """Smooth shapes on a grid of units."""

    def __init__(self, width: int, height: int, scale: float) -> None:
        self._zoom = scale * OVERSAMPLE
        size = round(width * scale) * OVERSAMPLE, round(height * scale) * OVERSAMPLE
        self._image = Image.new("RGBA", size)
        self._pen = ImageDraw.Draw(self._image)

    def slab(self, box: tuple[float, ...], radius: float, colour: Colour, line: float = 0) -> None:
        corners = [round(n * self._zoom) for n in box]
        fill, width = None if line else colour, max(1, round(line * self._zoom))
        self._pen.rounded_rectangle(corners, int(radius * self._zoom) - 1, fill, colour, width)

    def dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        box = (x - radius, y - radius, x + radius, y + radius)
        self._pen.ellipse([n * self._zoom for n in box], colour)

    def stroke(self, path: tuple[float, ...], width: float, colour: Colour) -> None:
        self._pen.line([n * self._zoom for n in path], colour, round(width * self._zoom))
        for x, y in zip(path[::2], path[1::2], strict=True):
            self.dot(x, y, width / 2 - 0.1, colour)

    def lay(self, sprite: Image.Image, x: float, y: float) -> None:
        corner = round(x * self._zoom - sprite.width / 2), round(y * self._zoom - sprite.height / 2)
        self._image.alpha_composite(sprite, corner)

    def lay_die(self, face: int, x: float, y: float, side: float, angle: int) -> None:
        upright = die.__wrapped__(face, None, round(side * self._zoom))  # too large to cache
        self.lay(upright.rotate(angle, Image.Resampling.BILINEAR, expand=True), x, y)

    def finish(self) -> Image.Image:
        return self._image.reduce(OVERSAMPLE)


@lru_cache(maxsize=2)
def logo(scale: float) -> Image.Image:
    """The word yotbox, with a die for each o."""
    sketch, ink = _Sketch(120, 42, scale), palette.AMBER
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
    sketch.slab((57.5, 10.5, 78, 31), 10, ink, line=5)
    sketch.lay_die(5, 30.5, 21, 18, 10)
    sketch.lay_die(3, 90, 21, 18, -10)
    return sketch.finish()


@lru_cache(maxsize=4)
def trophy(scale: float) -> Image.Image:
    sketch = _Sketch(30, 26, scale)
    sketch.slab((1, 2, 29, 14), 6, palette.BRONZE, line=2)
    sketch.slab((13, 14, 17, 23), 0.5, palette.BRONZE)
    sketch.slab((7, 0, 23, 17), 8, palette.AMBER)
    sketch.slab((7, 0, 23, 9), 0.5, palette.AMBER)
    sketch.slab((8, 22, 22, 26), 1.5, palette.AMBER)
    sketch.stroke((10.5, 3, 10.5, 9, 11.5, 11.5), 1.6, palette.WHITE)
    return sketch.finish()
