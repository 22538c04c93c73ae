"""The battery gauge, in colour or in one colour."""

from math import ceil

from PIL import Image

from firmware.ui.paint import palette, shapes
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.typeface import TextSize
from firmware.ui.views import Battery, Tone

BOLT = "..## .##. ##.. #### ..## .##. .#.."
ALERT = ".##. .##. .##. .##. .... .##. .##."


def gauge(canvas: Canvas, bar: Area, battery: Battery | None, with_figure: bool) -> Area:
    """An upright cell at the right end of the ROLL bar. Returns what is left of the bar."""
    if battery is None:
        return bar
    ink = fill = palette.WHITE
    if not canvas.mono:
        ink = palette.TONES[Tone.WARNING] if battery.low else palette.GREY
        fill = ink if battery.low else palette.TONES[Tone.GOOD]
    width, wall = (5, 1) if canvas.mono and not canvas.large_print else (7, 2)
    place, bar = bar.cut_right(width + with_figure * 2, gap=2)  # clear of the test card's edge
    tip, cell = place.cut_left(width)[0].middle(width, min(bar.height, 13)).cut_top(1)
    canvas.fill(tip.inset(wall), ink)
    canvas.fill(cell, ink, 0 if canvas.mono else 1, line=1)
    inside = cell.inset(wall, wall)
    canvas.fill(inside.cut_bottom(ceil(inside.height * battery.percent / 100))[0], fill)
    if battery.charging or battery.low:
        sign, bar = bar.moved(1, 0).cut_right(4, gap=3)
        bar = bar.moved(-1, 0)._replace(width=bar.width + 1)
        colour = palette.AMBER if battery.charging and not canvas.mono else ink
        canvas.stencil(sign, _sign(BOLT if battery.charging else ALERT, canvas.scale), colour)
    if with_figure:
        used = canvas.text(bar, battery.text, TextSize.SMALL, ink, Align.RIGHT)
        bar = bar.cut_right(used, gap=2)[1]
    return bar


def _sign(picture: str, scale: float) -> Image.Image:
    mask = shapes.from_rows(picture)
    return shapes.resized(mask, (round(mask.width * scale), round(mask.height * scale)))
