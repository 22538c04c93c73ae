"""Painting a view as an image, for any of the panels."""

from collections.abc import Callable
from typing import Any

from firmware.ui import views
from firmware.ui.paging import PageSize
from firmware.ui.paint import motion
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import HOLD_BUTTONS, Canvas
from firmware.ui.paint.colour import card, frame, pages, play
from firmware.ui.paint.colour import large as large_colour
from firmware.ui.paint.metrics import Metrics, metrics_for
from firmware.ui.paint.mono import card as mono_card
from firmware.ui.paint.mono import frame as mono_frame
from firmware.ui.paint.mono import large as large_mono
from firmware.ui.paint.mono import pages as mono_pages
from firmware.ui.paint.mono import play as mono_play
from firmware.ui.views import View
from hal.events import Button

Painter = Callable[[Canvas, Area, Any], None]

# Each body's painter in colour, and in one colour.
PAINTERS: dict[type, tuple[Painter, Painter]] = {
    views.TitleView: (play.title, mono_play.title),
    views.DiceView: (card.dice_screen, mono_card.dice_screen),
    views.TurnView: (play.turn, mono_play.turn),
    views.ResultView: (play.result, mono_play.result),
    views.StartView: (play.start, mono_play.start),
    views.GridView: (play.grid, mono_play.grid),
    views.MenuView: (pages.menu, mono_pages.menu),
    views.PageView: (pages.page, mono_pages.page),
    views.MessageView: (pages.message, mono_pages.message),
    views.SpellView: (pages.spell, mono_pages.spell),
    views.SelfTestView: (pages.selftest, mono_pages.selftest),
}
# Large print lays these out differently. For the rest, only the metrics differ.
LARGE_PAINTERS: dict[type, tuple[Painter, Painter]] = PAINTERS | {
    views.DiceView: (card.large_dice_screen, mono_card.large_dice_screen),
    views.TurnView: (large_colour.turn, large_mono.turn),
    views.ResultView: (large_colour.result, large_mono.result),
    views.StartView: (large_colour.start, large_mono.start),
    views.GridView: (large_colour.grid, large_mono.grid),
    views.SpellView: (pages.spell, large_mono.spell),
}


def page_size_of(size: tuple[int, int], large_print: bool = False) -> PageSize:
    return metrics_for(size, large_print).page_size


def paint(view: View, size: tuple[int, int], mono: bool = False) -> Canvas:
    """The body, with the six buttons mirrored below it and the status marks on top."""
    body, status, style = view.body, view.status, mono_frame if mono else frame
    is_test_card = isinstance(body, views.SelfTestView)
    large_print = view.large_print and not is_test_card  # which has one size
    canvas = Canvas(size, mono, large_print)
    label_lines = 1 + max([label.text.count("\n") for label in view.labels])
    area, keys, bar = style.layout(canvas.area, label_lines, canvas.metrics)
    style.bar(canvas, bar, view.roll, status, is_test_card)
    canvas.targets.append((bar, Button.ROLL))
    for button, key, label in zip(HOLD_BUTTONS, keys, view.labels, strict=True):
        if view.roll or label.text:
            style.key(canvas, key, label, pointed=button == status.pointer)
            canvas.targets.append((key, button))
    painters = LARGE_PAINTERS if large_print else PAINTERS
    painters[type(body)][mono](canvas, area, body)
    if status.getting_ready is not None:
        top, height = _getting_ready_strip(canvas.metrics, body)
        strip = Area(0, top, canvas.area.width, height)
        canvas.clear(strip)
        style.getting_ready(canvas, strip, status.getting_ready)
    if view.confetti is not None:
        canvas.scatter(motion.confetti(area, view.confetti, *style.CONFETTI))
    return canvas


def _getting_ready_strip(metrics: Metrics, body: views.Body) -> tuple[int, int]:
    if isinstance(body, views.DiceView):
        return metrics.ready_on_scores if body.choosing else metrics.ready_on_dice
    return metrics.ready_on_turn if isinstance(body, views.TurnView) else metrics.ready_elsewhere
