"""A bar chart, in colour or in one colour."""

from collections.abc import Sequence

from firmware.ui.paint import lists, palette
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.views import chart_figure

WIDEST = 14  # a bar and its gap


def bars(canvas: Canvas, area: Area, values: Sequence[float]) -> None:
    """Bars from zero up to a line that has the tallest's figure. The last one stands out."""
    size, ink = canvas.metrics.chart_size, palette.GREY
    tallest, line = max(values), canvas.line_height(size)
    axis, plot = area.cut_left(canvas.width_of(chart_figure(tallest), size) + 1, gap=2)
    if tallest:
        canvas.text(axis.cut_top(line)[0], chart_figure(tallest), size, ink, Align.RIGHT)
    if area.height >= 2 * line or not tallest:
        canvas.text(axis.cut_bottom(line)[0], "0", size, ink, Align.RIGHT)
    floor, plot = plot.cut_top(1 if canvas.mono else line // 2)[1].cut_bottom(1)
    lists.divider(canvas, plot)
    canvas.fill(floor, ink)
    # In whole pixels, so that all bars are as wide as each other.
    pitch = int(min(WIDEST, plot.width / len(values)) * canvas.scale) / canvas.scale
    width = pitch - round(max(1, pitch / 5) * canvas.scale) / canvas.scale
    left = plot.middle(pitch * len(values), 0).x + 1
    for index, value in enumerate(values):
        height = max(1, round(plot.height * value / (tallest or 1)))
        bar = Area(left + index * pitch, plot.bottom - height, width, height)
        is_newest = index == len(values) - 1
        canvas.fill(bar, palette.AMBER if is_newest else palette.OLDER_BAR)
        if canvas.mono and not is_newest:
            canvas.fill(bar.inset(1).cut_top(1)[1], palette.BLACK)
