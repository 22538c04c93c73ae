"""An image to paint on. Lengths are in units: 128 on a panel's short side, 64 on a mono one."""

from collections.abc import Callable, Hashable, Iterable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from firmware.ui.paint import shapes
from firmware.ui.paint.area import Area
from firmware.ui.paint.fonts import typeface
from firmware.ui.paint.fonts.typeface import Font, TextSize
from firmware.ui.paint.metrics import Metrics, metrics_for
from firmware.ui.views import Row, TextVariants
from hal.display.pixels import Patch
from hal.display.text import Colour
from hal.events import Button

UNITS, MONO_UNITS = 128, 64
LARGE_TILE = 2500  # square units; few tiles of this size are cached, to save memory
HOLD_BUTTONS = tuple(Button)[:-1]

Pixels = tuple[int, int, int, int]  # left, top, right, bottom
Target = Button | Row  # what a painted thing stands for; a die stands for its hold button


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class PlacedText(NamedTuple):
    """A text as it was painted, so that tests can look for clipping and overlaps."""

    text: str
    font: Font
    mask: Image.Image
    corner: tuple[int, int]
    fits: bool

    @property
    def bounds(self) -> Pixels:
        x, y = self.corner
        return x, y, x + self.mask.width, y + self.mask.height


class Tile(Patch):
    """A painted part of a screen, cached for reuse."""

    def __init__(self, canvas: "Canvas", area: Area) -> None:
        bounds = canvas.pixels(area)
        super().__init__(canvas.image.crop(bounds), *bounds[:2])
        self.texts, self.targets = canvas.texts, canvas.targets


