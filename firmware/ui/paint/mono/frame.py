"""What every mono screen has: the six buttons along the bottom, and the status marks."""

from firmware.ui.paint import shapes, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.battery import gauge
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.palette import BLACK, WHITE
from firmware.ui.views import Arrow, Body, DiceView, Label, Status, TextVariants, TurnView

LINE = 8  # the height of a line of text
LARGE_PRINT_STRIPS: dict[type, tuple[int, int]] = {
    DiceView: (12, 12),
    TurnView: (13, 12),
}  # top, height
CONFETTI = 60, 1, (WHITE,)  # pieces, size, colours


def layout(whole: Area, label_lines: int, large_print: bool) -> tuple[Area, list[Area], Area]:
    """The areas of the body, the five keys and the ROLL bar."""
    bar, rest = whole.cut_bottom(12 if large_print else LINE, gap=1)
    keys, body = rest.cut_bottom(LINE * label_lines + 1, gap=1)
    return body, keys.columns(5), bar


def bar(canvas: Canvas, area: Area, roll: TextVariants, status: Status, figure: bool) -> None:
    if figure:  # clear of the test card's edge
        area = area.moved(0, -1)
    area = gauge(canvas, area, status.battery, figure)
    if status.unsaved and canvas.large_print:
        mark, area = area.cut_right(21, gap=2)
        for line, word in zip(canvas.rows(mark, 2, 6), ("NOT", "SAVED"), strict=True):
            canvas.text(line, word, TextSize.TINY, WHITE, Align.CENTRE)
    elif status.unsaved:
        mark, area = area.cut_right(31, gap=1)
        tag(canvas, mark.cut_top(1)[1], "UNSAVED", TextSize.TINY)
    if not roll:
        return
    size = TextSize.LARGE if canvas.large_print else TextSize.SMALL
    if typeset.leaves_room(canvas, roll, size, area.width - 25):
        cap, area = area.cut_left(23, gap=2)
        tag(canvas, cap.cut_top(10)[0] if canvas.large_print else cap, "ROLL")
    canvas.text(
        area, roll, size, WHITE, Align.CENTRE, size if canvas.large_print else TextSize.LEAST
    )


def getting_ready(canvas: Canvas, progress: float, body: Body) -> None:
    """Play goes on meanwhile, so this covers the strip that a player can best do without."""
    top, height = 2 * LINE if isinstance(body, DiceView) else 0, LINE
    if canvas.large_print:
        top, height = LARGE_PRINT_STRIPS.get(type(body), (0, LINE))
    strip = Area(0, top, canvas.area.width, height)
    canvas.clear(strip)
    track, line = strip.middle(strip.width, LINE).cut_right(44, gap=2)
    canvas.text(line, "Getting ready…", TextSize.SMALL, WHITE)
    canvas.fill(track.inset(0, 1), WHITE, line=1)
    canvas.fill(track.inset(0, 1).cut_left(track.width * progress)[0], WHITE)


def tag(canvas: Canvas, area: Area, text: TextVariants, size: TextSize = TextSize.SMALL) -> None:
    """Dark text on a lit background."""
    canvas.fill(area, WHITE, 2)
    canvas.text(area.inset(1), text, size, BLACK, Align.CENTRE)


def key(canvas: Canvas, area: Area, label: Label, pointed: bool) -> None:
    edge, face = area.cut_top(1)
    if pointed:
        canvas.fill(area.cut_top(area.height + 1)[0], WHITE, line=1)
    elif not label.lit:
        canvas.fill(edge.inset(1), WHITE)
    if label.lit:
        canvas.fill(face.inset(2) if pointed else area.inset(1), WHITE, 0 if pointed else 2)
    ink = BLACK if label.lit else WHITE
    if isinstance(label.text, Arrow):
        canvas.stencil(face, shapes.arrow(label.text, 3), ink)
        return
    lines = label.text.split("\n")
    for row, line in zip(canvas.rows(face, len(lines), LINE), lines, strict=True):
        canvas.text(row.inset(1), line, TextSize.SMALL, ink, Align.CENTRE)
