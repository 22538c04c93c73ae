"""What every colour screen has: the six buttons along the bottom, and the status marks."""

from functools import cache

from firmware.ui.paint import palette, shapes
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas, TextSize
from firmware.ui.paint.colour.dice import GAP
from firmware.ui.views import Arrow, Label, TextVariants

BAR, KEY, TALL_KEY_LINE = 13, 11, 13  # heights
BUTTONS = BAR + KEY + 2
GETTING_READY = "The computer is getting ready", "Computer getting ready"
CONFETTI = 100, 2, (*palette.SEATS, palette.AMBER, palette.WHITE)  # pieces, size, colours


@cache
def layout(whole: Area, label_lines: int) -> tuple[Area, list[Area], Area]:
    """The areas of the body, the five keys and the ROLL bar."""
    bar, rest = whole.cut_bottom(BAR, gap=1)
    keys, body = rest.cut_bottom(KEY if label_lines == 1 else TALL_KEY_LINE * label_lines + 2, 1)
    return body, keys.columns(5, GAP), bar


def bar(canvas: Canvas, area: Area, roll: TextVariants, unsaved: bool) -> None:
    canvas.cached(area, _bar, roll, unsaved)


def key(canvas: Canvas, area: Area, label: Label, pointed: bool) -> None:
    canvas.cached(area, _key, label, pointed)


def getting_ready(canvas: Canvas, progress: float, on_dice: bool) -> None:
    top, height = (24, 19 if canvas.wide else 25) if on_dice else (0, 10)
    strip = Area(0, top, canvas.area.width, height)
    canvas.clear(strip)
    canvas.fill(strip, palette.SLATE, 3)
    if on_dice:
        track, line = strip.middle(strip.width - 8, 16).cut_bottom(4, gap=1)
    else:
        track, line = strip.cut_bottom(2)
    canvas.text(line.inset(3), GETTING_READY, TextSize.BODY, palette.WHITE, Align.CENTRE)
    canvas.fill(track, palette.NIGHT, 2)
    canvas.fill(track.cut_left(max(4, track.width * progress))[0], palette.AMBER, 2)


def _bar(canvas: Canvas, bar: Area, roll: TextVariants, unsaved: bool) -> None:
    if unsaved:
        mark, bar = bar.cut_right(23, gap=1)
        canvas.fill(mark, palette.CRIMSON, 3)
        for line, word in zip(canvas.rows(mark.moved(0, 1), 2, 6), ("NOT", "SAVED"), strict=True):
            canvas.text(line, word, TextSize.TINY, palette.WHITE, Align.CENTRE)
    if roll:
        canvas.fill(bar, palette.AMBER, 3)
        cap, action = bar.inset(2).cut_left(23, gap=2)
        canvas.fill(cap.inset(0, 1.5 + canvas.large / 2), palette.BLACK, 2)
        canvas.text(cap.moved(0, 0.5), "ROLL", TextSize.SMALL, palette.AMBER, Align.CENTRE)
        canvas.text(action, roll, TextSize.ROOMY, palette.BLACK, Align.CENTRE)


def _key(canvas: Canvas, area: Area, label: Label, pointed: bool) -> None:
    ground, ink = palette.SLATE, palette.WHITE
    if label.lit:
        ground = palette.CRIMSON
    elif pointed and label.text:
        ground, ink = palette.WHITE, palette.DUSK if label.disabled else palette.BLACK
    elif label.disabled or not label.text:
        ground, ink = palette.NIGHT, palette.DUSK
    canvas.fill(area, ground, 2)
    if pointed:
        canvas.fill(area, palette.WHITE, 2, line=1)
    lines = label.text.split("\n")
    if isinstance(label.text, Arrow):
        canvas.stencil(area, shapes.arrow(label.text, round(4 * canvas.scale)), ink)
    elif len(lines) > 1:
        rows = canvas.rows(area.inset(0, 1), len(lines), TALL_KEY_LINE)
        for row, line in zip(rows, lines, strict=True):
            canvas.text(row, line, TextSize.HEAD, ink, Align.CENTRE)
    else:
        size = TextSize.BODY if canvas.wide or len(label.text) == 1 else TextSize.SMALL
        canvas.text(area, label.text, size, ink, Align.CENTRE)
