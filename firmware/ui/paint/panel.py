"""A view as an image of any size."""

from collections.abc import Callable
from typing import Any

from firmware.ui import views
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Canvas
from firmware.ui.paint.colour import frame, grid, pages, play, selftest
from firmware.ui.paint.mono import frame as mono_frame
from firmware.ui.paint.mono import grid as mono_grid
from firmware.ui.paint.mono import pages as mono_pages
from firmware.ui.paint.mono import play as mono_play
from firmware.ui.views import PageSize, View

Painter = Callable[[Canvas, Area, Any], None]

# Each body's painter in colour, and in one colour.
PAINTERS: dict[type, tuple[Painter, Painter]] = {
    views.TitleView: (play.title, mono_play.title),
    views.DiceView: (play.table, mono_play.table),
    views.ScoresView: (play.scores, mono_play.scores),
    views.TurnView: (play.turn, mono_play.turn),
    views.ResultView: (play.result, mono_play.result),
    views.StartView: (play.start, mono_play.start),
    views.GridView: (grid.grid, mono_grid.grid),
    views.MenuView: (pages.menu, mono_pages.menu),
    views.PageView: (pages.page, mono_pages.page),
    views.MessageView: (pages.message, mono_pages.message),
    views.SpellView: (pages.spell, mono_pages.spell),
    views.SelfTestView: (selftest.selftest, mono_pages.selftest),
}


def room_on(size: tuple[int, int]) -> PageSize:
    """How much a page holds. Only one-colour panels are less than 128 pixels high."""
    return mono_pages.ROOM if min(size) < 128 else pages.room(Canvas(size))


def paint(view: View, size: tuple[int, int], mono: bool = False) -> Canvas:
    canvas = Canvas(size, mono)
    surround = mono_frame if mono else frame
    area = surround.buttons(canvas, view)
    PAINTERS[type(view.body)][mono](canvas, area, view.body)
    surround.overlays(canvas, area, view)
    return canvas
