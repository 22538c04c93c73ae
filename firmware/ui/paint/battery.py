"""The battery gauge, in colour or in one colour."""

from math import ceil

from PIL import Image

from firmware.ui.paint import palette, shapes
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.views import Battery, Tone

BOLT = "..## .##. ##.. #### ..## .##. .#.."
ALERT = ".##. .##. .##. .##. .... .##. .##."


def gauge(canvas: Canvas, bar: Area, battery: Battery | None, with_figure: bool) -> Area:
    """A cell at the right end of the ROLL bar. Returns what is left of the bar."""
    if battery is None:
        return bar
    ink = fill = palette.WHITE
    if not canvas.mono:
        ink = palette.TONES[Tone.WARNING] if battery.low else palette.GREY
        fill = ink if battery.low else palette.TONES[Tone.GOOD]
    lying = bar.height < 10
    place, bar = bar.cut_right((12 if lying else 7) + with_figure * 2, gap=2)
    place = place.cut_right(with_figure * 2)[1]  # clear of the test card's edge
    if lying:
        tip, cell = place.cut_top(7)[0].cut_right(1)
        tip, inside = tip.inset(0, 2), cell.inset(2, 2)
        level = inside.cut_left(ceil(inside.width * battery.percent / 100))[0]
    else:
        tip, cell = place.middle(7, min(bar.height, 13)).cut_top(1)
        tip, inside = tip.inset(2), cell.inset(2, 2)
        level = inside.cut_bottom(ceil(inside.height * battery.percent / 100))[0]
    canvas.fill(tip, ink)
    canvas.fill(cell, ink, 0 if canvas.mono else 1, line=1)
    canvas.fill(level, fill)
    if battery.charging or battery.low:
        sign, bar = bar.cut_right(4, gap=2)
        colour = palette.AMBER if battery.charging and not canvas.mono else ink
        canvas.stencil(
            sign.moved(1, 0), _sign(BOLT if battery.charging else ALERT, canvas.scale), colour
        )
    if with_figure:
        used = canvas.text(bar, battery.text, TextSize.SMALL, ink, Align.RIGHT)
        bar = bar.cut_right(used, gap=2)[1]
    return bar


def _sign(picture: str, scale: float) -> Image.Image:
    mask = shapes.from_rows(picture)
    return shapes.resized(mask, (round(mask.width * scale), round(mask.height * scale)))