class Canvas:
    """On a mono panel, every colour but black is lit."""

    def __init__(
        self, size: tuple[int, int], mono: bool = False, large_print: bool = False
    ) -> None:
        self.size = size
        self.mono = mono
        self.metrics = metrics_for(size, large_print)
        self.scale = min(size) / (MONO_UNITS if mono else UNITS)
        self.area = Area(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.texts: list[PlacedText] = []
        self.targets: list[tuple[Area, Target]] = []
        self._image: Image.Image | None = None
        self._tiles: list[Tile] = []  # not yet pasted into the image

    @property
    def image(self) -> Image.Image:
        if self._image is None:
            self._image = Image.new("1" if self.mono else "RGB", self.size)
        for tile in self._tiles:
            self._image.paste(tile.image, tile.bounds)
        self._tiles = []
        return self._image

    @property
    def only_tiles(self) -> list[Tile]:
        """The tiles, if nothing else has been painted. Otherwise it is empty."""
        return self._tiles if self._image is None else []

    def pixels(self, area: Area) -> Pixels:
        x, y, width, height = area
        s = self.scale
        return (
            int(x * s + 0.5),
            int(y * s + 0.5),
            int((x + width) * s + 0.5),
            int((y + height) * s + 0.5),
        )

    def target_at(self, x: int, y: int) -> Target | None:
        """What was painted at this pixel, for a click."""
        for area, target in reversed(self.targets):
            left, top, right, bottom = self.pixels(area)
            if left <= x < right and top <= y < bottom:
                return target
        return None

    def rows(self, area: Area, count: int, tallest: float) -> list[Area]:
        """Rows from the top, as tall as fits, and all the same number of pixels."""
        pitch = int(min(tallest, area.height / max(count, 1)) * self.scale + 0.01) / self.scale
        return [Area(area.x, area.y + n * pitch, area.width, pitch) for n in range(count)]

    def fill(self, area: Area, colour: Colour, radius: float = 0, line: float = 0) -> None:
        """Fill a rounded rectangle, or just a `line` around its edge."""
        left, top, right, bottom = bounds = self.pixels(area)
        if right <= left or bottom <= top:
            return
        mask = None
        if radius or line:
            size = right - left, bottom - top
            mask = shapes.rounded(size, radius * self.scale, round(line * self.scale))
        self._paste(colour, bounds, shapes.crisp(mask) if mask and self.mono else mask)

    def cached(self, area: Area, painter: Callable[..., object], *details: Hashable) -> None:
        """Call `painter(canvas, area, *details)`, or reuse what that call painted before.

        Most of a screen is the same after a press. The cached tile has a black background, and
        is clipped to the area. The painter must not translate: pass its texts among the details.
        """
        cache = _small_tile if area.width * area.height < LARGE_TILE else _large_tile
        tile = cache(self.metrics, self.mono, area, painter, details)
        self._tiles.append(tile)
        self.texts += tile.texts
        self.targets += tile.targets

    def clear(self, strip: Area) -> None:
        """Erase a full-width strip, widened so that no text is left cut in half."""
        self.targets = [
            (area, target)
            for area, target in self.targets
            if not strip.y <= area.y + area.height / 2 < strip.bottom
        ]
        _, top, _, bottom = self.pixels(strip)
        edges = [top, bottom]
        for placed in list(self.texts):
            y, ink = placed.corner[1], placed.mask.getbbox()
            if ink and y + ink[1] < bottom and y + ink[3] > top:
                edges += y + ink[1], y + ink[3]
                self.texts.remove(placed)
        self.image.paste(0, (0, min(edges), self.image.width, max(edges)))

    def scatter(self, spots: Iterable[tuple[Area, Colour]]) -> None:
        """Fill small areas, but not on a text, nor on a mono die, where they would be pips."""
        texts = [placed.bounds for placed in self.texts]
        texts += [self.pixels(area) for area, _ in self.targets if self.mono]
        for area, colour in spots:
            bounds = self.pixels(area)
            if not any(_touch(bounds, text) for text in texts):
                self._paste(colour, bounds, None)

    def stamp(self, area: Area, sprite: Image.Image) -> None:
        """Put an RGBA sprite in the middle of an area."""
        self.image.paste(sprite, self._centred(area, sprite), sprite)

    def stencil(self, area: Area, mask: Image.Image, colour: Colour) -> None:
        """Paint through a mask, in the middle of an area."""
        self._paste(colour, self._centred(area, mask), mask)

    def width_of(self, text: str, size: TextSize, squeezed: bool = False) -> float:
        font = self.metrics.fonts[size]
        font = font.variations(tight=False)[-1] if squeezed else font
        return typeface.width(font, text) / self.scale

    def least_width_of(self, text: str, size: TextSize) -> float:
        return (
            typeface.width(self.metrics.fonts[size].variations(tight=True)[-1], text) / self.scale
        )

    def line_height(self, size: TextSize) -> float:
        return self.metrics.fonts[size].line_height / self.scale

    def text(
        self,
        area: Area,
        text: TextVariants,
        size: TextSize,
        colour: Colour,
        align: Align = Align.LEFT,
        least: TextSize = TextSize.LEAST,
    ) -> float:
        """Draw the longest variant that fits, and return its width.

        If none fits, the font steps down as far as `least`, and then the text is abbreviated.
        """
        if not text:
            return 0
        left, top, right, bottom = self.pixels(area)
        space = right - left, bottom - top
        shown, font, mask, offset, fits = typeface.fit(
            text, self.metrics.fonts[: size + 1], least, space
        )
        corner = left + int((right - left - mask.width) * align.value), top + offset
        self._paste(colour, corner, mask)
        self.texts.append(PlacedText(shown, font, mask, corner, fits))
        return mask.width / self.scale

    def _centred(self, area: Area, image: Image.Image) -> tuple[int, int]:
        left, top, right, bottom = self.pixels(area)
        return (left + right - image.width) // 2, (top + bottom - image.height) // 2

    def _paste(
        self, colour: Colour, at: tuple[int, int] | Pixels, mask: Image.Image | None
    ) -> None:
        self.image.paste(255 * any(colour) if self.mono else colour, at, mask)


def _tile(
    metrics: Metrics,
    mono: bool,
    area: Area,
    painter: Callable[..., object],
    details: tuple[Hashable, ...],
) -> Tile:
    canvas = Canvas(metrics.size, mono, metrics.large_print)
    painter(canvas, area, *details)
    return Tile(canvas, area)


_small_tile, _large_tile = lru_cache(maxsize=128)(_tile), lru_cache(maxsize=2)(_tile)


def _touch(one: Pixels, other: Pixels) -> bool:
    return one[1] < other[3] and other[1] < one[3] and one[0] <= other[2] and other[0] <= one[2]
