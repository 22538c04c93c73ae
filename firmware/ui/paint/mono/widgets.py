"""The parts that several painters share."""

from firmware.ui.paint import artwork, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.mono.frame import LINE
from firmware.ui.paint.palette import WHITE
from firmware.ui.views import Header, TextVariants

ROW = 9


def centred(canvas: Canvas, line: Area, text: TextVariants) -> None:
    canvas.text(line, text, TextSize.SMALL, WHITE, Align.CENTRE)


def pair(canvas: Canvas, area: Area, label: TextVariants, value: str) -> None:
    typeset.pair(canvas, area, label, value, TextSize.SMALL, WHITE, WHITE)


def progress(canvas: Canvas, line: Area, head: Header) -> None:
    turn, bonus_rolls, throw = head.progress
    pair(canvas, line, turn, throw)
    centred(canvas, line, bonus_rolls)


def title(canvas: Canvas, area: Area, text: TextVariants, corner: str = "") -> Area:
    """A title, with lines from it to the corner. Returns the area that is left."""
    line, rest = area.cut_top(LINE, gap=1)
    used = canvas.text(line, corner, TextSize.SMALL, WHITE, Align.RIGHT)
    line = line.cut_right(used, gap=3 if used else 0)[1]
    spare = line.cut_left(canvas.text(line, text, TextSize.SMALL, WHITE), gap=3)[1]
    for y in (2, 4):
        canvas.fill(Area(spare.x, spare.y + y, spare.width, 1), WHITE)
    return rest


def headline(canvas: Canvas, line: Area, text: TextVariants, trophy: bool) -> None:
    if trophy:
        cup, line = line.cut_left(13, gap=2)
        canvas.stencil(cup, artwork.silhouette(artwork.trophy(0.42)), WHITE)
    size, least = canvas.metrics.headline_size, canvas.metrics.essential_least
    canvas.text(line, text, size, WHITE, Align.CENTRE, least)


def name_field(canvas: Canvas, line: Area, name: str) -> None:
    """A name that is being spelt, and the cursor."""
    field = line.inset(2)
    used = canvas.text(field.cut_right(6)[1], name, canvas.metrics.headline_size, WHITE)
    canvas.fill(Area(field.x + used + 1, field.bottom - 4, 6, 2), WHITE)
