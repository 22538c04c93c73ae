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


def gauge(canvas: Canvas, bar: Area, battery: Battery | None, is_test_card: bool) -> Area:
    """A cell at the right end of the ROLL bar. Returns what is left of the bar."""
    if battery is None:
        return bar
    ink = palette.TONES[Tone.WARNING] if battery.low else palette.GREY
    if is_test_card:  # keep clear of its edge
        bar = bar.cut_right(2)[1]
    horizontal = bar.height < 10
    place, bar = bar.cut_right(12 if horizontal else 7, gap=2)
    if horizontal:
        tip, cell = place.cut_top(7)[0].cut_right(1)
        tip, inside = tip.inset(0, 2), cell.inset(2, 2)
        level = inside.cut_left(ceil(inside.width * battery.percent / 100))[0]
    else:
        tip, cell = place.middle(7, min(bar.height, 13)).cut_top(1)
        tip, inside = tip.inset(2), cell.inset(2, 2)
        level = inside.cut_bottom(ceil(inside.height * battery.percent / 100))[0]
    canvas.fill(tip, ink)
    canvas.fill(cell, ink, 0 if canvas.mono else 1, line=1)
    canvas.fill(level, ink if battery.low else palette.TONES[Tone.GOOD])
    if battery.charging or battery.low:
        sign, bar = bar.cut_right(4, gap=2)
        picture, colour = (BOLT, palette.AMBER) if battery.charging else (ALERT, ink)
        canvas.stencil(sign.moved(1, 0), _sign(picture, canvas.scale), colour)
    if is_test_card:
        used = canvas.text(bar, battery.text, TextSize.SMALL, ink, Align.RIGHT)
        bar = bar.cut_right(used, gap=2)[1]
    return bar


def _sign(picture: str, scale: float) -> Image.Image:
    mask = shapes.from_rows(picture)
    return shapes.resized(mask, (round(mask.width * scale), round(mask.height * scale)))
