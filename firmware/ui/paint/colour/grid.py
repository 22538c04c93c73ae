"""The painter for tables with a column for each seat: the card and the match."""

from collections.abc import Sequence

from firmware.ui.paint import palette, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas, TextSize
from firmware.ui.paint.colour import widgets
from firmware.ui.views import GridRow, GridView, TextVariants, Tone, variants
from hal.display.text import Colour

ROWS = 8  # in one table; a wide panel puts two side by side
EDGE = 10  # the height of its head and of its foot
WIDEST_COLUMN = 0.27  # of the table


def grid(canvas: Canvas, area: Area, view: GridView) -> None:
    if view.banner:
        banner, area = area.cut_top(15, gap=1)
        canvas.text(banner, view.banner, TextSize.HEAD, palette.AMBER, Align.CENTRE)
    if canvas.wide and len(view.rows) > ROWS:
        half, (left, right) = (len(view.rows) + 1) // 2, area.columns(2, gap=3)
        _table(canvas, left, view, view.corner, view.rows[:half], half, None)
        _table(canvas, right, view, "", view.rows[half:], half, view.totals)
    else:
        corner = "" if view.banner else view.corner
        _table(canvas, area, view, corner, view.rows, len(view.rows), view.totals)


def _table(
    canvas: Canvas,
    area: Area,
    view: GridView,
    corner: TextVariants,
    rows: Sequence[GridRow],
    slots: int,
    totals: GridRow | None,
) -> None:
    head, rest = area.cut_top(EDGE, gap=1)
    foot, rest = rest.cut_bottom(EDGE + 1)
    lines = canvas.rows(rest, slots, 18)
    label_size, column = _proportions(canvas, area.width - 2, view)
    seats = len(view.names)

    def cut(line: Area) -> tuple[Area, list[Area]]:
        cells, label = line.inset(1).cut_right(column * seats)
        return label, [cell.cut_left(1)[1] for cell in cells.columns(seats)]

    def paint(line: Area, row: GridRow, size: TextSize, label_ink: Colour) -> None:
        (label, cells), ink = cut(line), palette.TONES[row.tone]
        canvas.text(label, row.label, label_size, label_ink if row.tone is Tone.PLAIN else ink)
        for seat, (cell, text) in enumerate(zip(cells, row.texts, strict=True)):
            shade = palette.SEATS[seat] if seat in view.lit and row.tone is Tone.PLAIN else ink
            canvas.text(cell, text, size, shade, Align.RIGHT)

    for line in lines[1::2]:
        canvas.fill(line, palette.NIGHT)
    widgets.divider(canvas, head.moved(0, EDGE))
    label, cells = cut(head)
    canvas.text(label, corner, label_size, palette.AMBER)
    name_size = TextSize.BODY if column >= 17 - 2 * (not canvas.large) else TextSize.SMALL
    for seat, (cell, name) in enumerate(zip(cells, view.names, strict=True)):
        canvas.text(cell.cut_left(1.5)[1], name, name_size, palette.SEATS[seat], Align.RIGHT)
    numbers = [cell for row in view.rows for cell in row.texts]
    size = typeset.size_of_all(canvas, numbers, column - 3, TextSize.BODY)
    for line, row in zip(lines, rows, strict=False):
        paint(line, row, size, palette.GREY)
    widgets.divider(canvas, foot)
    if totals:
        size = typeset.size_of_all(canvas, totals.texts, column - 3, TextSize.ROOMY)
        paint(foot.cut_top(1)[1], totals, size, palette.WHITE)


def _proportions(canvas: Canvas, width: float, view: GridView) -> tuple[TextSize, float]:
    """The labels' font size, and a column's width. Labels shrink when the numbers need the room."""
    labels = [variants(row.label) for row in (*view.rows, view.totals)]
    cells = [cell for row in (*view.rows, view.totals) for cell in row.texts]
    needed = max(canvas.width_of(cell, TextSize.BODY) for cell in ("888", *cells)) + 4
    for size, variant in ((TextSize.BODY, 0), (TextSize.BODY, -1), (TextSize.SMALL, -1)):
        taken = max(canvas.width_of(label[variant], size) for label in labels) + 1
        column = min(WIDEST_COLUMN * width, (width - taken) / len(view.names))
        if column >= needed + 10 * (variant == 0):
            break
    if canvas.large and column < 11:  # half a wide panel, and five seats
        size, column = TextSize.TINY, (width - 24) / len(view.names)
    return size, int(column * canvas.scale) / canvas.scale
