"""The card and the match, in one colour."""

from firmware.ui.paint import lists
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.mono import widgets
from firmware.ui.paint.mono.frame import LINE
from firmware.ui.paint.palette import WHITE
from firmware.ui.paint.table import Table, TableStyle
from firmware.ui.views import GridView

CARD_ROWS, LARGE_CARD_ROWS = (4, 4, 3, 3, 3), (2, 2)
MATCH_SEATS = 2
NORMAL = TableStyle(7, 9, 8, TextSize.SMALL, TextSize.SMALL, TextSize.SMALL, 19)
LARGE = TableStyle(7, 11, 12, TextSize.SMALL, TextSize.HEAD, TextSize.LARGE, 36)


def grid(canvas: Canvas, area: Area, view: GridView) -> None:
    if view.banner:
        _match(canvas, area, view)
    else:
        table = Table(canvas, area, view, LARGE if canvas.large_print else NORMAL)
        table.paint(view.corner, view.rows, len(view.rows), foot=True)


def _match(canvas: Canvas, area: Area, view: GridView) -> None:
    """A line for each seat's total and, if there is room, one below it for the games."""
    banner, rest = area.cut_top(11, gap=1)
    widgets.headline(canvas, banner, view.banner, view.trophy, TextSize.HEAD)
    players = view.standings()
    if len(players) > MATCH_SEATS:
        lists.standings(canvas, rest, view.ranking(), 3, TextSize.BODY)
        return
    for seat, block in enumerate(canvas.rows(rest, len(players), 2 * LINE + 2)):
        name, games = block.cut_top(LINE, gap=1)
        lists.standings(canvas, name, [players[seat]], 1, TextSize.SMALL)
        for cell, game in zip(games.columns(len(view.rows), 4), view.rows, strict=True):
            canvas.text(cell, game.texts[seat], TextSize.SMALL, WHITE, Align.CENTRE)
