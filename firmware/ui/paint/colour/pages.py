"""Painters for menus, text and the test card."""

from collections.abc import Sequence

from firmware.ui import views
from firmware.ui.locale import N_, _
from firmware.ui.paint import chart, lists, palette, shapes, table, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.colour import dice, widgets
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.metrics import ListStyle
from firmware.ui.views import Arrow, Row, Tone
from hal.buttons.report import SwitchReport

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
TEST_PATCHES = {N_("RED"): RED, N_("GREEN"): GREEN, N_("BLUE"): BLUE, N_("WHITE"): palette.WHITE}
EXAMPLE_SIDES = (12, 15, 17, 22)  # of dice whose pips are clear at 128x128
# Prose keeps one font from page to page, but a short table takes the first of these that fits.
TABLE_STYLES = (
    ListStyle(19, TextSize.LARGE, pad=2),
    ListStyle(18, TextSize.HEAD, pad=2),
    ListStyle(14, TextSize.ROOMY, pad=2),
)


def menu(canvas: Canvas, area: Area, view: views.MenuView) -> None:
    metrics, rest = canvas.metrics, widgets.title(canvas, area, view.title)
    style = metrics.menu_style
    if view.note or view.room_for_note:  # of one height for any note, so that rows do not jump
        note, rest = rest.cut_bottom(metrics.note_height, gap=metrics.note_gap)
        canvas.fill(note.cut_bottom(1)[1], palette.NIGHT, 3)
        lines, size = typeset.wrap_to_fit(canvas, note.inset(2), view.note, metrics.note_size)
        typeset.paragraph(canvas, note, lines, size, palette.GREY)
    else:
        style = style._replace(pitch=metrics.noteless_row)
    lists.scrolled(canvas, rest, view.rows, style)


def page(canvas: Canvas, area: Area, view: views.PageView) -> None:
    metrics, rest = canvas.metrics, widgets.title(canvas, area, view.title, view.number_text)
    pitch = rest.height / metrics.page_size.text_lines
    if view.cells:
        lines = canvas.rows(rest, metrics.page_size.box_lines, rest.height)
        table.labels(canvas, lines, view.cells, TextSize.LARGE)
        return
    if any(row.dice for row in view.lines):
        _with_examples(canvas, rest, view.lines, pitch)
        return
    if view.bars:
        rest, plot = rest.cut_bottom(max(pitch, 12) * len(view.lines), gap=3)
        chart.bars(canvas, plot.inset(2), view.bars)
    spare = rest.cut_top(rest.height - pitch * len(view.lines))[0]
    lines = canvas.rows(spare, len(view.dice), metrics.dice_row)
    for line, row in zip(lines, view.dice, strict=True):
        side = 12 if line.height < 18 else metrics.page_die_side if line.height > 22 else 15
        dice.small_row(canvas, line.cut_top(side + 2)[0], row, side)
        rest = rest.cut_top(line.height)[1]
    prose = ListStyle(pitch + 1, metrics.prose_size, pad=2)
    is_table = any(row.value_text for row in view.lines)
    roomy = (
        style
        for style in (TABLE_STYLES if is_table else ())
        if prose.size < style.size <= metrics.heading_size
        and rest.height >= (canvas.line_height(style.size) + 0.5) * len(view.lines)
        and lists.fit_unshortened(canvas, rest.width - 4, view.lines, prose.size, style.size)
    )
    lists.rows(canvas, rest, view.lines, next(roomy, prose))


def _with_examples(canvas: Canvas, area: Area, rows: Sequence[Row], pitch: float) -> None:
    """Lines of text, and rows of dice, which share the room that is left."""
    style = ListStyle(pitch, canvas.metrics.prose_size, pad=2)
    spare = area.height - pitch * sum(1 for row in rows if row.label)
    height = spare / sum(1 for row in rows if row.dice)
    for row in rows:
        if row.dice:
            place, area = area.cut_top(height)
            _example(canvas, place.inset(1), row, style)
        elif row.label:
            line, area = area.cut_top(pitch)
            lists.rows(canvas, line, [row], style)


