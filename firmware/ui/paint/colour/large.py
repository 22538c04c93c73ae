"""The screens of play that large print lays out differently, on a colour panel."""

from firmware.ui import views
from firmware.ui.paint import lists, palette, table, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.colour import dice, widgets
from firmware.ui.paint.fonts.typeface import TextSize

ROW = 18


def turn(canvas: Canvas, area: Area, view: views.TurnView) -> None:
    card = widgets.header(canvas, area, view.header, view.header.progress).cut_top(1)[1]
    headline = view.headline
    if lines := min(2, len(view.others)):
        totals, card = card.cut_bottom(ROW * lines, gap=1)
        lists.standings(canvas, totals, view.others, lines, TextSize.LARGE)
    canvas.fill(card, palette.NIGHT, 3)
    stacked = card.height >= 48 and bool(headline.value_text)
    caption, rest = card.middle(card.width - 4, 48 if stacked else 30).cut_top(12)
    widgets.caption(canvas, caption, view.caption, palette.seat_ink(headline))
    if headline.value_text and not stacked:
        style = canvas.metrics.box_style._replace(pitch=ROW)
        lists.rows(canvas, rest, [headline._replace(seat=None)], style)
        return
    name, points = rest.cut_top(ROW - 1)
    typeset.large(canvas, name, headline.label, palette.WHITE)
    ink = palette.TONES[headline.tone]
    canvas.text(points, headline.values_text, TextSize.HUGE, ink, Align.CENTRE, TextSize.LARGE)


def result(canvas: Canvas, area: Area, view: views.ResultView) -> None:
    lines = min(3, len(view.standings))
    totals, rest = area.cut_bottom(ROW * lines)
    lists.standings(canvas, totals, view.standings, lines, TextSize.LARGE)
    caption, rest = rest.cut_bottom(13)
    widgets.caption(canvas, caption, view.caption)
    widgets.headline(canvas, rest, view.headline, view.trophy, TextSize.LARGE, view.starburst)


def start(canvas: Canvas, area: Area, view: views.StartView) -> None:
    note, rest = area.cut_bottom(ROW)
    typeset.large(canvas, note, view.note, palette.AMBER)
    if len(view.rows) > 2:
        totals, throw = rest.cut_top(3 * ROW)
        lists.standings(canvas, totals, view.rows, 3, TextSize.LARGE)
        # There is room for one throw: the leader's, or else the latest.
        thrown = [row for row in view.rows if row.dice[0].face] or view.rows
        shown = next((row for row in thrown if row.selected), thrown[-1])
        dice.plain_row(canvas, throw.inset(8), shown.dice, 17)
        return
    for line, row in zip(canvas.rows(rest, len(view.rows), 38), view.rows, strict=True):
        card, ink = line.cut_bottom(1)[1], palette.seat_ink(row)
        canvas.fill(card, palette.wash(ink) if row.selected else palette.NIGHT, 3)
        name, throw = card.cut_top(ROW)
        lists.standings(canvas, name, [row], 1, TextSize.LARGE)
        dice.plain_row(canvas, throw.inset(8), row.dice, 17)


def grid(canvas: Canvas, area: Area, view: views.GridView) -> None:
    if not view.banner:
        table.paint(canvas, area, view)
        return
    players, with_games = view.standings(), len(view.names) <= canvas.metrics.page_size.match_seats
    lines = len(players) if len(players) < 5 else 3
    rest, top = area.cut_bottom((ROW + 16 if with_games else ROW) * lines)
    widgets.headline(canvas, top, view.banner, view.trophy, TextSize.LARGE)
    if not with_games:
        lists.standings(canvas, rest, view.ranking(), lines, TextSize.LARGE)
        return
    for seat, block in enumerate(canvas.rows(rest, lines, rest.height)):
        name, games = block.cut_top(ROW)
        lists.standings(canvas, name, [players[seat]], 1, TextSize.LARGE)
        table.games_of(canvas, games, view, seat, TextSize.ROOMY)
