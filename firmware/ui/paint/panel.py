"""A view as an image of any size."""

from collections.abc import Callable
from typing import Any

from firmware.ui import views
from firmware.ui.paint import pages, play, widgets
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Canvas
from firmware.ui.views import Room, View

PAINTERS: dict[type, Callable[[Canvas, Area, Any], None]] = {
    views.TitleView: play.title,
    views.DiceView: play.dice,
    views.ScoresView: play.scores,
    views.TurnView: play.turn,
    views.ResultView: play.result,
    views.StartView: play.start,
    views.MenuView: pages.menu,
    views.GridView: pages.grid,
    views.PageView: pages.page,
    views.MessageView: pages.message,
    views.SpellView: pages.spell,
}


def room_on(size: tuple[int, int]) -> Room:
    return Room(columns=21, text_lines=8, card_rows=8)


def paint(view: View, size: tuple[int, int], mono: bool = False) -> Canvas:
    canvas = Canvas(size)
    area = widgets.buttons(canvas, view)
    PAINTERS[type(view.body)](canvas, area, view.body)
    if view.confetti is not None:
        widgets.confetti(canvas, area, view.confetti)
    return canvas
