"""The painter for the test card."""

from firmware.ui.paint import palette, shapes
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.views import Arrow, SelfTestView, Tone
from hal.buttons.report import SwitchReport

PATCHES = (
    ("RED", (255, 0, 0), palette.BLACK),
    ("GREEN", (0, 255, 0), palette.BLACK),
    ("BLUE", (0, 0, 255), palette.WHITE),
    ("WHITE", palette.WHITE, palette.BLACK),
)


def selftest(canvas: Canvas, area: Area, view: SelfTestView) -> None:
    top, rest = area.inset(3).cut_top(2)[1].cut_top(10, gap=1)
    canvas.text(top, "This way up", TextSize.BODY, palette.WHITE, Align.CENTRE)
    for side in (top.cut_left(24)[0], top.cut_right(24)[0]):
        canvas.stencil(side, shapes.arrow(Arrow.UP, round(5 * canvas.scale)), palette.AMBER)
    strip, rest = rest.cut_top(14, gap=1)
    for patch, (name, colour, ink) in zip(strip.columns(len(PATCHES), 1), PATCHES, strict=True):
        canvas.fill(patch, colour)
        canvas.text(patch, name, TextSize.SMALL, ink, Align.CENTRE)
    note, rest = rest.cut_bottom(9)
    canvas.text(note, view.note, TextSize.SMALL, palette.AMBER, Align.CENTRE)
    head, *lines = canvas.rows(rest, len(view.switches) + 1, 12)
    for cell, heading in zip(head.columns(3), ("Button", "Presses", "Bounces"), strict=True):
        canvas.text(cell, heading, TextSize.SMALL, palette.GREY, Align.CENTRE)
    for line, switch in zip(lines, view.switches, strict=True):
        _switch(canvas, line, switch)
    # One pixel, so that a panel that is offset by one loses an edge.
    canvas.fill(canvas.area, palette.WHITE, line=1 / canvas.scale)


def _switch(canvas: Canvas, line: Area, switch: SwitchReport) -> None:
    ground, ink = palette.NIGHT, palette.WHITE
    if switch.stuck:
        ground = palette.CRIMSON
    elif switch.down:
        ground, ink = palette.TONES[Tone.GOOD], palette.BLACK
    line = line.cut_bottom(line.height >= 8)[1]
    canvas.fill(line, ground, 2)
    texts = switch.name, "STUCK" if switch.stuck else str(switch.presses), str(switch.bounces)
    for cell, text in zip(line.columns(3), texts, strict=True):
        canvas.text(cell, text, TextSize.SMALL, ink, Align.CENTRE)
