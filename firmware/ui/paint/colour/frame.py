"""What every screen has: the six buttons along the bottom, and what may lie over the rest."""

from firmware.ui.paint import motion, palette, shapes
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas, TextSize
from firmware.ui.paint.colour.dice import GAP
from firmware.ui.views import DiceView, Label, TextVariants, View

BAR, KEY, TALL_KEY_LINE = 13, 11, 13
BUTTONS = BAR + KEY + 2
GETTING_READY = "The computer is getting ready", "Computer getting ready"
CONFETTI = 100
CONFETTI_COLOURS = (*palette.SEATS, palette.AMBER, palette.WHITE)


def buttons(canvas: Canvas, view: View) -> Area:
    """Mirror the six buttons. Gives the area that is left."""
    bar, rest = canvas.area.cut_bottom(BAR, gap=1)
    canvas.part(bar, _bar, view.roll, view.unsaved)
    lines = max(label.text.count("\n") + 1 for label in view.labels)
    keys, rest = rest.cut_bottom(KEY if lines == 1 else TALL_KEY_LINE * lines + 2, gap=1)
    for position, area in enumerate(keys.columns(len(view.labels), GAP)):
        if view.roll or view.labels[position].text:
            canvas.part(area, _key, view.labels[position], position == view.pointer)
    return rest


def overlays(canvas: Canvas, area: Area, view: View) -> None:
    if view.getting_ready is not None:
        # Play goes on meanwhile, so it hides only the offers, or else the top line.
        top, height = (
            (24, 19 if canvas.wide else 25) if isinstance(view.body, DiceView) else (0, 10)
        )
        _getting_ready(canvas, Area(0, top, area.width, height), view.getting_ready)
    if view.confetti is not None:
        canvas.scatter(motion.confetti(area, view.confetti, CONFETTI, 2, CONFETTI_COLOURS))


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
        ground, ink = palette.WHITE, palette.DUSK if label.waiting else palette.BLACK
    elif label.waiting or not label.text:
        ground, ink = palette.NIGHT, palette.DUSK
    canvas.fill(area, ground, 2)
    if pointed:
        canvas.fill(area, palette.WHITE, 2, line=1)
    lines = label.text.split("\n")
    if label.text in shapes.ARROW_TURNS:
        canvas.stencil(area, shapes.arrow(label.text, round(4 * canvas.scale)), ink)
    elif len(lines) > 1:
        rows = canvas.rows(area.inset(0, 1), len(lines), TALL_KEY_LINE)
        for row, line in zip(rows, lines, strict=True):
            canvas.text(row, line, TextSize.HEAD, ink, Align.CENTRE)
    else:
        size = TextSize.BODY if canvas.wide or len(label.text) == 1 else TextSize.SMALL
        canvas.text(area, label.text, size, ink, Align.CENTRE)


def _getting_ready(canvas: Canvas, strip: Area, progress: float) -> None:
    canvas.clear(strip)
    canvas.fill(strip, palette.SLATE, 3)
    if strip.height > BAR:
        track, words = strip.middle(strip.width - 8, 16).cut_bottom(4, gap=1)
    else:
        track, words = strip.cut_bottom(2)
    canvas.text(words.inset(3), GETTING_READY, TextSize.BODY, palette.WHITE, Align.CENTRE)
    canvas.fill(track, palette.NIGHT, 2)
    canvas.fill(track.cut_left(max(4, track.width * progress))[0], palette.AMBER, 2)
