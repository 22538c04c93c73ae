"""The painter for tables with a column for each seat: the card and the match."""

from firmware.ui.paint import typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas, TextSize
from firmware.ui.paint.mono import widgets
from firmware.ui.paint.mono.frame import LINE
from firmware.ui.paint.palette import BLACK, WHITE
from firmware.ui.views import GridRow, GridView, TextVariants, variants
from hal.display.text import Colour

ROWS = 4
ROW = 7
WIDEST_COLUMN = 36
NARROWEST_NAME = 16


def grid(canvas: Canvas, area: Area, view: GridView) -> None:
    (_transposed if view.banner else _table)(canvas, area, view)


def _table(canvas: Canvas, area: Area, view: GridView) -> None:
    head, rest = area.cut_top(LINE, gap=1)
    foot, rest = rest.cut_bottom(ROW, gap=1)
    rows = (*view.rows, view.totals)
    labels = max(canvas.width_of(variants(row.label)[-1], TextSize.SMALL) for row in rows)
    column = min(WIDEST_COLUMN, (area.width - labels) // len(view.names))

    def paint(
        line: Area, label: TextVariants, cells: tuple[TextVariants, ...], ink: Colour
    ) -> None:
        table, rest = line.cut_right(column * len(cells))
        size = typeset.size_of_all(canvas, cells, column - 3, TextSize.SMALL)
        canvas.text(rest.cut_left(ink == BLACK)[1], label, TextSize.SMALL, ink)
        for cell, text in zip(table.columns(len(cells)), cells, strict=True):
            canvas.text(cell.inset(1).cut_left(1)[1], text, size, ink, Align.RIGHT)

    canvas.fill(head, WHITE, 2)
    paint(head, view.corner, view.names, BLACK)
    for line, row in zip(canvas.rows(rest, len(view.rows), ROW + 2), view.rows, strict=True):
        paint(line, row.label, row.texts, WHITE)
    widgets.dotted(canvas, foot.moved(0, -1))
    paint(foot.moved(0, 1), view.totals.label, view.totals.texts, WHITE)


def _transposed(canvas: Canvas, area: Area, view: GridView) -> None:
    """Six games and a banner are too tall, so each seat gets a row and each game a column."""
    seats = len(view.names)
    banner, rest = area.cut_top(12 if seats < 4 else LINE, gap=1)
    canvas.text(
        banner, view.banner, TextSize.HEAD if seats < 4 else TextSize.SMALL, WHITE, Align.CENTRE
    )
    games = [row for row in view.rows if None not in row.cells]
    total = max(16, _width(canvas, view.totals, TextSize.SMALL) + 2)
    spare = area.width - NARROWEST_NAME - total
    fit = sum(_width(canvas, game, TextSize.SMALL) for game in games) <= spare
    size = TextSize.SMALL if fit else TextSize.TINY
    while sum(_width(canvas, game, size) for game in games) > spare:
        games.pop(0)  # only when most games had four figures

    def paint(
        line: Area, name: TextVariants, cells: list[TextVariants], summed: TextVariants
    ) -> None:
        cell, line = line.cut_right(total)
        canvas.fill(cell.cut_left(2)[1].cut_left(1)[0], WHITE)
        canvas.text(cell.cut_left(4)[1], summed, TextSize.SMALL, WHITE, Align.RIGHT)
        for game, text in reversed(list(zip(games, cells, strict=True))):
            cell, line = line.cut_right(_width(canvas, game, size))
            canvas.text(cell, text, size, WHITE, Align.RIGHT)
        canvas.text(line, name, TextSize.SMALL, WHITE)

    if seats < 4:
        head, rest = rest.cut_top(ROW, gap=2)
        paint(head, "Game", [variants(game.label)[-1] for game in games], view.totals.label)
        widgets.dotted(canvas, head.moved(0, ROW))
    for seat, line in enumerate(canvas.rows(rest, seats, widgets.ROW + 1)):
        name = tuple("★" * (seat in view.lit) + name for name in variants(view.names[seat]))
        paint(line, name, [game.texts[seat] for game in games], view.totals.texts[seat])


def _width(canvas: Canvas, row: GridRow, size: TextSize) -> float:
    return max(canvas.width_of(cell, size) for cell in row.texts) + (
        4 if size > TextSize.TINY else 3
    )
