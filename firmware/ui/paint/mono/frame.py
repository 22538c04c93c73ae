"""What every mono screen has: the six buttons along the bottom, and the status marks."""

from firmware.ui.paint import shapes
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas, TextSize
from firmware.ui.paint.palette import BLACK, WHITE
from firmware.ui.views import Arrow, Label, TextVariants

LINE = 8  # the height of a line of text
CONFETTI = 60, 1, (WHITE,)  # pieces, size, colours


def layout(whole: Area, label_lines: int) -> tuple[Area, list[Area], Area]:
    """The areas of the body, the five keys and the ROLL bar."""
    bar, rest = whole.cut_bottom(LINE, gap=1)
    keys, body = rest.cut_bottom(LINE * label_lines + 1, gap=1)
    return body, keys.columns(5), bar


def bar(canvas: Canvas, area: Area, roll: TextVariants, unsaved: bool) -> None:
    if unsaved:
        mark, area = area.cut_right(31, gap=1)
        tag(canvas, mark.cut_top(1)[1], "UNSAVED", TextSize.TINY)
    if roll:
        cap, action = area.cut_left(23, gap=2)
        tag(canvas, cap, "ROLL")
        canvas.text(action, roll, TextSize.SMALL, WHITE, Align.CENTRE)


def getting_ready(canvas: Canvas, progress: float, on_dice: bool) -> None:
    strip = Area(0, 2 * LINE if on_dice else 0, canvas.area.width, LINE)
    canvas.clear(strip)
    track, line = strip.cut_right(44, gap=2)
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
