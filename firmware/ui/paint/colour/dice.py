"""Dice in colour."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image

from firmware.ui.paint import motion, palette, shapes
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import HOLD_BUTTONS, Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.views import Die

GAP = 2  # between dice, as between keys, so that each die stands over its button
LETTER_WIDTH, LETTER_HEIGHT = 4.3, 7  # the room for a colour's letter
# Colour decides points, so each has a shape too: green is round, blue is square, black has a rim.
CORNERS = {None: 0.18, "red": 0.2, "green": 0.4, "blue": 0.03, "black": 0.18}


def die(canvas: Canvas, area: Area, shown: Die, position: int = 0, bounce: float = 0) -> None:
    """A die as tall as the area, or bouncing above it."""
    side = round(area.height * canvas.scale)
    if shown.tumble is None:
        canvas.stamp(area, _sprite(shown.face, shown.colour, side))
        return
    angle, height, size = motion.pose(shown.tumble, position)
    upright = _sprite(shown.face, shown.colour, round(side * size))
    padded = upright.crop((-1, -1, upright.width + 1, upright.height + 1))  # for smooth edges
    turned = padded.rotate(angle, Image.Resampling.BILINEAR, expand=True)
    canvas.stamp(area.moved(0, -bounce * height), turned)


def tray(canvas: Canvas, area: Area, dice: Sequence[Die], clickable: bool) -> None:
    cells, tumbling = _cells(area), any(shown.tumble is not None for shown in dice)
    for position, (cell, shown) in enumerate(zip(cells, dice, strict=True)):
        if tumbling:  # a turning die's corners leave its cell, so a tile would clip them
            _in_tray(canvas, cell, shown, shown.initial, position)
        else:
            canvas.cached(cell, _in_tray, shown, shown.initial, position)
    if clickable:
        canvas.targets += zip(cells, HOLD_BUTTONS, strict=True)


@cache
def _cells(area: Area) -> list[Area]:
    return area.columns(len(HOLD_BUTTONS), GAP)


def _in_tray(canvas: Canvas, cell: Area, shown: Die, initial: str, position: int) -> None:
    """A die over its button: down on it when held, in a box when marked.

    Its letter is beside it if the cell is wide, and otherwise where the die is not.
    """
    side: float = canvas.metrics.die_side
    across, down = cell.width - 2 * LETTER_WIDTH, cell.height - LETTER_HEIGHT
    if shown.colour:
        side = max(across, down)
    level, letter = cell.cut_bottom(side) if shown.held else cell.cut_top(side)
    square = Area(cell.x + (cell.width - side) / 2, level.y, side, side)
    if across > down:
        letter = level.cut_right(LETTER_WIDTH)[0]
    if shown.marked:
        canvas.fill(square, palette.AMBER, 2, line=1)
        square = square.inset(2, 2)
    die(canvas, square, shown, position, bounce=side - cell.height)
    canvas.text(letter, initial, TextSize.SMALL, palette.LETTERS[shown.colour], Align.CENTRE)


def small_row(canvas: Canvas, area: Area, dice: Sequence[Die], side: float) -> None:
    """A row of dice with their letters beside them, and the held ones underlined."""
    for cell, shown in zip(area.columns(len(dice), GAP), dice, strict=True):
        lettered = side + 7 if shown.colour else side
        square, letter = cell.middle(lettered, side).cut_left(side, gap=2)
        die(canvas, square, shown)
        ink = palette.LETTERS[shown.colour]
        canvas.text(letter, shown.initial, TextSize.SMALL, ink, Align.CENTRE)
        if shown.held:
            canvas.fill(Area(square.x, square.bottom + 1, side, 2), palette.CRIMSON, 1)


def plain_row(canvas: Canvas, area: Area, dice: Sequence[Die], side: float) -> None:
    for position, (cell, shown) in enumerate(zip(area.columns(len(dice)), dice, strict=True)):
        die(canvas, cell.middle(side, side), shown, position)


@lru_cache(maxsize=128)
def _sprite(face: int, colour: str | None, side: int) -> Image.Image:
    body, pip_colour = palette.DICE[colour] if face else (palette.SLATE, palette.SLATE)
    radius, lip = side * CORNERS[colour], side // 17
    sprite = Image.new("RGBA", (side, side), palette.blend(body, palette.BLACK, 0.35))
    sprite.paste(palette.blend(body, palette.WHITE, 0.4 if lip else 0), (0, 0, side, side // 2))
    sprite.paste(body, (0, lip // 2), shapes.rounded((side, side - lip - lip // 2), radius))
    pip = 2 * round(side / 12 - side % 2 / 2) + side % 2  # same parity as the side, to centre it
    step = max(pip + 1, round(side * (0.235 if colour == "green" else 0.255)))
    sprite.paste(pip_colour, (0, -(lip // 2)), shapes.pips(face, side, pip, step))
    if colour == "black" and face:
        sprite.paste(body, (0, 0, side, side), shapes.rounded((side, side), radius, lip + 1))
        sprite.paste(palette.RIM, (0, 0), shapes.rounded((side, side), radius, 1 + side // 36))
    sprite.putalpha(shapes.rounded((side, side), radius))
    return sprite
