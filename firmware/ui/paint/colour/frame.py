"""What every colour screen has: the six buttons along the bottom, and the status marks."""

from functools import cache

from firmware.ui.paint import palette, shapes, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.battery import gauge
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.colour.dice import GAP
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.views import (
    Arrow,
    Battery,
    Body,
    DiceView,
    Label,
    ScoresView,
    Status,
    TextVariants,
    TurnView,
)

BAR, KEY = (13, 18), (11, 13)  # heights, in normal and in large print
TALL_KEY_LINE = 13
ROLL_CAP = 23  # the width of the word ROLL on its bar
GETTING_READY = "The computer is getting ready", "Computer getting ready"
LARGE_PRINT_STRIPS: dict[type, tuple[int, int]] = {
    DiceView: (45, 10),
    ScoresView: (17, 14),
    TurnView: (17, 10),
}  # top, height
CONFETTI = 100, 2, (*palette.SEATS, palette.AMBER, palette.WHITE)  # pieces, size, colours


@cache
def layout(whole: Area, label_lines: int, large_print: bool) -> tuple[Area, list[Area], Area]:
    """The areas of the body, the five keys and the ROLL bar."""
    bar, rest = whole.cut_bottom(BAR[large_print], gap=1)
    height = KEY[large_print] if label_lines == 1 else TALL_KEY_LINE * label_lines + 2
    keys, body = rest.cut_bottom(height, gap=1)
    return body, keys.columns(5, GAP), bar


def bar(canvas: Canvas, area: Area, roll: TextVariants, status: Status, figure: bool) -> None:
    canvas.cached(area, _bar, roll, status.unsaved, status.battery, figure)


def key(canvas: Canvas, area: Area, label: Label, pointed: bool) -> None:
    canvas.cached(area, _key, label, pointed)


def getting_ready(canvas: Canvas, progress: float, body: Body) -> None:
    """Play goes on meanwhile, so this covers the strip that a player can best do without."""
    on_dice = isinstance(body, DiceView) and not canvas.large_print
    top, height = (24, 19 if canvas.wide else 25) if on_dice else (0, 10)
    if canvas.large_print:
        top, height = LARGE_PRINT_STRIPS.get(type(body), (0, 14))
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


def _bar(
    canvas: Canvas,
    bar: Area,
    roll: TextVariants,
    unsaved: bool,
    battery: Battery | None,
    figure: bool,
) -> None:
    bar = gauge(canvas, bar, battery, figure)
    if unsaved:
        mark, bar = bar.cut_right(23, gap=1)
        canvas.fill(mark, palette.CRIMSON, 3)
        lines = canvas.rows(mark.middle(mark.width, 12).moved(0, 0 if figure else 0.5), 2, 6)
        for line, word in zip(lines, ("NOT", "SAVED"), strict=True):
            canvas.text(line, word, TextSize.TINY, palette.WHITE, Align.CENTRE)
    if not roll:
        return
    canvas.fill(bar, palette.AMBER, 3)
    size, action = TextSize.LARGE if canvas.large_print else TextSize.ROOMY, bar.inset(2)
    if typeset.leaves_room(canvas, roll, size, action.width - ROLL_CAP - 3):
        cap, action = action.cut_left(ROLL_CAP, gap=2 + canvas.large_print)
        cap = cap.inset(0, (cap.height - 10 + canvas.dense) / 2)
        canvas.fill(cap, palette.BLACK, 2)
        canvas.text(cap, "ROLL", TextSize.SMALL, palette.AMBER, Align.CENTRE)
    least = size if canvas.large_print else TextSize.LEAST
    canvas.text(action, roll, size, palette.BLACK, Align.CENTRE, least)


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
    lines = label.text.split("\n")
    if isinstance(label.text, Arrow):
        canvas.stencil(
            area, shapes.arrow(label.text, round((4 + canvas.large_print) * canvas.scale)), ink
        )
    elif len(lines) > 1:
        rows = canvas.rows(area.inset(0, 1), len(lines), TALL_KEY_LINE)
        for row, line in zip(rows, lines, strict=True):
            canvas.text(row, line, TextSize.HEAD, ink, Align.CENTRE)
    else:
        size = TextSize.BODY if canvas.dense or len(label.text) == 1 else TextSize.SMALL
        size, least = (TextSize.ROOMY,) * 2 if canvas.large_print else (size, TextSize.LEAST)
        canvas.text(
            area.inset(1 if canvas.large_print else canvas.dense / 2),
            label.text,
            size,
            ink,
            Align.CENTRE,
            least,
        )
