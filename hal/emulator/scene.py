"""A body and the panel's picture, fitted to the window."""

from collections.abc import Collection, Sequence
from math import ceil, floor

import pygame
from pygame import Rect, Surface

from hal.boards import Board, Resolution
from hal.emulator.body import Body
from hal.emulator.case import UprightCase, WideCase
from hal.emulator.hat import hat_of
from hal.emulator.legends import Legends
from hal.emulator.pen import Pen

WHOLE_SCALE_FILL = 0.88  # a whole-number scale is used if it fills this much of the room


def bodies_of(board: Board) -> list[Body]:
    """The ways to draw a board. A window opens with the first."""
    size = board.panel.size
    return [hat_of(board)] if board.has_stick else [UprightCase(size), WideCase(size)]


class Scene:
    """Whichever body gives the largest picture, centred in a window of this size."""

    def __init__(self, bodies: Sequence[Body], size: Resolution, legends: Legends) -> None:
        self.legends = legends
        self._body = body = max(bodies, key=lambda body: body.largest_scale(size))
        scale = body.largest_scale(size)
        whole = floor(scale + 0.001)  # pygame's rectangles are in single precision
        self.scale = whole if whole >= WHOLE_SCALE_FILL * scale else scale
        width, height = body.size_at(self.scale)
        origin = (size[0] - width) // 2, (size[1] - height) // 2
        self.surface = Surface(size, depth=32)
        self._pen = Pen(self.surface, origin, body.unit_at(self.scale))
        self.panel = self._pen.pixels(body.picture)
        self.panel.size = [max(1, round(side * self.scale)) for side in body.panel]
        self.switches = {name: self._pen.pixels(area) for name, area in body.switches.items()}
        self.surface.fill(body.background)
        body.draw(self._pen, legends)
        self._backdrop = self.surface.copy()
        self._down: Collection[str] | None = None

    def switch_at(self, point: tuple[int, int]) -> str | None:
        return next((name for name, r in self.switches.items() if r.collidepoint(point)), None)

    def pixel_at(self, point: tuple[int, int]) -> tuple[int, int] | None:
        """The panel's pixel that is shown at this point of the window."""
        if not self.panel.collidepoint(point):
            return None
        (left, top, width, height), (x, y) = self.panel, point
        return (x - left) * self._body.panel[0] // width, (y - top) * self._body.panel[1] // height

    def draw(self, picture: Surface, down: Collection[str]) -> None:
        if down != self._down:
            self._down = down
            self.surface.blit(self._backdrop)
            self._body.draw_switches(self._pen, down)
        self.surface.blit(_enlarged(picture, self.panel), self.panel)


def _enlarged(picture: Surface, to: Rect) -> Surface:
    """Square, even pixels at any scale: enlarge by a whole number, then shrink what is over."""
    blocks = pygame.transform.scale_by(picture, ceil(to.width / picture.width))
    return blocks if blocks.size == to.size else pygame.transform.smoothscale(blocks, to.size)
