"""Dice in one colour: red is solid; green has a round outline, blue a square one, black dots."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageChops

from firmware.ui.paint import motion, shapes
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.palette import BLACK, WHITE
from firmware.ui.views import Die

CORNERS = {None: 0.18, "red": 0.18, "green": 0.38, "blue": 0, "black": 0}
SOLID = (None, "red")
PIPS = {7: (1, 2), 11: (2, 3), 12: (2, 3), 15: (3, 4), 17: (3, 4)}  # side: a pip, and their pitch


def die(canvas: Canvas, area: Area, shown: Die, position: int = 0, bounce: float = 0) -> None:
    """A die as tall as the area, or bouncing above it."""
    side = int(area.height)
    if shown.tumble is not None and bounce:
        angle, height, _ = motion.pose(shown.tumble, position)
        turned = _mask(shown.face, None, 15).rotate(angle, Image.Resampling.BILINEAR, expand=True)
        canvas.stencil(area.moved(0, -bounce * height), shapes.crisp(turned), WHITE)
    elif shown.colour and side < 15:  # pips would run into the outline
        canvas.stencil(area, _mask(None, shown.colour, side), WHITE)
        ink = BLACK if shown.colour in SOLID else WHITE
        canvas.text(area, str(shown.face), TextSize.SMALL, ink, Align.CENTRE)
    else:
        canvas.stencil(area, _mask(shown.face, shown.colour, side), WHITE)


def lettered(canvas: Canvas, cell: Area, shown: Die, position: int = 0, bounce: float = 0) -> Area:
    """A die as tall as the cell, with its letter beside it. Returns the die's square."""
    side = cell.height
    square, letter = cell.middle(side + 5 if shown.colour else side, side).cut_left(side, gap=1)
    die(canvas, square, shown, position, bounce)
    initial(canvas, letter, shown)
    return square


def initial(canvas: Canvas, area: Area, shown: Die) -> None:
    canvas.text(area.middle(4, area.height), shown.initial, TextSize.SMALL, WHITE)


def plain_row(canvas: Canvas, area: Area, dice: Sequence[Die]) -> None:
    """Dice without their colours, where only the sum matters."""
    for cell, shown in zip(area.columns(len(dice)), dice, strict=True):
        die(canvas, cell, Die(shown.face))


def small_row(canvas: Canvas, area: Area, dice: Sequence[Die]) -> None:
    for cell, shown in zip(area.cut_top(12)[0].columns(len(dice)), dice, strict=True):
        square = lettered(canvas, cell, shown)
        if shown.held:
            canvas.fill(Area(square.x, square.bottom + 1, square.width, 2), WHITE)


@lru_cache(maxsize=128)
def _mask(face: int | None, colour: str | None, side: int) -> Image.Image:
    corner = min(CORNERS[colour], 0.28) if side == 15 else CORNERS[colour]  # clear of the pips
    body = shapes.crisp(shapes.rounded((side, side), side * corner))
    pips = shapes.pips(face or 0, side, *PIPS[side]).point(lambda level: 255 * (level > 100))
    if face != 0 and colour in SOLID:
        return ImageChops.subtract(body, pips)
    inside = body
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        inside = ImageChops.darker(inside, body.crop((x, y, side + x, side + y)))
    outline = ImageChops.subtract(body, inside)
    if colour == "black":
        dots = bytes(255 * ((x + y + 1) % 2) for y in range(side) for x in range(side))
        outline = ImageChops.darker(outline, Image.frombytes("L", outline.size, dots))
    return ImageChops.lighter(outline, pips)
