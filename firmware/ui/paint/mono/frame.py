"""What every screen has: the six buttons along the bottom, and what may lie over the rest."""

from firmware.ui.paint import motion, shapes
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas, TextSize
from firmware.ui.paint.palette import BLACK, WHITE
from firmware.ui.views import DiceView, Label, TextVariants, View

LINE = 8
CONFETTI = 60


def buttons(canvas: Canvas, view: View) -> Area:
    """Mirror the six buttons. Gives the area that is left."""
    bar, rest = canvas.area.cut_bottom(LINE, gap=1)
    if view.unsaved:
        mark, bar = bar.cut_right(31, gap=1)
        tag(canvas, mark.cut_top(1)[1], "UNSAVED", TextSize.TINY)
    if view.roll:
        cap, action = bar.cut_left(23, gap=2)
        tag(canvas, cap, "ROLL")
        canvas.text(action, view.roll, TextSize.SMALL, WHITE, Align.CENTRE)
    lines = max(label.text.count("\n") + 1 for label in view.labels)
    keys, rest = rest.cut_bottom(LINE * lines + 1, gap=1)
    for position, area in enumerate(keys.columns(len(view.labels))):
        if view.roll or view.labels[position].text:
            _key(canvas, area, view.labels[position], position == view.pointer)
    return rest


def overlays(canvas: Canvas, area: Area, view: View) -> None:
    if view.getting_ready is not None:
        # Play goes on meanwhile, so it hides only the tip, or else the top line.
        strip = Area(0, 2 * LINE if isinstance(view.body, DiceView) else 0, area.width, LINE)
        canvas.clear(strip)
        track, words = strip.cut_right(44, gap=2)
        canvas.text(words, "Getting ready…", TextSize.SMALL, WHITE)
        canvas.fill(track.inset(0, 1), WHITE, line=1)
        canvas.fill(track.inset(0, 1).cut_left(track.width * view.getting_ready)[0], WHITE)
    if view.confetti is not None:
        canvas.scatter(motion.confetti(area, view.confetti, CONFETTI, 1, [WHITE]))


def tag(canvas: Canvas, area: Area, words: TextVariants, size: TextSize = TextSize.SMALL) -> None:
    """Dark text on a lit ground."""
    canvas.fill(area, WHITE, 2)
    canvas.text(area.inset(1), words, size, BLACK, Align.CENTRE)


def _key(canvas: Canvas, area: Area, label: Label, pointed: bool) -> None:
    edge, face = area.cut_top(1)
    if pointed:
        canvas.fill(area.cut_top(area.height + 1)[0], WHITE, line=1)
    elif not label.lit:
        canvas.fill(edge.inset(1), WHITE)
    if label.lit:
        canvas.fill(face.inset(2) if pointed else area.inset(1), WHITE, 0 if pointed else 2)
    ink = BLACK if label.lit else WHITE
    if label.text in shapes.ARROW_TURNS:
        canvas.stencil(face, shapes.arrow(label.text, 3), ink)
        return
    lines = label.text.split("\n")
    for row, line in zip(canvas.rows(face, len(lines), LINE), lines, strict=True):
        canvas.text(row.inset(1), line, TextSize.SMALL, ink, Align.CENTRE)
