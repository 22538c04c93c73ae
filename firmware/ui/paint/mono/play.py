"""Painters for the screens of play."""

from firmware.ui import views
from firmware.ui.paint import artwork, lists, table
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.mono import dice, widgets
from firmware.ui.paint.mono.frame import LINE, tag
from firmware.ui.paint.palette import BLACK, WHITE
from firmware.ui.views import Die, Row, variants

LOGO_SCALE = 0.86


def title(canvas: Canvas, area: Area, view: views.TitleView) -> None:
    if view.offer:  # which leaves no room for the logo
        for line, text in zip(canvas.rows(area, 3, area.height), view.offer, strict=True):
            canvas.text(line, text, TextSize.BODY, WHITE, Align.CENTRE)
        return
    tagline, logo = area.cut_bottom(canvas.metrics.below_logo)
    letters = artwork.silhouette(artwork.logo(LOGO_SCALE, with_dice=False))
    logo = logo.moved(0, 1).middle(*letters.size)
    canvas.stencil(logo, letters, WHITE)
    for face, x, _ in artwork.LOGO_DICE:
        dice.die(canvas, Area(logo.x + int(x * LOGO_SCALE) - 7, logo.y + 11, 15, 15), Die(face))
    widgets.centred(canvas, tagline, view.tagline)


def turn(canvas: Canvas, area: Area, view: views.TurnView) -> None:
    first, second = canvas.rows(area, 2, LINE)
    widgets.pair(canvas, first, view.header.name, str(view.header.total))
    widgets.progress(canvas, second, view.header)
    totals, card = area.cut_top(2 * LINE + 1)[1].cut_bottom(LINE)
    canvas.fill(card, WHITE, 2)
    caption, headline = card.inset(2).cut_top(LINE)
    canvas.text(caption, view.caption, TextSize.SMALL, BLACK, Align.CENTRE)
    canvas.text(headline.cut_top(1)[1], view.headline.one_line, TextSize.HEAD, BLACK, Align.CENTRE)
    cells = totals.cut_top(1)[1].columns(max(1, len(view.others)), gap=3)
    for cell, row in zip(cells, view.others, strict=False):
        texts = [f"{name} {row.value_text}" for name in variants(row.label)]
        if canvas.width_of(texts[-1], TextSize.TINY) > cell.width:
            texts.append(row.value_text)
        widgets.centred(canvas, cell, tuple(texts))


def result(canvas: Canvas, area: Area, view: views.ResultView) -> None:
    players = view.standings
    headline, rest = area.cut_top(12)
    big_trophy = view.trophy and len(players) <= 3
    widgets.headline(canvas, headline, view.headline, view.trophy and not big_trophy)
    caption, rest = rest.cut_bottom(LINE)
    widgets.centred(canvas, caption, view.caption)
    if big_trophy:
        cup, rest = rest.cut_left(30, gap=2)
        canvas.stencil(cup, artwork.silhouette(artwork.trophy(0.85)), WHITE)
    lines = min(3, len(players))
    totals = rest.middle(rest.width, min(rest.height, widgets.ROW * lines))
    lists.standings(canvas, totals, players, lines, TextSize.SMALL)


def start(canvas: Canvas, area: Area, view: views.StartView) -> None:
    note, rest = area.cut_bottom(LINE)
    widgets.centred(canvas, note, view.note)
    if len(view.rows) > 2:
        for column, row in zip(rest.columns(len(view.rows)), view.rows, strict=True):
            _throw_in_column(canvas, column, row)
        return
    lines = canvas.rows(widgets.title(canvas, rest, view.title), len(view.rows), 14)
    for line, row in zip(lines, view.rows, strict=True):
        total, rest = line.cut_top(12)[0].cut_right(15, gap=1)
        throw, name = rest.cut_right(65, gap=1)
        canvas.text(name, row.label, TextSize.SMALL, WHITE)
        _sum(canvas, total, row)
        dice.plain_row(canvas, throw, row.dice)


def _throw_in_column(canvas: Canvas, column: Area, row: Row) -> None:
    name, rest = column.cut_top(LINE, gap=1)
    widgets.centred(canvas, name.inset(1), row.label)
    for throw in (row.dice[:3], row.dice[3:]):
        line, rest = rest.cut_top(7, gap=1)
        dice.plain_row(canvas, line.middle(8 * len(throw), 7), throw)
    _sum(canvas, rest.middle(17, 11), row)


def _sum(canvas: Canvas, area: Area, row: Row) -> None:
    if row.selected:
        tag(canvas, area, row.value_text, TextSize.BODY)
    else:
        canvas.text(area, row.value_text, TextSize.BODY, WHITE, Align.CENTRE)


def grid(canvas: Canvas, area: Area, view: views.GridView) -> None:
    """A match has a line for each seat's total and, if there is room, one below for its games."""
    if not view.banner:
        table.paint(canvas, area, view)
        return
    banner, rest = area.cut_top(11, gap=1)
    widgets.headline(canvas, banner, view.banner, view.trophy)
    players = view.standings()
    if len(players) > canvas.metrics.page_size.match_seats:
        lists.standings(canvas, rest, view.ranking(), 3, TextSize.BODY)
        return
    for seat, block in enumerate(canvas.rows(rest, len(players), 2 * LINE + 2)):
        name, games = block.cut_top(LINE, gap=1)
        lists.standings(canvas, name, [players[seat]], 1, TextSize.SMALL)
        table.games_of(canvas, games, view, seat, TextSize.SMALL)
