"""Painting one frame after another, with a fast path for a press that changes only a few tiles."""

from functools import lru_cache

from PIL.Image import Image

from firmware.ui.paint.canvas import Canvas, Target, Tile
from firmware.ui.paint.panel import paint
from firmware.ui.views import View
from hal.display.pixels import Patch, changes


class Repainter:
    def __init__(self, size: tuple[int, int], mono: bool) -> None:
        self._size = size
        self._mono = mono
        self._canvas = Canvas(size, mono)
        self._image: Image | None = None
        self._tiles: list[Tile] = []  # of the image, if it is all tiles

    def target_at(self, x: int, y: int) -> Target | None:
        return self._canvas.target_at(x, y)

    def paint(self, view: View) -> tuple[Image, list[Patch] | None]:
        """The image, which a later call may overwrite, and what is new in it, if known."""
        canvas = self._canvas = paint(view, self._size, self._mono)
        old, new = self._tiles, canvas.only_tiles
        self._tiles = new
        if not (self._image and new and [t.bounds for t in old] == [t.bounds for t in new]):
            self._image = canvas.image
            return self._image, None
        patches: list[Patch] = []
        for before, tile in zip(old, new, strict=True):
            if tile is not before:
                self._image.paste(tile.image, tile.bounds)
                # Most of a die or a key changes, but only a word or two of a wide tile.
                is_wide = 2 * tile.image.width > self._size[0]
                patches += _changes(before, tile) if is_wide else [tile]
        return self._image, patches


@lru_cache(maxsize=16)
def _changes(old: Tile, new: Tile) -> list[Patch]:
    x, y, _, _ = new.bounds
    areas = changes(old.image, new.image)
    return [Patch(new.image.crop(area), x + area[0], y + area[1]) for area in areas]
