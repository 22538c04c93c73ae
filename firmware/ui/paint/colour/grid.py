"""The card and the match, in colour."""

from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Canvas
from firmware.ui.paint.colour import play
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.table import Table, TableStyle
from firmware.ui.views import GridView

ROWS, LARGE_ROWS = 8, 4  # in one table
NORMAL = TableStyle(10, 18, 11, TextSize.BODY, TextSize.BODY, TextSize.ROOMY, 19)
LARGE = TableStyle(14, 18, 18, TextSize.HEAD, TextSize.BIG, TextSize.LARGE, 38)


def card_rows(canvas: Canvas) -> tuple[int, ...]:
    if canvas.large_print:
        return (LARGE_ROWS,) * (3 if canvas.wide else 2)
    # A wide panel puts two tables side by side, if that leaves room for whole names.
    return (ROWS * (2 if canvas.wide else 1),) * 2 + (ROWS,) * 3


def grid(canvas: Canvas, area: Area, view: GridView) -> None:
    style = LARGE if canvas.large_print else NORMAL
    if canvas.wide and len(view.names) > 3:
        style = style._replace(column=26)
    if view.banner:
        banner, area = area.cut_top(15, gap=1)
        play.headline(canvas, banner, view.banner, view.trophy, TextSize.HEAD)
    if canvas.wide and len(view.rows) > ROWS:
        half, (left, right) = (len(view.rows) + 1) // 2, area.columns(2, gap=3)
        style = style._replace(column=24)
        Table(canvas, left, view, style).paint(view.corner, view.rows[:half], half, foot=False)
        Table(canvas, right, view, style).paint("", view.rows[half:], half, foot=True)
    else:
        corner = "" if view.banner else view.corner
        Table(canvas, area, view, style).paint(corner, view.rows, len(view.rows), foot=True)
