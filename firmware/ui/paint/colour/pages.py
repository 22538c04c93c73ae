"""Painters for menus and text."""

from firmware.ui.paging import PageSize, scroll
from firmware.ui.paint import palette, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas, TextSize
from firmware.ui.paint.colour import dice, frame, grid, widgets
from firmware.ui.views import MenuView, MessageView, PageView, SpellView

MENU_ROW, LARGE_MENU_ROW = 12, 10.5
DICE_ROW = 14
SAMPLE = "Throw five dice and hold some of them, "  # gives the average letter's width


def page_size(canvas: Canvas) -> PageSize:
    height = canvas.area.height - frame.BUTTONS - widgets.TITLE
    letter = canvas.width_of(SAMPLE, TextSize.BODY) / len(SAMPLE)
    return PageSize(
        columns=int((canvas.area.width - 4) / letter * 0.94),
        text_lines=int(height / (canvas.line_height(TextSize.BODY) + 0.4)),
        card_rows=grid.ROWS * (2 if canvas.wide else 1),
        dice_rows=int(height / DICE_ROW),
    )


def menu(canvas: Canvas, area: Area, view: MenuView) -> None:
    rest = widgets.title(canvas, area, view.title)
    pitch = LARGE_MENU_ROW if canvas.large else MENU_ROW
    if view.note:
        rest = _note(canvas, rest, view.note, spare=rest.height - (pitch + 2) * len(view.rows))
    visible = scroll(view.rows, int(rest.height / pitch))
    if visible.share < 1:
        track, rest = rest.cut_right(2, gap=2)
        track = track.cut_bottom(1)[1]
        canvas.fill(track, palette.SLATE, 1)
        canvas.fill(track.band(visible.start, visible.share), palette.AMBER, 1)
    widgets.rows(canvas, rest, visible.rows, MENU_ROW + 3, TextSize.ROOMY)


def _note(canvas: Canvas, area: Area, text: str, spare: float) -> Area:
    space = area.inset(3).cut_top(29)[0]
    largest = TextSize.BODY if spare > (24 if canvas.large else 36) else TextSize.SMALL
    lines, size = typeset.wrap_to_fit(canvas, space, text, largest)
    needed = (canvas.line_height(size) + 1) * len(lines) + 3
    note, rest = area.cut_bottom(1)[1].cut_bottom(max(needed, min(spare - 3, 36)), gap=1)
    canvas.fill(note, palette.NIGHT, 3)
    typeset.paragraph(canvas, note, lines, size, palette.GREY)
    return rest


def page(canvas: Canvas, area: Area, view: PageView) -> None:
    rest = widgets.title(canvas, area, view.title, view.number_text)
    pitch = rest.height / page_size(canvas).text_lines
    spare = rest.height - pitch * len(view.lines)
    for line, row in zip(
        canvas.rows(rest.cut_top(spare)[0], len(view.dice), 24), view.dice, strict=True
    ):
        side = 12 if line.height < 18 else 19 if canvas.wide and line.height > 22 else 15
        dice.small_row(canvas, line.cut_top(side + 2)[0], row, side)
        rest = rest.cut_top(line.height)[1]
    # Prose keeps one font from page to page, but a short table may use a larger one.
    if any(line.value_text for line in view.lines) and rest.height >= LARGE_MENU_ROW * len(
        view.lines
    ):
        widgets.rows(canvas, rest, view.lines, 14, TextSize.ROOMY, pad=2)
    else:
        widgets.rows(canvas, rest, view.lines, pitch + 1, TextSize.BODY, pad=2)


def message(canvas: Canvas, area: Area, view: MessageView) -> None:
    ink = palette.title_ink(view.tone)
    space = area.inset(6).cut_top(28)[1]
    lines, size = typeset.wrap_to_fit(canvas, space, view.text, TextSize.ROOMY)
    height = (canvas.line_height(size) + 1) * len(lines)
    frame_area = area.middle(area.width - 4, min(area.height - 2, 44 + height))
    canvas.fill(frame_area, palette.NIGHT, 5)
    canvas.fill(frame_area, ink, 5, line=1)
    margin = max(3, (frame_area.height - height - 20) // 2)
    head, rest = frame_area.inset(4, margin).cut_top(17, gap=3)
    canvas.text(head, view.title, TextSize.BIG, ink, Align.CENTRE)
    typeset.paragraph(canvas, rest, lines, size, palette.WHITE)


def spell(canvas: Canvas, area: Area, view: SpellView) -> None:
    field, rest = widgets.title(canvas, area, view.title).cut_top(34)
    field = field.inset(2, 3)
    canvas.fill(field, palette.NIGHT, 3)
    used = canvas.text(field.inset(5), view.name, TextSize.HUGE, palette.WHITE)
    canvas.fill(Area(field.x + 6 + used, field.y + 5, 2, field.height - 10), palette.AMBER)
    canvas.text(
        rest.cut_top(12)[0], view.note, TextSize.SMALL, palette.TONES[view.tone], Align.CENTRE
    )
