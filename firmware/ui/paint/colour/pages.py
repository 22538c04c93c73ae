"""Painters for menus and text."""

from firmware.ui.paging import PageSize
from firmware.ui.paint import chart, lists, palette, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.colour import dice, frame, grid, widgets
from firmware.ui.paint.lists import ListStyle
from firmware.ui.paint.typeface import TextSize
from firmware.ui.views import MenuView, MessageView, PageView, SpellView

DICE_ROW = 14
SAMPLE = "Throw five dice and hold some of them, "  # gives the average letter's width


def page_size(canvas: Canvas) -> PageSize:
    height = frame.layout(canvas.area, 1, canvas.large_print)[0].height - widgets.TITLE
    letter = canvas.width_of(SAMPLE, _prose_size(canvas)) / len(SAMPLE)
    return PageSize(
        columns=int(
            (canvas.area.width - 4) / letter * (1 if canvas.dense or canvas.large_print else 0.94)
        ),
        text_lines=int(
            height / (canvas.line_height(_prose_size(canvas)) + 0.4 * (not canvas.dense))
        ),
        card_rows=grid.card_rows(canvas),
        dice_rows=int(height / (DICE_ROW + 9 * canvas.large_print)),
        chart_lines=2 if canvas.large_print else 3,
    )


def _prose_size(canvas: Canvas) -> TextSize:
    return TextSize.HEAD if canvas.large_print else TextSize.BODY


def menu(canvas: Canvas, area: Area, view: MenuView) -> None:
    rest = widgets.title(canvas, area, view.title)
    style = ListStyle(10.5 if canvas.dense else 12, TextSize.ROOMY, TextSize.SMALL)
    if canvas.large_print:
        style = ListStyle(18, TextSize.LARGE, TextSize.HEAD)
    if view.note:
        spare = rest.height - (style.pitch + 2) * len(view.rows)
        rest = _note(canvas, rest, view.note, spare)
    lists.scrolled(canvas, rest, view.rows, style, stretch=3)


def _note(canvas: Canvas, area: Area, text: str, spare: float) -> Area:
    space = area.inset(3).cut_top(30 if canvas.large_print else 29)[0]
    largest = TextSize.BODY if spare > (24 if canvas.dense else 36) else TextSize.SMALL
    if canvas.large_print:
        largest = TextSize.ROOMY
    lines, size = typeset.wrap_to_fit(canvas, space, text, largest)
    needed = (canvas.line_height(size) + 1) * len(lines) + 3
    note, rest = area.cut_bottom(1)[1].cut_bottom(max(needed, min(spare - 3, 36)), gap=1)
    canvas.fill(note, palette.NIGHT, 3)
    typeset.paragraph(canvas, note, lines, size, palette.GREY)
    return rest


def page(canvas: Canvas, area: Area, view: PageView) -> None:
    rest = widgets.title(canvas, area, view.title, view.number_text)
    pitch = rest.height / page_size(canvas).text_lines
    if view.bars:
        rest, plot = rest.cut_bottom(max(pitch, 12) * len(view.lines), gap=3)
        size = TextSize.ROOMY if canvas.large_print else TextSize.BODY
        chart.bars(canvas, plot.inset(2), view.bars, size)
    spare = rest.height - pitch * len(view.lines)
    for line, row in zip(
        canvas.rows(rest.cut_top(spare)[0], len(view.dice), 24), view.dice, strict=True
    ):
        side = 12 if line.height < 18 else 19 if canvas.wide and line.height > 22 else 15
        dice.small_row(canvas, line.cut_top(side + 2)[0], row, side)
        rest = rest.cut_top(line.height)[1]
    # Prose keeps one font from page to page, but a short table may use a larger one.
    style = ListStyle(pitch + 1, _prose_size(canvas), pad=2)
    is_table = any(line.value_text for line in view.lines)
    if is_table and not canvas.large_print and rest.height >= 10.5 * len(view.lines):
        style = ListStyle(14, TextSize.ROOMY, pad=2)
    elif is_table and canvas.large_print:
        style = style._replace(least=TextSize.BODY)
    lists.rows(canvas, rest, view.lines, style)


def message(canvas: Canvas, area: Area, view: MessageView) -> None:
    ink = palette.title_ink(view.tone)
    space = area.inset(6).cut_top(28)[1]
    lines, size = typeset.wrap_to_fit(
        canvas, space, view.text, TextSize.LARGE if canvas.large_print else TextSize.ROOMY
    )
    height = (canvas.line_height(size) + 1) * len(lines)
    frame_area = area.middle(area.width - 4, min(area.height - 2, 44 + height))
    canvas.fill(frame_area, palette.NIGHT, 5)
    canvas.fill(frame_area, ink, 5, line=1)
    margin = max(3, (frame_area.height - height - 20) // 2)
    head, rest = frame_area.inset(4, margin).cut_top(17, gap=3)
    size_of_title = TextSize.LARGE if canvas.large_print else TextSize.BIG
    canvas.text(head, view.title, size_of_title, ink, Align.CENTRE)
    typeset.paragraph(canvas, rest, lines, size, palette.WHITE)


def spell(canvas: Canvas, area: Area, view: SpellView) -> None:
    field, rest = widgets.title(canvas, area, view.title).cut_top(34)
    field = field.inset(2, 3)
    canvas.fill(field, palette.NIGHT, 3)
    used = canvas.text(field.inset(5), view.name, TextSize.HUGE, palette.WHITE)
    canvas.fill(Area(field.x + 6 + used, field.y + 5, 2, field.height - 10), palette.AMBER)
    canvas.text(
        rest.cut_top(12)[0],
        view.note,
        TextSize.ROOMY if canvas.large_print else TextSize.SMALL,
        palette.TONES[view.tone],
        Align.CENTRE,
    )
