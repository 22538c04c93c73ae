"""The parts that several painters share."""

from collections.abc import Sequence

from firmware.ui.paint import typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas, TextSize
from firmware.ui.paint.mono.frame import LINE
from firmware.ui.paint.palette import BLACK, WHITE
from firmware.ui.views import Header, Row, TextVariants

ROW = 9


def pair(canvas: Canvas, area: Area, label: TextVariants, value: str) -> None:
    size = typeset.common_size(canvas, [(label, value)], area.width, TextSize.SMALL)
    typeset.pair(canvas, area, label, value, size, WHITE, WHITE)


def progress(canvas: Canvas, line: Area, head: Header) -> None:
    pair(canvas, line, head.turn, head.throw)
    canvas.text(line, head.bonus_rolls, TextSize.SMALL, WHITE, Align.CENTRE)


def title(canvas: Canvas, area: Area, words: TextVariants, corner: str = "") -> Area:
    """A title, with a rule from it to the corner. Gives the area that is left."""
    line, rest = area.cut_top(LINE, gap=1)
    used = canvas.text(line, corner, TextSize.SMALL, WHITE, Align.RIGHT)
    line = line.cut_right(used, gap=3 * bool(used))[1]
    spare = line.cut_left(canvas.text(line, words, TextSize.SMALL, WHITE), gap=3)[1]
    for y in (2, 4):
        canvas.fill(Area(spare.x, spare.y + y, spare.width, 1), WHITE)
    return rest


def dotted(canvas: Canvas, area: Area) -> None:
    """A faint line along the top of an area."""
    for x in range(0, int(area.width), 2):
        canvas.fill(Area(area.x + x, area.y, 1, 1), WHITE)


def rows(canvas: Canvas, area: Area, lines: Sequence[Row], size: TextSize, pad: float = 2) -> None:
    """Labels and their values, all in one type; lit under the cursor."""
    size = typeset.size_of_rows(canvas, lines, area.width - 2 * pad, size)
    for strip, line in zip(canvas.rows(area, len(lines), ROW), lines, strict=True):
        ink = BLACK if line.selected else WHITE
        if line.selected:
            # The larger type fills its row to the top, so its ground begins a pixel higher.
            canvas.fill(strip.cut_top(-1)[1] if size >= TextSize.BODY else strip, WHITE, 2)
        typeset.pair(canvas, strip.inset(pad), line.label, line.value, size, ink, ink)


def scrolled(
    canvas: Canvas, area: Area, lines: Sequence[Row], size: TextSize, pad: float = 2
) -> None:
    """As many rows as fit around the cursor, and a scroll bar if there are more."""
    room = int(area.height // ROW)
    cursor = next((index for index, line in enumerate(lines) if line.selected), 0)
    first = max(0, min(cursor - (room - 1) // 2, len(lines) - room))
    if len(lines) > room:
        track, area = area.cut_right(2, gap=1)
        step = track.height / len(lines)
        for y in range(0, int(track.height), 2):
            canvas.fill(Area(track.x + 1, track.y + y, 1, 1), WHITE)
        canvas.fill(Area(track.x, track.y + step * first, 2, step * room), WHITE)
    rows(canvas, area, lines[first : first + room], size, pad)
