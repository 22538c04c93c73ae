"""Painters for menus and text."""

from firmware.ui.paging import PageSize
from firmware.ui.paint import chart, lists, palette, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.colour import dice, frame, grid, widgets
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.lists import ListStyle
from firmware.ui.views import MenuView, MessageView, PageView, SpellView

DICE_ROW = 14
# In normal and in large print. None depends on the note's length, so that rows do not jump.
MENU_STYLES = (
    ListStyle(12, TextSize.ROOMY, TextSize.SMALL),
    ListStyle(17, TextSize.LARGE, TextSize.HEAD),
)
NOTE = 24, 27
TABLE_STYLES = (
    (ListStyle(18, TextSize.HEAD, pad=2), ListStyle(14, TextSize.ROOMY, pad=2)),
    (ListStyle(19, TextSize.LARGE, pad=2),),
)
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
    style = MENU_STYLES[canvas.large_print]
    if view.note or view.room_for_note:
        note, rest = rest.cut_bottom(NOTE[canvas.large_print], gap=not canvas.large_print)
        canvas.fill(note.cut_bottom(1)[1], palette.NIGHT, 3)
        size = TextSize.ROOMY if canvas.large_print else TextSize.BODY
        lines, size = typeset.wrap_to_fit(canvas, note.inset(2), view.note, size)
        typeset.paragraph(canvas, note, lines, size, palette.GREY)
    elif canvas.large_print:
        style = style._replace(pitch=rest.height // 4)
    lists.scrolled(canvas, rest, view.rows, style)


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
    styles = TABLE_STYLES[canvas.large_print] if any(row.value_text for row in view.lines) else ()
    prose = ListStyle(pitch + 1, _prose_size(canvas), pad=2)
    roomy = (
        style
        for style in styles
        if rest.height >= (canvas.line_height(style.size) + 0.5) * len(view.lines)
        and lists.fit_as_fully(canvas, rest.width - 4, view.lines, prose.size, style.size)
    )
    lists.rows(canvas, rest, view.lines, next(roomy, prose))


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
