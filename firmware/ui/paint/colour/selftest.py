"""The painter for the test card."""

from firmware.ui import captions
from firmware.ui.locale import _
from firmware.ui.paint import palette, shapes
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.views import Arrow, SelfTestView, Tone
from hal.buttons.report import SwitchReport

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
PATCHES = RED, GREEN, BLUE, palette.WHITE


def selftest(canvas: Canvas, area: Area, view: SelfTestView) -> None:
    top, rest = area.inset(3).cut_top(2)[1].cut_top(10, gap=1)
    canvas.text(top, _(captions.THIS_WAY_UP), TextSize.BODY, palette.WHITE, Align.CENTRE)
    for side in (top.cut_left(24)[0], top.cut_right(24)[0]):
        canvas.stencil(side, shapes.arrow(Arrow.UP, round(5 * canvas.scale)), palette.AMBER)
    strip, rest = rest.cut_top(14, gap=1)
    patches = strip.columns(len(PATCHES), 1)
    for patch, name, colour in zip(patches, captions.TEST_PATCHES, PATCHES, strict=True):
        canvas.fill(patch, colour)
        ink = palette.WHITE if colour == BLUE else palette.BLACK
        canvas.text(patch, _(name), TextSize.SMALL, ink, Align.CENTRE)
    note, rest = rest.cut_bottom(9)
    canvas.text(note, view.note, TextSize.SMALL, palette.AMBER, Align.CENTRE)
    head, *lines = canvas.rows(rest, len(view.switches) + 1, 12)
    for cell, heading in zip(head.columns(3), captions.SWITCH_COLUMNS, strict=True):
        canvas.text(cell, _(heading), TextSize.SMALL, palette.GREY, Align.CENTRE)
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
    line = line.cut_bottom(1 if line.height >= 8 else 0)[1]
    canvas.fill(line, ground, 2)
    presses = _(captions.STUCK) if switch.stuck else str(switch.presses)
    texts = switch.name, presses, str(switch.bounces)
    for cell, text in zip(line.columns(3), texts, strict=True):
        canvas.text(cell, text, TextSize.SMALL, ink, Align.CENTRE)
