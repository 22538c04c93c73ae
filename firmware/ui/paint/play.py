"""Painters for the screens of play."""

from firmware.ui.paint import palette, sprites, widgets
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas, Size
from firmware.ui.views import DiceView, Die, ResultView, ScoresView, StartView, TitleView, TurnView

DIE = 24
LIFT = 7  # a loose die floats this far above a held one


def title(canvas: Canvas, area: Area, view: TitleView) -> None:
    logo, rest = area.cut_top(52)
    canvas.stamp(logo.moved(0, 3), sprites.logo(canvas.scale))
    tagline, rest = rest.cut_top(12)
    canvas.text(tagline, view.tagline, Size.BODY, palette.GREY, Align.CENTRE)
    cells = rest.columns(len(view.dice), widgets.KEY_GAP)
    for position, (cell, die) in enumerate(zip(cells, view.dice, strict=True)):
        arch = 2 * (1 - abs(position - 2)) - 1
        widgets.die(canvas, cell.middle(22, 22).moved(0, -arch), die, position, bounce=5)


def dice(canvas: Canvas, area: Area, view: DiceView) -> None:
    rest = widgets.header(canvas, area, view.header, Size.HEAD)
    tray, rest = rest.cut_bottom(DIE + LIFT + 12)
    tip, rest = rest.cut_bottom(9, gap=1)
    offers = rest.cut_top(2)[1]
    canvas.fill(offers, palette.NIGHT, 3)
    if view.banner:
        canvas.fill(offers, palette.AMBER, 3, line=1)
        canvas.text(offers.inset(3), view.banner, Size.BIG, palette.AMBER, Align.CENTRE)
    else:
        lines = offers.inset(1).middle(offers.width - 2, 11 * len(view.offers))
        for line, offer in zip(lines.rows(len(view.offers), 11), view.offers, strict=True):
            widgets.row(canvas, line, offer)
    canvas.text(tip, view.tip, Size.SMALL, palette.GREY, Align.CENTRE)
    cells = tray.columns(len(view.dice), widgets.KEY_GAP)
    for position, (cell, die) in enumerate(zip(cells, view.dice, strict=True)):
        _die_in_tray(canvas, cell, die, position)


def _die_in_tray(canvas: Canvas, cell: Area, die: Die, position: int) -> None:
    base, above = cell.middle(DIE, cell.height).cut_bottom(2, gap=1)
    square, above = above.cut_bottom(DIE if die.held else DIE + LIFT)
    square = square.cut_top(DIE)[0]
    if die.held:
        canvas.fill(base, palette.CRIMSON)
    if die.marked:
        canvas.fill(square, palette.AMBER, line=1)
    widgets.die(canvas, square.inset(2, 2) if die.marked else square, die, position, bounce=7)
    widgets.initial(canvas, above.cut_bottom(9)[0].moved(0, -0.5), die)


def scores(canvas: Canvas, area: Area, view: ScoresView) -> None:
    rest = widgets.header(canvas, area, view.header, Size.BODY, view.notice)
    strip, rest = rest.cut_top(12, gap=1)
    widgets.small_dice(canvas, strip, view.dice)
    left, right = rest.cut_left(rest.width * 0.445 // 1, gap=3)
    canvas.fill(Area(left.right + 1, left.y + 1, 1, left.height - 1), palette.SLATE)
    for column, rows in ((left, view.upper), (right, view.lower)):
        for line, row in zip(column.rows(len(rows), 10), rows, strict=True):
            widgets.row(canvas, line.moved(0, 1), row, pad=1)


def turn(canvas: Canvas, area: Area, view: TurnView) -> None:
    rest = widgets.header(canvas, area, view.header, Size.HEAD).cut_top(2)[1]
    players = len(view.standings)
    table, news = rest.cut_bottom(players * (12 if players < 4 else 10), gap=2)
    widgets.standings(canvas, table, view.standings)
    canvas.fill(news, palette.NIGHT, 3)
    stacked = news.height >= 48 and bool(view.news.value)
    caption, line = news.middle(news.width - 8, 46 if stacked else 23).cut_top(9, gap=1)
    seat, points_ink = view.news.seat, palette.TONES[view.news.tone]
    ink = palette.GREY if seat is None else palette.SEATS[seat]
    canvas.text(caption, view.caption, Size.SMALL, ink, Align.CENTRE)
    if stacked or not view.news.value:
        name, points = line.cut_top(13, gap=3)
        canvas.text(name, view.news.label, Size.HEAD, palette.WHITE, Align.CENTRE)
        canvas.text(points, view.news.value, Size.HUGE, points_ink, Align.CENTRE)
    else:
        label, value = view.news.label, view.news.value
        widgets.pair(canvas, line, label, value, Size.HEAD, palette.WHITE, points_ink)


def result(canvas: Canvas, area: Area, view: ResultView) -> None:
    players = len(view.standings)
    table, rest = area.cut_bottom(players * (12 if players < 4 else 10), gap=1)
    widgets.standings(canvas, table, view.standings)
    caption, rest = rest.cut_bottom(9 if players > 3 else 12)
    canvas.text(caption, view.caption, Size.SMALL, palette.GREY, Align.CENTRE)
    headline, rest = rest.cut_bottom(15)
    canvas.text(headline, view.headline, Size.BIG, palette.AMBER, Align.CENTRE)
    canvas.stamp(rest, sprites.trophy(canvas.scale * min(1.4, (rest.height - 2) / 26)))


def start(canvas: Canvas, area: Area, view: StartView) -> None:
    note, rest = widgets.title(canvas, area, view.title).cut_bottom(10)
    canvas.text(note, view.note, Size.BODY, palette.WHITE, Align.CENTRE)
    roomy = len(view.rows) <= 3
    for line, row in zip(rest.rows(len(view.rows), 32), view.rows, strict=True):
        colour = palette.SEATS[row.seat or 0]
        if row.selected:
            canvas.fill(
                line.inset(0, line.height // 25), palette.blend(colour, palette.BLACK, 0.76), 2
            )
        if roomy:
            words, cup = line.middle(line.width - 4, 23).cut_top(10, gap=1)
            widgets.pair(canvas, words, row.label, row.value, Size.BODY, colour)
            cup = cup.middle(78, 12)
        else:
            total, words = line.inset(1).cut_right(11, gap=2)
            cup, words = words.cut_right(64, gap=1)
            canvas.text(words, row.label, Size.SMALL, colour)
            canvas.text(total, row.value, Size.BODY, palette.WHITE, Align.RIGHT)
        for position, (cell, die) in enumerate(zip(cup.columns(5, 1), row.dice, strict=True)):
            widgets.die(canvas, cell.middle(12, 12), die, position)
