"""Painters for menus, text and the test card."""

from firmware.ui.paging import PageSize
from firmware.ui.paint import shapes, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas, TextSize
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
)

PAGE_SIZE = PageSize(columns=27, text_lines=4, card_rows=grid.ROWS, dice_rows=3)


def menu(canvas: Canvas, area: Area, view: MenuView) -> None:
    rest = widgets.title(canvas, area, view.title)
    if view.note:
        lines, size = typeset.wrap_to_fit(canvas, rest.cut_top(18)[0], view.note, TextSize.SMALL)
        note, rest = rest.cut_bottom(widgets.ROW * min(2, len(lines)))
        if len(lines) <= 2:
            widgets.dotted(canvas, note.moved(0, 1))
            note = note.cut_top(2)[1].cut_bottom(-1)[1]
        typeset.paragraph(canvas, note, lines, size, WHITE)
    widgets.scrolled(canvas, rest, view.rows, TextSize.BODY)


def page(canvas: Canvas, area: Area, view: PageView) -> None:
    rest = widgets.title(canvas, area, view.title, view.number_text)
    for line, row in zip(canvas.rows(rest, len(view.dice), 18), view.dice, strict=True):
        dice.small_row(canvas, line, row)
        rest = rest.cut_top(line.height)[1]
    widgets.rows(canvas, rest, view.lines, TextSize.SMALL, pad=0)


def message(canvas: Canvas, area: Area, view: MessageView) -> None:
    short = len(typeset.wrap(canvas, view.text, TextSize.SMALL, area.width)) <= 3
    head, rest = area.cut_top(15 if short else LINE, gap=1)
    tag(canvas, head, view.title, TextSize.HEAD if short else TextSize.SMALL)
    typeset.paragraph(
        canvas, rest, *typeset.wrap_to_fit(canvas, rest, view.text, TextSize.BODY), WHITE
    )


def spell(canvas: Canvas, area: Area, view: SpellView) -> None:
    note, rest = widgets.title(canvas, area, view.title).cut_bottom(LINE)
    canvas.text(note, view.note, TextSize.SMALL, WHITE, Align.CENTRE)
    field = rest.cut_top(12)[0].inset(2)
    used = canvas.text(field, view.name, TextSize.HEAD, WHITE)
    canvas.fill(Area(field.x + used + 1, field.y + 8, 6, 2), WHITE)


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
        widgets.rows(
            canvas, cell, [Row(switch.name, counts, selected=switch.down)], TextSize.SMALL, 1
        )
    canvas.fill(canvas.area, WHITE, line=1)
