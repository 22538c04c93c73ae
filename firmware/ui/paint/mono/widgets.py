"""The parts that several painters share."""

from collections.abc import Sequence

from firmware.ui.paging import scroll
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
    pair(canvas, line, head.turn_text, head.throw_text)
    canvas.text(line, head.bonus_rolls_text, TextSize.SMALL, WHITE, Align.CENTRE)


def title(canvas: Canvas, area: Area, text: TextVariants, corner: str = "") -> Area:
    """A title, with lines from it to the corner. Returns the area that is left."""
    line, rest = area.cut_top(LINE, gap=1)
    used = canvas.text(line, corner, TextSize.SMALL, WHITE, Align.RIGHT)
    line = line.cut_right(used, gap=3 * bool(used))[1]
    spare = line.cut_left(canvas.text(line, text, TextSize.SMALL, WHITE), gap=3)[1]
    for y in (2, 4):
        canvas.fill(Area(spare.x, spare.y + y, spare.width, 1), WHITE)
    return rest


def dotted(canvas: Canvas, area: Area) -> None:
    """A faint line along the top of an area."""
    for x in range(0, int(area.width), 2):
        canvas.fill(Area(area.x + x, area.y, 1, 1), WHITE)


def rows(canvas: Canvas, area: Area, lines: Sequence[Row], size: TextSize, pad: float = 2) -> None:
    """Labels and their values, all in one font, lit under the cursor."""
    size = typeset.size_of_rows(canvas, lines, area.width - 2 * pad, size)
    for strip, line in zip(canvas.rows(area, len(lines), ROW), lines, strict=True):
        ink = BLACK if line.selected else WHITE
        if line.selected:
            # The larger font fills its row to the top, so its background begins a pixel higher.
            canvas.fill(strip.cut_top(-1)[1] if size >= TextSize.BODY else strip, WHITE, 2)
        typeset.pair(canvas, strip.inset(pad), line.label, line.value_text, size, ink, ink)
        canvas.targets.append((strip, line))


def scrolled(
    canvas: Canvas, area: Area, lines: Sequence[Row], size: TextSize, pad: float = 2
) -> None:
    """As many rows as fit around the cursor, and a scroll bar if there are more."""
    visible = scroll(lines, int(area.height // ROW))
    if visible.share < 1:
        track, area = area.cut_right(2, gap=1)
        for y in range(0, int(track.height), 2):
            canvas.fill(Area(track.x + 1, track.y + y, 1, 1), WHITE)
        canvas.fill(track.band(visible.start, visible.share), WHITE)
    rows(canvas, area, visible.rows, size, pad)
