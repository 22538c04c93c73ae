"""What every colour screen has: the six buttons along the bottom, and the status marks."""

from functools import cache

from firmware.ui.locale import _
from firmware.ui.paint import palette, shapes, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.battery import gauge
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.colour.dice import GAP
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.metrics import Metrics
from firmware.ui.views import Arrow, Battery, Label, Status, TextVariants

TALL_KEY_LINE = 13
ROLL_TAG = 23  # the width of the word ROLL on its bar
CONFETTI = 100, 2, (*palette.SEATS, palette.AMBER, palette.WHITE)  # pieces, size, colours


@cache
def layout(whole: Area, label_lines: int, metrics: Metrics) -> tuple[Area, list[Area], Area]:
    """The areas of the body, the five keys and the ROLL bar."""
    bar, rest = whole.cut_bottom(metrics.bar_height, gap=1)
    height = metrics.key_height if label_lines == 1 else TALL_KEY_LINE * label_lines + 2
    keys, body = rest.cut_bottom(height, gap=1)
    return body, keys.columns(5, GAP), bar


def bar(canvas: Canvas, area: Area, roll: TextVariants, status: Status, is_test_card: bool) -> None:
    # Translators: two lines, of about five letters each.
    unsaved = _("NOT\nSAVED") if status.unsaved else ""
    # Translators: the name on the big button.
    canvas.cached(area, _bar, _("ROLL"), roll, unsaved, status.battery, is_test_card)


def key(canvas: Canvas, area: Area, label: Label, pointed: bool) -> None:
    canvas.cached(area, _key, label, pointed)


def getting_ready(canvas: Canvas, strip: Area, progress: float) -> None:
    canvas.fill(strip, palette.SLATE, 3)
    if strip.height > 16:
        track, line = strip.middle(strip.width - 8, 16).cut_bottom(4, gap=1)
    else:
        track, line = strip.cut_bottom(2)
    text = _("The computer is getting ready"), _("Computer getting ready")
    canvas.text(line.inset(3), text, TextSize.BODY, palette.WHITE, Align.CENTRE)
    canvas.fill(track, palette.NIGHT, 2)
    canvas.fill(track.cut_left(max(4, track.width * progress))[0], palette.AMBER, 2)


def _bar(
    canvas: Canvas,
    bar: Area,
    tag: str,
    roll: TextVariants,
    unsaved: str,
    battery: Battery | None,
    is_test_card: bool,
) -> None:
    metrics, bar = canvas.metrics, gauge(canvas, bar, battery, is_test_card)
    if unsaved:
        mark, bar = bar.cut_right(23, gap=1)
        canvas.fill(mark, palette.CRIMSON, 3)
        mark = mark.middle(mark.width, 12).moved(0, 0 if is_test_card else 0.5)
        typeset.stack(canvas, mark, unsaved.splitlines(), 6, TextSize.TINY, palette.WHITE)
    if not roll:
        return
    canvas.fill(bar, palette.AMBER, 3)
    bar = bar.inset(2)
    if typeset.roll_tag_fits(canvas, roll, bar.width - ROLL_TAG - 3):
        place, bar = bar.cut_left(ROLL_TAG, gap=metrics.roll_tag_gap)
        place = place.inset(0, (place.height - metrics.roll_tag_height) / 2)
        canvas.fill(place, palette.BLACK, 2)
        canvas.text(place, tag, TextSize.SMALL, palette.AMBER, Align.CENTRE)
    canvas.text(bar, roll, metrics.bar_size, palette.BLACK, Align.CENTRE, metrics.essential_least)


def _key(canvas: Canvas, area: Area, label: Label, pointed: bool) -> None:
    ground, ink = palette.SLATE, palette.WHITE
    if label.lit:
        ground = palette.CRIMSON
    elif pointed and label.text:
        ground, ink = palette.WHITE, palette.SLATE if label.disabled else palette.BLACK
    elif label.disabled or not label.text:
        ground, ink = palette.NIGHT, palette.DUSK
    canvas.fill(area, ground, 2)
    if pointed:
        canvas.fill(area, palette.WHITE, 2, line=1)
    metrics, text = canvas.metrics, label.text
    if isinstance(text, Arrow):
        canvas.stencil(area, shapes.arrow(text, round(metrics.key_arrow * canvas.scale)), ink)
    elif "\n" in text:
        typeset.stack(canvas, area.inset(0, 1), text.split("\n"), TALL_KEY_LINE, TextSize.HEAD, ink)
    else:
        size = max(metrics.caption_size, TextSize.BODY if len(text) == 1 else TextSize.LEAST)
        canvas.text(area.inset(metrics.key_pad), text, size, ink, Align.CENTRE, metrics.key_least)
