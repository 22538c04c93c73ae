"""Painters for menus, text and the test card."""

from math import ceil

from firmware.ui import views
from firmware.ui.locale import _
from firmware.ui.paint import chart, lists, shapes, table, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.metrics import ListStyle
from firmware.ui.paint.mono import dice, widgets
from firmware.ui.paint.mono.frame import LINE, tag
from firmware.ui.paint.palette import WHITE
from firmware.ui.views import Arrow, Row

EXAMPLE_SIDE = 15  # the smallest die that shows both its pips and its colour


def menu(canvas: Canvas, area: Area, view: views.MenuView) -> None:
    rest = widgets.title(canvas, area, view.title)
    if view.note or view.room_for_note:
        note, rest = rest.cut_bottom(canvas.metrics.note_height)
        lines, size = typeset.wrap_to_fit(canvas, note, view.note, canvas.metrics.note_size)
        if len(lines) <= 2:
            lists.divider(canvas, note.moved(0, 1))
            note = note.cut_top(2)[1].cut_bottom(-1)[1]
        typeset.paragraph(canvas, note, lines, size, WHITE)
    lists.scrolled(canvas, rest, view.rows, canvas.metrics.menu_style)


def page(canvas: Canvas, area: Area, view: views.PageView) -> None:
    metrics, rest = canvas.metrics, widgets.title(canvas, area, view.title, view.number_text)
    # Rounded up, because a full page of large print needs the gap above the keys too.
    pitch = ceil(rest.height / metrics.page_size.text_lines)
    rest = rest._replace(height=pitch * metrics.page_size.text_lines)
    style = ListStyle(pitch, metrics.prose_size, pad=0)
    if view.cells:
        lines = canvas.rows(rest, metrics.page_size.box_lines, pitch)
        table.labels(canvas, lines, view.cells, metrics.table_size)
        return
    if view.lines and view.lines[-1].dice:
        line, rest = rest.cut_bottom(EXAMPLE_SIDE + 2)
        lists.rows(canvas, rest, [row for row in view.lines if row.label], style)
        _example(canvas, line.inset(0, 1), view.lines[-1])
        return
    lines = canvas.rows(rest, len(view.dice), metrics.dice_row)
    for line, row in zip(lines, view.dice, strict=True):
        dice.small_row(canvas, line, row)
        rest = rest.cut_top(line.height)[1]
    if view.bars:
        rest, plot = rest.cut_bottom(pitch * len(view.lines), gap=1)
        chart.bars(canvas, plot, view.bars)
    if rest.height < pitch * len(view.lines):
        style = style._replace(size=min(style.size, TextSize.BODY))
    lists.rows(canvas, rest, view.lines, style)


def _example(canvas: Canvas, line: Area, row: Row) -> None:
    """Dice, and the points that they score."""
    size = canvas.metrics.prose_size
    line = line.cut_right(canvas.text(line, row.value_text, size, WHITE, Align.RIGHT), gap=2)[1]
    for cell, die in zip(line.columns(len(row.dice)), row.dice, strict=True):
        dice.lettered(canvas, cell, die)


def message(canvas: Canvas, area: Area, view: views.MessageView) -> None:
    metrics = canvas.metrics
    short = len(typeset.wrap(canvas, view.text, TextSize.SMALL, area.width)) <= 3
    head, rest = area.cut_top(metrics.message_head if short else LINE, gap=metrics.message_gap)
    tag(canvas, head, view.title, metrics.headline_size if short else TextSize.SMALL)
    lines, size = typeset.wrap_to_fit(canvas, rest, view.text, metrics.text_size)
    typeset.paragraph(canvas, rest, lines, size, WHITE)


def spell(canvas: Canvas, area: Area, view: views.SpellView) -> None:
    note, rest = widgets.title(canvas, area, view.title).cut_bottom(LINE)
    widgets.centred(canvas, note, view.note)
    widgets.name_field(canvas, rest.cut_top(12)[0], view.name)


def selftest(canvas: Canvas, area: Area, view: views.SelfTestView) -> None:
    top, rest = area.inset(2).cut_top(2)[1].cut_top(7, gap=1)
    arrow, top = top.cut_left(10, gap=1)
    canvas.stencil(arrow, shapes.arrow(Arrow.UP, 4), WHITE)
    widgets.pair(canvas, top, _("Top"), _("presses/bounces"))
    note, rest = rest.cut_bottom(7)
    widgets.centred(canvas, note, view.note)
    canvas.fill(rest.middle(1, rest.height - 2), WHITE)
    halves, count = rest.columns(2, gap=6), (len(view.switches) + 1) // 2
    cells = (cell for half in halves for cell in canvas.rows(half, count, widgets.ROW))
    style = ListStyle(widgets.ROW, TextSize.SMALL, pad=1)
    for cell, switch in zip(cells, view.switches, strict=False):
        counts = _("STUCK") if switch.stuck else f"{switch.presses}/{switch.bounces}"
        lists.rows(canvas, cell, [Row(switch.name, counts, selected=switch.down)], style)
    canvas.fill(canvas.area, WHITE, line=1)
