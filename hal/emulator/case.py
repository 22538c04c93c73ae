"""The picture of the device in the desktop window. Sizes are in pixels of a 128x128 panel."""

from math import ceil

import pygame
from pygame import Rect, Surface

from hal.events import Button

Colour = tuple[int, int, int]

DESK = (226, 221, 211)
SHADOW = (196, 190, 178)
SHELL = (30, 42, 78)
SHELL_EDGE = (18, 26, 52)
SHELL_LINE = (68, 84, 132)
GLASS = (5, 6, 10)
LEGEND = (96, 92, 86)
IVORY = ((244, 239, 226), (168, 162, 148))  # a cap's top, and its side
AMBER = ((255, 196, 46), (180, 124, 12))

MARGIN, WALL, BEZEL, TRAVEL = 7, 13, 6, 2
OVERSAMPLE = 3
KEYS_LEGEND = (
    "1-5 hold   Space ROLL   Enter score   Esc menu",
    "A-M pick a device   Z back or bonus   ? hint",
)


class Case:
    """The case, centred in a window at the largest whole-number scale that fits."""

    def __init__(self, panel: tuple[int, int], window: tuple[int, int]) -> None:
        self.scale = self.largest_scale(panel, window)
        self._layout = _Layout(panel, self.scale)
        width, height = self.size_at(panel, self.scale)
        self._corner = (window[0] - width) // 2, (window[1] - height) // 2
        self.panel = _scaled(Rect((0, 0), panel), self.scale)
        self.panel.center = self._placed(self._layout.panel).center
        self._shell = self._draw_shell()
        self._caps = {
            (button, down): self._draw_cap(button, down) for button in Button for down in (0, 1)
        }

    @staticmethod
    def size_at(panel: tuple[int, int], scale: int) -> tuple[int, int]:
        layout = _Layout(panel, scale)
        return layout.size[0] * layout.unit, layout.size[1] * layout.unit

    @classmethod
    def largest_scale(cls, panel: tuple[int, int], space: tuple[int, int]) -> int:
        scale = 1
        while Rect((0, 0), space).contains((0, 0), cls.size_at(panel, scale + 1)):
            scale += 1
        return scale

    def cap(self, button: Button) -> Rect:
        return self._placed(self._layout.caps[button])

    def button_at(self, point: tuple[int, int]) -> Button | None:
        return next((button for button in Button if self.cap(button).collidepoint(point)), None)

    def draw(self, window: Surface, picture: Surface, down: set[Button]) -> None:
        window.fill(DESK)
        window.blit(self._shell, self._corner)
        window.blit(pygame.transform.scale(picture, self.panel.size), self.panel)
        for button in Button:
            window.blit(self._caps[button, button in down], self.cap(button))

    def _placed(self, rect: Rect) -> Rect:
        return _scaled(rect, self._layout.unit).move(self._corner)

    def _draw_shell(self) -> Surface:
        layout, pen = self._layout, _Pen(self._layout.size, self._layout.unit, DESK)
        pen.rounded_rect(layout.shell.move(0, 5).inflate(2, 0), SHADOW, 19)
        pen.rounded_rect(layout.shell.move(0, 3), SHELL_EDGE, 18)
        pen.rounded_rect(layout.shell, SHELL, 18)
        glass = layout.panel.inflate(2 * BEZEL, 2 * BEZEL)
        for button in list(Button)[:-1]:
            x = layout.caps[button].centerx
            pen.rounded_rect(Rect(x - 1, glass.bottom, 2, 8), SHELL_LINE, 0)
        pen.rounded_rect(glass.inflate(2, 2), SHELL_LINE, 7)
        pen.rounded_rect(glass, GLASS, 6)
        pen.text("y o t b o x", (layout.shell.centerx, layout.shell.top + 9), 11, AMBER[0])
        for line, text in enumerate(KEYS_LEGEND):
            pen.text(text, (layout.shell.centerx, layout.shell.bottom + 11 + 7 * line), 8, LEGEND)
        return pen.finish()

    def _draw_cap(self, button: Button, down: int) -> Surface:
        size = self._layout.caps[button].size
        pen = _Pen(size, self._layout.unit, SHELL)
        top, side = AMBER if button is Button.ROLL else IVORY
        face = Rect(1, TRAVEL * down, size[0] - 2, size[1] - TRAVEL - 2)
        pen.rounded_rect(Rect(0, TRAVEL, size[0], size[1] - TRAVEL), SHELL_EDGE, 16)
        pen.rounded_rect(face.move(0, TRAVEL + 1 - face.top), side, 15)
        pen.rounded_rect(face, _mix(top, side) if down else top, 15)
        label = "ROLL" if button is Button.ROLL else str(button.value)
        pen.text(
            label, (face.centerx, face.centery + 1), 20 if button is Button.ROLL else 14, SHELL
        )
        return pen.finish()


class _Layout:
    """Where the parts lie. Each hold button is under its own fifth of the panel."""

    def __init__(self, pixels: tuple[int, int], scale: int) -> None:
        # An LCD's pixels are finer, so beside them the buttons and the text are drawn larger.
        self.unit = ceil(1.5 * scale) if pixels[0] > 128 else scale  # in the window's pixels
        panel = ceil(pixels[0] * scale / self.unit), ceil(pixels[1] * scale / self.unit)
        self.panel = Rect((MARGIN + WALL + BEZEL, MARGIN + 17 + BEZEL), panel)
        pitch, top = (panel[0] + 2) / 5, self.panel.bottom + BEZEL + 5
        self.caps = {
            button: Rect(round(self.panel.left - 1 + pitch * (button - 0.5)) - 12, top, 24, 26)
            for button in list(Button)[:-1]
        }
        self.caps[Button.ROLL] = Rect(self.panel.centerx - 42, top + 31, 84, 30)
        self.shell = Rect(MARGIN, MARGIN, panel[0] + 2 * (WALL + BEZEL), top + 71 - MARGIN)
        self.size = self.shell.right + MARGIN, self.shell.bottom + 24


class _Pen:
    """Draws large and shrinks the result, because pygame's round corners are jagged."""

    def __init__(self, size: tuple[int, int], scale: int, background: Colour) -> None:
        self._size = size[0] * scale, size[1] * scale
        self._zoom = scale * OVERSAMPLE
        self._surface = Surface((size[0] * self._zoom, size[1] * self._zoom), depth=32)
        self._surface.fill(background)

    def rounded_rect(self, rect: Rect, colour: Colour, radius: int) -> None:
        pygame.draw.rect(self._surface, colour, _scaled(rect, self._zoom), 0, radius * self._zoom)

    def text(self, text: str, centre: tuple[int, int], height: int, colour: Colour) -> None:
        rendered = pygame.font.Font(None, height * self._zoom).render(text, True, colour)
        middle = centre[0] * self._zoom, centre[1] * self._zoom
        self._surface.blit(rendered, rendered.get_rect(center=middle))

    def finish(self) -> Surface:
        return pygame.transform.smoothscale(self._surface, self._size)


def _scaled(rect: Rect, factor: int) -> Rect:
    return Rect(rect.x * factor, rect.y * factor, rect.w * factor, rect.h * factor)


def _mix(top: Colour, side: Colour) -> Colour:
    red, green, blue = ((3 * a + b) // 4 for a, b in zip(top, side, strict=True))
    return red, green, blue
