"""Painters for menus, tables and text."""

from firmware.ui.paint import palette, widgets
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas, Size
from firmware.ui.views import GridRow, GridView, MenuView, MessageView, PageView, SpellView, Tone

MENU_ROW = 12


def menu(canvas: Canvas, area: Area, view: MenuView) -> None:
    rest = widgets.title(canvas, area, view.title)
    if view.note:
        lines = canvas.wrap(view.note, Size.SMALL, rest.width - 6)
        roomy = rest.height - MENU_ROW * len(view.rows) >= 32
        note, rest = rest.cut_bottom(30 if roomy else 9 * len(lines) + 2, gap=1)
        canvas.fill(note, palette.NIGHT, 3)
        widgets.paragraph(canvas, note, lines, Size.SMALL, palette.GREY)
    shown = view.visible(int(rest.height // MENU_ROW))
    if len(shown) < len(view.rows):
        track, rest = rest.cut_right(2, gap=2)
        step = track.height / len(view.rows)
        canvas.fill(track, palette.NIGHT)
        canvas.fill(Area(track.x, track.y + step * shown[0], 2, step * len(shown)), palette.GREY)
    for line, index in zip(rest.rows(len(shown), MENU_ROW + 3), shown, strict=True):
        widgets.row(canvas, line, view.rows[index])


def grid(canvas: Canvas, area: Area, view: GridView) -> None:
    if view.banner:
        banner, area = area.cut_top(15, gap=1)
        canvas.text(banner, view.banner, Size.HEAD, palette.AMBER, Align.CENTRE)
    seats = len(view.names)
    # The match table has short labels and long numbers; the card, the other way round.
    column = min(44, (area.width - (18 if view.banner else 38)) // seats)
    table, labels = area.cut_right(column * seats)
    head, rest = area.cut_top(10, gap=1)
    foot, rest = rest.cut_bottom(10, gap=1)
    lines = rest.rows(len(view.rows), 12)
    for line in lines[1::2]:
        canvas.fill(line, palette.NIGHT)
    canvas.fill(Area(0, head.bottom, area.width, 1), palette.SLATE)
    canvas.fill(Area(0, foot.y - 1, area.width, 1), palette.SLATE)
    size = Size.BODY if labels.width >= 50 else Size.SMALL

    def cells(line: Area) -> list[Area]:
        return line.cut_right(table.width)[0].columns(seats)

    def paint(line: Area, row: GridRow, number_size: Size) -> None:
        ink = palette.TONES[row.tone]
        label_ink = palette.GREY if row.tone is Tone.PLAIN else ink
        canvas.text(line.cut_left(labels.width)[0], row.label, size, label_ink)
        for seat, (cell, text) in enumerate(zip(cells(line), row.cells, strict=True)):
            shade = palette.SEATS[seat] if seat in view.lit and row.tone is Tone.PLAIN else ink
            canvas.text(cell.cut_left(2)[1], text, number_size, shade, Align.RIGHT)

    canvas.text(
        head.cut_left(labels.width)[0], "" if view.banner else view.corner, size, palette.AMBER
    )
    for seat, (cell, name) in enumerate(zip(cells(head), view.names, strict=True)):
        canvas.text(cell.cut_left(2)[1], name, Size.BODY, palette.SEATS[seat], Align.RIGHT)
    number_size = Size.SMALL if view.banner and column < 26 else Size.BODY
    for line, row in zip(lines, view.rows, strict=True):
        paint(line, row, number_size)
    paint(foot, view.totals, Size.BODY if column >= 26 else Size.SMALL)


def page(canvas: Canvas, area: Area, view: PageView) -> None:
    rest = widgets.title(canvas, area, view.title, view.corner)
    for line, row in zip(rest.rows(len(view.lines), 10.5), view.lines, strict=True):
        widgets.row(canvas, line, row, pad=1)
    for line, dice in zip(rest.rows(len(view.dice), 14), view.dice, strict=True):
        widgets.small_dice(canvas, line, dice)


def message(canvas: Canvas, area: Area, view: MessageView) -> None:
    ink = palette.AMBER if view.tone is Tone.PLAIN else palette.TONES[view.tone]
    lines = canvas.wrap(view.text, Size.BODY, area.width - 12)
    box = area.middle(area.width - 4, min(area.height, 38 + 11 * len(lines)))
    canvas.fill(box, palette.NIGHT, 5)
    canvas.fill(box, ink, 5, line=1)
    head, rest = box.inset(3, 6).cut_top(17, gap=2)
    canvas.text(head, view.title, Size.BIG, ink, Align.CENTRE)
    widgets.paragraph(canvas, rest, lines, Size.BODY, palette.WHITE)


def spell(canvas: Canvas, area: Area, view: SpellView) -> None:
    field, rest = widgets.title(canvas, area, view.title).cut_top(34)
    field = field.inset(2, 4)
    canvas.fill(field, palette.NIGHT, 3)
    used = canvas.text(field.inset(5), view.name, Size.HUGE, palette.WHITE)
    canvas.fill(Area(field.x + 6 + used, field.y + 5, 2, field.height - 10), palette.AMBER)
    canvas.text(rest.cut_top(12)[0], view.note, Size.SMALL, palette.TONES[view.tone], Align.CENTRE)
