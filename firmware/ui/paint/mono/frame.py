"""What every mono screen has: the six buttons along the bottom, and the status marks."""

from firmware.ui.locale import _
from firmware.ui.paint import shapes, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.battery import gauge
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.metrics import Metrics
from firmware.ui.paint.palette import BLACK, WHITE
from firmware.ui.views import Arrow, Label, Status, TextVariants

LINE = 8  # the height of a line of text
CONFETTI = 60, 1, (WHITE,)  # pieces, size, colours


def layout(whole: Area, label_lines: int, metrics: Metrics) -> tuple[Area, list[Area], Area]:
    """The areas of the body, the five keys and the ROLL bar."""
    bar, rest = whole.cut_bottom(metrics.bar_height, gap=1)
    keys, body = rest.cut_bottom(LINE * label_lines + 1, gap=1)
    return body, keys.columns(5), bar


def bar(canvas: Canvas, area: Area, roll: TextVariants, status: Status, is_test_card: bool) -> None:
    if is_test_card:  # keep clear of its edge
        area = area.moved(0, -1)
    metrics, area = canvas.metrics, gauge(canvas, area, status.battery, is_test_card)
    if status.unsaved and area.height >= 12:
        mark, area = area.cut_right(21, gap=2)
        typeset.stack(canvas, mark, _("NOT\nSAVED").splitlines(), 6, TextSize.TINY, WHITE)
    elif status.unsaved:
        mark, area = area.cut_right(31, gap=1)
        tag(canvas, mark.cut_top(1)[1], _("UNSAVED"), TextSize.TINY)
    if roll and typeset.roll_tag_fits(canvas, roll, area.width - 25):
        place, area = area.cut_left(23, gap=metrics.roll_tag_gap)
        tag(canvas, place.cut_top(metrics.roll_tag_height)[0], _("ROLL"))
    canvas.text(area, roll, metrics.bar_size, WHITE, Align.CENTRE, metrics.essential_least)


def getting_ready(canvas: Canvas, strip: Area, progress: float) -> None:
    track, line = strip.middle(strip.width, LINE).cut_right(44, gap=2)
    canvas.text(line, _("Getting ready…"), TextSize.SMALL, WHITE)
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
    else:
        typeset.stack(canvas, face.inset(1), label.text.split("\n"), LINE, TextSize.SMALL, ink)
