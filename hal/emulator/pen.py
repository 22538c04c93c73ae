"""Smooth shapes and text for the window, at any scale."""

from collections.abc import Callable
from functools import cache
from math import inf

import pygame
from pygame import FRect, Rect, Surface

from hal.display.text import Colour

Point = tuple[float, float]


class Pen:
    """Takes lengths in units, each `unit` pixels long, counted from `origin`."""

    def __init__(self, surface: Surface, origin: Point, unit: float) -> None:
        self._surface = surface
        self._origin = origin
        self._unit = unit
        self._font: Callable[[int], pygame.Font] = cache(lambda size: pygame.Font(None, size))

    def pixels(self, area: FRect) -> Rect:
        (left, top), (right, bottom) = self._pixel(area.topleft), self._pixel(area.bottomright)
        return Rect(left, top, right - left, bottom - top)

    def fill(self, area: FRect, colour: Colour, radius: float = 0) -> None:
        """A rounded rectangle. It is pieced together, because pygame's own has jagged corners."""
        rect = self.pixels(area)
        r = min(round(radius * self._unit), (min(rect.size) - 1) // 2)
        if r < 1:
            pygame.draw.rect(self._surface, colour, rect)
            return
        for x in (rect.left + r, rect.right - 1 - r):
            for y in (rect.top + r, rect.bottom - 1 - r):
                pygame.draw.aacircle(self._surface, colour, (x, y), r)
        pygame.draw.rect(self._surface, colour, rect.inflate(-2 * r, 0))
        pygame.draw.rect(self._surface, colour, rect.inflate(0, -2 * r))

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        pygame.draw.aacircle(self._surface, colour, self._pixel(centre), radius * self._unit)

    def polygon(self, corners: list[Point], colour: Colour) -> None:
        pixels = [self._pixel(corner) for corner in corners]
        pygame.draw.aalines(self._surface, colour, True, pixels)
        pygame.draw.polygon(self._surface, colour, pixels)

    def text(
        self,
        text: str,
        at: Point,
        height: float,
        colour: Colour,
        anchor: str = "center",
        widest: float = inf,
    ) -> None:
        """`anchor` names the point of the text that lies `at`, as a Rect does."""
        size = max(2, round(height * self._unit))
        while size > 2 and self._font(size).size(text)[0] > widest * self._unit:
            size -= 1
        rendered = self._font(size).render(text, True, colour)
        self._surface.blit(rendered, rendered.get_rect(**{anchor: self._pixel(at)}))

    def _pixel(self, point: Point) -> tuple[int, int]:
        (left, top), (x, y) = self._origin, point
        return round(left + x * self._unit), round(top + y * self._unit)


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)
