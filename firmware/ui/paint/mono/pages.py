"""Painters for menus, text and the test card."""

from firmware.ui.paging import PageSize
from firmware.ui.paint import chart, lists, shapes, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.lists import ListStyle
from firmware.ui.paint.mono import dice, grid, widgets
from firmware.ui.paint.mono.frame import LINE, tag
from firmware.ui.paint.palette import WHITE
from firmware.ui.views import (
    Arrow,
    MenuView,
    MessageView,
    PageView,
    Row,
    SelfTestView,
    SpellView,
    Tone,
)

# In normal and in large print.
PAGE_SIZES = (
    PageSize(27, 4, grid.CARD_ROWS, dice_rows=3, match_seats=grid.MATCH_SEATS),
    PageSize(18, 3, grid.LARGE_CARD_ROWS, dice_rows=2, match_seats=0, chart_lines=1),
)
MENU_STYLES = (
    ListStyle(widgets.ROW, TextSize.BODY, TextSize.SMALL, pad=2),
    ListStyle(14, TextSize.LARGE, TextSize.BODY, pad=2),
)
PAGE_STYLES = (ListStyle(widgets.ROW, TextSize.SMALL, pad=0), ListStyle(11, TextSize.HEAD, pad=0))


def menu(canvas: Canvas, area: Area, view: MenuView) -> None:
    rest = widgets.title(canvas, area, view.title)
    if view.note or view.room_for_note:
        note, rest = rest.cut_bottom(2 * widgets.ROW)
        lines, size = typeset.wrap_to_fit(canvas, note, view.note, TextSize.SMALL)
        if len(lines) <= 2:
            lists.divider(canvas, note.moved(0, 1))
            note = note.cut_top(2)[1].cut_bottom(-1)[1]
        typeset.paragraph(canvas, note, lines, size, WHITE)
    lists.scrolled(canvas, rest, view.rows, MENU_STYLES[canvas.large_print])


def page(canvas: Canvas, area: Area, view: PageView) -> None:
    rest = widgets.title(canvas, area, view.title, view.number_text)
    rest = rest.cut_bottom(-canvas.large_print)[1]  # three lines need the gap above the keys too
    pitch = 15 if canvas.large_print else 18
    for line, row in zip(canvas.rows(rest, len(view.dice), pitch), view.dice, strict=True):
        dice.small_row(canvas, line, row)
        rest = rest.cut_top(line.height)[1]
    style = PAGE_STYLES[canvas.large_print]
    if view.bars:
        rest, plot = rest.cut_bottom(style.pitch * len(view.lines), gap=1)
        chart.bars(canvas, plot, view.bars, TextSize.BODY if canvas.large_print else TextSize.SMALL)
    if rest.height < style.pitch * len(view.lines):
        style = style._replace(size=min(style.size, TextSize.BODY))
    lists.rows(canvas, rest, view.lines, style)


def message(canvas: Canvas, area: Area, view: MessageView) -> None:
    short = len(typeset.wrap(canvas, view.text, TextSize.SMALL, area.width)) <= 3
    title, text = (TextSize.LARGE,) * 2 if canvas.large_print else (TextSize.HEAD, TextSize.BODY)
    head, rest = area.cut_top(
        15 - 2 * canvas.large_print if short else LINE, gap=not canvas.large_print
    )
    tag(canvas, head, view.title, title if short else TextSize.SMALL)
    typeset.paragraph(canvas, rest, *typeset.wrap_to_fit(canvas, rest, view.text, text), WHITE)


def spell(canvas: Canvas, area: Area, view: SpellView) -> None:
    if canvas.large_print:  # the note and the title share a line
        rest = widgets.title(canvas, area, view.title if view.tone is Tone.QUIET else view.note)
    else:
        note, rest = widgets.title(canvas, area, view.title).cut_bottom(LINE)
        canvas.text(note, view.note, TextSize.SMALL, WHITE, Align.CENTRE)
    field = rest.cut_top(14 if canvas.large_print else 12)[0].inset(2)
    size = TextSize.LARGE if canvas.large_print else TextSize.HEAD
    used = canvas.text(field.cut_right(6)[1], view.name, size, WHITE)
    canvas.fill(Area(field.x + used + 1, field.bottom - 4, 6, 2), WHITE)


def selftest(canvas: Canvas, area: Area, view: SelfTestView) -> None:
    top, rest = area.inset(2).cut_top(2)[1].cut_top(7, gap=1)
    arrow, top = top.cut_left(10, gap=1)
    canvas.stencil(arrow, shapes.arrow(Arrow.UP, 4), WHITE)
    widgets.pair(canvas, top, "Top", "presses/bounces")
    note, rest = rest.cut_bottom(7)
    canvas.text(note, view.note, TextSize.SMALL, WHITE, Align.CENTRE)
    canvas.fill(rest.middle(1, rest.height - 2), WHITE)
    down = (len(view.switches) + 1) // 2
    cells = (
        cell for half in rest.columns(2, gap=6) for cell in canvas.rows(half, down, widgets.ROW)
    )
    for cell, switch in zip(cells, view.switches, strict=False):
        counts = "STUCK" if switch.stuck else f"{switch.presses}/{switch.bounces}"
        lists.rows(
            canvas, cell, [Row(switch.name, counts, selected=switch.down)], widgets.SMALL_ROWS
        )
    canvas.fill(canvas.area, WHITE, line=1)
