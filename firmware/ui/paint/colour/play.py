"""Painters for the screens of play."""

from collections.abc import Sequence

from firmware.ui import views
from firmware.ui.paint import artwork, palette, table, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.colour import dice, widgets
from firmware.ui.paint.fonts.typeface import TextSize

TITLE_GLOW = (56, 80, 176)


def title(canvas: Canvas, area: Area, view: views.TitleView) -> None:
    widgets.rays(canvas, area.cut_top(62)[0], TITLE_GLOW)
    logo, rest = area.cut_top(area.height - canvas.metrics.below_logo)
    canvas.stamp(logo.moved(0, 6), artwork.logo(canvas.scale * canvas.metrics.logo_scale))
    if view.offer:
        _offer(canvas, rest.inset(2).cut_top(2)[1].cut_bottom(1)[1], view.offer)
        return
    tagline, rest = rest.cut_top(12)
    canvas.text(tagline, view.tagline, TextSize.ROOMY, palette.GREY, Align.CENTRE)
    side = canvas.metrics.title_die_side
    cells = rest.inset(1).columns(len(view.dice))
    for position, (cell, die) in enumerate(zip(cells, view.dice, strict=True)):
        sag = (position - 2) ** 2 * 0.9 - 2
        dice.die(canvas, cell.middle(side, side).moved(0, -sag), die, position, bounce=3)


def _offer(canvas: Canvas, card: Area, lines: Sequence[views.TextVariants]) -> None:
    canvas.fill(card, palette.NIGHT, 3)
    inks, size = (palette.AMBER, palette.WHITE, palette.GREY), canvas.metrics.note_size
    for line, text, ink in zip(canvas.rows(card.inset(2, 2), 3, 14), lines, inks, strict=True):
        canvas.text(line, text, size, ink, Align.CENTRE, size)


def turn(canvas: Canvas, area: Area, view: views.TurnView) -> None:
    rest = widgets.header(canvas, area, view.header, view.header.progress)
    card = widgets.standings(canvas, rest, view.standings)
    last, tall = view.headline, card.height >= 48
    canvas.fill(card, palette.NIGHT, 3)
    if not last.value_text:
        widgets.rays(canvas, card, widgets.GLOW)
    height = 47 if tall and last.value_text else 28 if card.height >= 32 else 23
    caption, rest = card.middle(card.width - 8, height).cut_top(9, gap=1)
    widgets.caption(canvas, caption, view.caption, palette.seat_ink(last))
    points_ink = palette.TONES[last.tone]
    if not last.value_text:
        canvas.text(rest, last.label, TextSize.BIG, palette.WHITE, Align.CENTRE)
    elif tall:
        name, points = rest.cut_top(14, gap=canvas.metrics.last_score_gap)
        canvas.text(name, last.label, TextSize.HEAD, palette.WHITE, Align.CENTRE)
        canvas.text(points, last.value_text, TextSize.HUGE, points_ink, Align.CENTRE)
    else:
        label, value = last.label, last.value_text
        typeset.pair(canvas, rest, label, value, TextSize.HEAD, palette.WHITE, points_ink)


def result(canvas: Canvas, area: Area, view: views.ResultView) -> None:
    top = widgets.standings(canvas, area, view.standings)
    caption, rest = top.cut_bottom(8)
    size = canvas.metrics.headline_size
    widgets.headline(canvas, rest, view.headline, view.trophy, size, view.starburst)
    widgets.caption(canvas, caption, view.caption)


def start(canvas: Canvas, area: Area, view: views.StartView) -> None:
    note, rest = widgets.title(canvas, area, view.title).cut_bottom(11)
    canvas.text(note, view.note, TextSize.BODY, palette.WHITE, Align.CENTRE)
    roomy, side = len(view.rows) <= 3, 17 if len(view.rows) <= 2 else 12
    for line, row in zip(canvas.rows(rest, len(view.rows), 37), view.rows, strict=True):
        ink, card = palette.seat_ink(row), line.cut_bottom(line.height // 24)[1]
        if row.selected or roomy:
            canvas.fill(card, palette.wash(ink) if row.selected else palette.NIGHT, 3)
        if roomy:
            name, throw = card.middle(card.width - 6, side + 11).cut_top(10, gap=1)
            label, value = row.label, row.value_text
            typeset.pair(canvas, name, label, value, TextSize.ROOMY, ink, palette.WHITE)
            throw = throw.middle(5 * (side + 4), side)
        else:
            total, name = card.inset(canvas.metrics.start_pad).cut_right(11, gap=2)
            throw, name = name.cut_right(65)
            canvas.text(name, row.label, canvas.metrics.start_name_size, ink)
            canvas.text(total, row.value_text, TextSize.BODY, palette.WHITE, Align.RIGHT)
        dice.plain_row(canvas, throw, row.dice, side)


def grid(canvas: Canvas, area: Area, view: views.GridView) -> None:
    if view.banner:
        banner, area = area.cut_top(15, gap=1)
        widgets.headline(canvas, banner, view.banner, view.trophy, TextSize.HEAD)
    table.paint(canvas, area, view)