def _example(canvas: Canvas, area: Area, row: Row, style: ListStyle) -> None:
    """Dice and their points: below them if there is room, so that the dice can be larger."""
    line, below = area.cut_top(min(area.height - 1, EXAMPLE_SIDES[-1] + 4))
    if below.height >= style.pitch:
        points = below.cut_top(style.pitch)[0]
    else:
        points, line = line.cut_right(canvas.width_of("=88", style.size) + 2)
    room = min(line.height - 2, line.width / len(row.dice) - (7 if row.dice[0].colour else 2))
    side = max((side for side in EXAMPLE_SIDES if side <= room), default=EXAMPLE_SIDES[0])
    dice.small_row(canvas, line, row.dice, side)
    canvas.text(points.inset(1), row.value_text, style.size, palette.TONES[row.tone], Align.RIGHT)


def message(canvas: Canvas, area: Area, view: views.MessageView) -> None:
    metrics, ink = canvas.metrics, palette.title_ink(view.tone)
    space = area.inset(6).cut_top(28)[1]
    lines, size = typeset.wrap_to_fit(canvas, space, view.text, metrics.text_size)
    height = (canvas.line_height(size) + 1) * len(lines)
    frame_area = area.middle(area.width - 4, min(area.height - 2, 44 + height))
    canvas.fill(frame_area, palette.NIGHT, 5)
    canvas.fill(frame_area, ink, 5, line=1)
    margin = max(3, (frame_area.height - height - 20) // 2)
    head, rest = frame_area.inset(4, margin).cut_top(metrics.message_head, gap=metrics.message_gap)
    canvas.text(head, view.title, metrics.headline_size, ink, Align.CENTRE)
    typeset.paragraph(canvas, rest, lines, size, palette.WHITE)


def spell(canvas: Canvas, area: Area, view: views.SpellView) -> None:
    field, rest = widgets.title(canvas, area, view.title).cut_top(34)
    field = field.inset(2, 3)
    canvas.fill(field, palette.NIGHT, 3)
    used = canvas.text(field.inset(5), view.name, TextSize.HUGE, palette.WHITE)
    canvas.fill(Area(field.x + 6 + used, field.y + 5, 2, field.height - 10), palette.AMBER)
    size, ink = canvas.metrics.spell_note_size, palette.TONES[view.tone]
    canvas.text(rest.cut_top(12)[0], view.note, size, ink, Align.CENTRE)


def selftest(canvas: Canvas, area: Area, view: views.SelfTestView) -> None:
    top, rest = area.inset(3).cut_top(2)[1].cut_top(10, gap=1)
    canvas.text(top, _("This way up"), TextSize.BODY, palette.WHITE, Align.CENTRE)
    for side in (top.cut_left(24)[0], top.cut_right(24)[0]):
        canvas.stencil(side, shapes.arrow(Arrow.UP, round(5 * canvas.scale)), palette.AMBER)
    strip, rest = rest.cut_top(14, gap=1)
    patches = strip.columns(len(TEST_PATCHES), 1)
    for patch, (name, colour) in zip(patches, TEST_PATCHES.items(), strict=True):
        canvas.fill(patch, colour)
        ink = palette.WHITE if colour == BLUE else palette.BLACK
        canvas.text(patch, _(name), TextSize.SMALL, ink, Align.CENTRE)
    note, rest = rest.cut_bottom(9)
    canvas.text(note, view.note, TextSize.SMALL, palette.AMBER, Align.CENTRE)
    head, *lines = canvas.rows(rest, len(view.switches) + 1, 12)
    headings = _("Button"), _("Presses"), _("Bounces")
    for cell, heading in zip(head.columns(3), headings, strict=True):
        canvas.text(cell, heading, TextSize.SMALL, palette.GREY, Align.CENTRE)
    for line, switch in zip(lines, view.switches, strict=True):
        _switch(canvas, line, switch)
    # One pixel, so that a panel that is offset by one loses an edge.
    canvas.fill(canvas.area, palette.WHITE, line=1 / canvas.scale)


def _switch(canvas: Canvas, line: Area, switch: SwitchReport) -> None:
    ground, ink = palette.NIGHT, palette.WHITE
    if switch.stuck:
        ground = palette.CRIMSON
    elif switch.down:
        ground, ink = palette.TONES[Tone.GOOD], palette.BLACK
    line = line.cut_bottom(1 if line.height >= 8 else 0)[1]
    canvas.fill(line, ground, 2)
    presses = _("STUCK") if switch.stuck else str(switch.presses)
    texts = switch.name, presses, str(switch.bounces)
    for cell, text in zip(line.columns(3), texts, strict=True):
        canvas.text(cell, text, TextSize.SMALL, ink, Align.CENTRE)
