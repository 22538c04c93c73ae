"""Painting a view as an image, on a panel of any size."""

from collections.abc import Callable
from typing import Any

from firmware.ui import views
from firmware.ui.paging import PageSize
from firmware.ui.paint import motion
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import HOLD_BUTTONS, Canvas
from firmware.ui.paint.colour import frame, grid, pages, play, selftest
from firmware.ui.paint.colour import large as large_colour
from firmware.ui.paint.mono import frame as mono_frame
from firmware.ui.paint.mono import grid as mono_grid
from firmware.ui.paint.mono import large as large_mono
from firmware.ui.paint.mono import pages as mono_pages
from firmware.ui.paint.mono import play as mono_play
from firmware.ui.views import View
from hal.events import Button

Painter = Callable[[Canvas, Area, Any], None]

# Each body's painter in colour, and in one colour.
PAINTERS: dict[type, tuple[Painter, Painter]] = {
    views.TitleView: (play.title, mono_play.title),
    views.DiceView: (play.dice_screen, mono_play.dice_screen),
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


# In large print, these take their place. The rest adapt, and the test card stays as it is.
LARGE_PAINTERS: dict[type, tuple[Painter, Painter]] = PAINTERS | {
    views.DiceView: (large_colour.dice_screen, large_mono.dice_screen),
    views.ScoresView: (large_colour.scores, large_mono.scores),
    views.TurnView: (large_colour.turn, large_mono.turn),
    views.ResultView: (large_colour.result, large_mono.result),
    views.StartView: (large_colour.start, large_mono.start),
    views.GridView: (large_colour.table, large_mono.table),
}


def page_size_of(size: tuple[int, int], large_print: bool = False) -> PageSize:
    if min(size) < 128:  # only one-colour panels are so low
        return mono_pages.PAGE_SIZES[large_print]
    page = pages.page_size(Canvas(size, large_print=large_print))
    return page._replace(match_seats=large_colour.MATCH_SEATS) if large_print else page


def paint(view: View, size: tuple[int, int], mono: bool = False) -> Canvas:
    """The body, with the six buttons mirrored below it and the status marks on top."""
    is_test = isinstance(view.body, views.SelfTestView)
    large_print = view.large_print and not is_test
    canvas, style, status = (
        Canvas(size, mono, large_print),
        mono_frame if mono else frame,
        view.status,
    )
    label_lines = 1 + max([label.text.count("\n") for label in view.labels])
    body, keys, bar = style.layout(canvas.area, label_lines, large_print)
    style.bar(canvas, bar, view.roll, status, figure=is_test)
    canvas.targets.append((bar, Button.ROLL))
    for button, area, label in zip(HOLD_BUTTONS, keys, view.labels, strict=True):
        if view.roll or label.text:
            style.key(canvas, area, label, button == status.pointer)
            canvas.targets.append((area, button))
    buttons, painters = len(canvas.targets), LARGE_PAINTERS if large_print else PAINTERS
    shown = view.body
    if isinstance(shown, views.ScoresView) and not shown.lettered:
        shown = shown.without_letters()
    painters[type(shown)][mono](canvas, body, shown)
    if isinstance(view.body, views.DiceView) and not all(label.text for label in view.labels):
        del canvas.targets[buttons:]  # a computer's dice: the buttons under them hold nothing
    if status.getting_ready is not None:
        style.getting_ready(canvas, status.getting_ready, view.body)
    if view.confetti is not None:
        canvas.scatter(motion.confetti(body, view.confetti, *style.CONFETTI))
    return canvas
