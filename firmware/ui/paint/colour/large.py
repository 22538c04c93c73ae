"""The screens of play in large print, on a colour panel."""

from collections.abc import Sequence

from firmware.ui.paint import lists, palette, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.colour import dice, grid, play, widgets
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.lists import ListStyle
from firmware.ui.views import (
    DiceView,
    GridView,
    Header,
    ResultView,
    Row,
    ScoresView,
    StartView,
    TextVariants,
    Tone,
    TurnView,
)

ROW = 18
SMALL_LINE = 10
TIP = 11
BOXES = ListStyle(ROW, TextSize.LARGE, TextSize.LARGE, pad=2)
MATCH_SEATS = 2


def dice_screen(canvas: Canvas, area: Area, view: DiceView) -> None:
    tray, top = area.cut_bottom(dice.tray_height(23))
    canvas.cached(
        top, _above_the_tray, view.header, view.banner, view.offers[:1], view.tip, view.coached
    )
    dice.tray(canvas, tray, view.dice)


def _above_the_tray(
    canvas: Canvas,
    area: Area,
    head: Header,
    banner: TextVariants,
    offers: Sequence[Row],
    tip: TextVariants,
    coached: bool,
) -> None:
    line, card = _header(canvas, area, head).cut_bottom(TIP)
    if banner:
        widgets.banner(canvas, card, banner, TextSize.LARGE)
    else:
        canvas.fill(card, palette.NIGHT, 3)
        lists.rows(canvas, card, offers, BOXES._replace(pitch=card.height))
    widgets.tip(canvas, line, tip, coached, TextSize.ROOMY)


def _player(canvas: Canvas, area: Area, head: Header) -> Area:
    line, rest = area.cut_top(ROW - 1)
    widgets.player(canvas, line, head, TextSize.LARGE, least=TextSize.LARGE)
    return rest


def _header(canvas: Canvas, area: Area, head: Header) -> Area:
    line, rest = _player(canvas, area, head).cut_top(SMALL_LINE)
    widgets.progress(canvas, line, head)
    return rest


def scores(canvas: Canvas, area: Area, view: ScoresView) -> None:
    strip, rest = _player(canvas, area, view.header).cut_top(14, gap=1)
    if view.notice:
        widgets.notice(canvas, strip, view.notice, view.tone, TextSize.ROOMY)
    else:
        dice.small_row(canvas, strip, view.dice, 14)
    rest, foot = rest.cut_top(3 * (ROW - 1), gap=1)
    every = view.upper + view.lower
    lists.scrolled(
        canvas, rest, [lists.ticked(row) for row in every if row.box], BOXES._replace(pitch=ROW - 1)
    )
    # The bonus stays in view below the list, wherever the cursor is.
    throw, ink = view.header.throw_text, palette.GREY
    used = canvas.text(foot.inset(2), throw, TextSize.BODY, ink, Align.RIGHT)
    foot = foot.inset(2).cut_right(used, gap=4)[1]
    if bonus := view.bonus:
        canvas.text(foot, bonus.one_line, TextSize.BODY, palette.TONES[bonus.tone])


def turn(canvas: Canvas, area: Area, view: TurnView) -> None:
    card, headline = _header(canvas, area, view.header).cut_top(1)[1], view.headline
    # The header already has the total of the seat whose turn it is.
    if others := [row for row in view.standings if row.seat != view.header.seat]:
        lines = min(2, len(others))
        table, card = card.cut_bottom(ROW * lines, gap=1)
        lists.standings(canvas, table, others, lines, TextSize.LARGE)
    canvas.fill(card, palette.NIGHT, 3)
    stacked = card.height >= 48 and bool(headline.value_text)
    caption, rest = card.middle(card.width - 4, 48 if stacked else 30).cut_top(12)
    ink = palette.GREY if headline.seat is None else palette.SEATS[headline.seat]
    canvas.text(caption, view.caption, TextSize.ROOMY, ink, Align.CENTRE)
    if headline.value_text and not stacked:
        lists.rows(canvas, rest, [headline._replace(seat=None)], BOXES)
        return
    name, points = rest.cut_top(ROW - 1)
    typeset.large(canvas, name, headline.label, palette.WHITE)
    ink = palette.TONES[headline.tone]
    canvas.text(points, headline.values_text, TextSize.HUGE, ink, Align.CENTRE, TextSize.LARGE)


def result(canvas: Canvas, area: Area, view: ResultView) -> None:
    lines = min(3, len(view.standings))
    table, rest = area.cut_bottom(ROW * lines)
    lists.standings(canvas, table, view.standings, lines, TextSize.LARGE)
    caption, rest = rest.cut_bottom(13)
    canvas.text(caption, view.caption, TextSize.ROOMY, palette.GREY, Align.CENTRE)
    play.headline(canvas, rest, view.headline, view.trophy, TextSize.LARGE)


def start(canvas: Canvas, area: Area, view: StartView) -> None:
    note, rest = area.cut_bottom(ROW)
    typeset.large(canvas, note, view.note, palette.AMBER)
    if len(view.rows) > 2:  # there is room for one throw, so show the leader's
        thrown = [row for row in view.rows if row.dice[0].face] or view.rows
        leader = next((row for row in thrown if row.selected), thrown[-1])
        table, cup = rest.cut_top(3 * ROW)
        lists.standings(canvas, table, view.rows, 3, TextSize.LARGE)
        dice.plain_row(canvas, cup.inset(8), leader.dice, 17)
        return
    for line, row in zip(canvas.rows(rest, len(view.rows), 38), view.rows, strict=True):
        card, colour = line.cut_bottom(1)[1], palette.SEATS[row.seat or 0]
        canvas.fill(card, palette.wash(colour) if row.selected else palette.NIGHT, 3)
        name, cup = card.cut_top(ROW)
        lists.standings(canvas, name, [row], 1, TextSize.LARGE)
        dice.plain_row(canvas, cup.inset(8), row.dice, 17)


def table(canvas: Canvas, area: Area, view: GridView) -> None:
    if not view.banner:
        grid.grid(canvas, area, view)
        return
    players, with_games = view.standings(), len(view.names) <= MATCH_SEATS
    lines = len(players) if len(players) < 5 else 3
    rest, top = area.cut_bottom((ROW + 16 * with_games) * lines)
    play.headline(canvas, top, view.banner, view.trophy, TextSize.LARGE)
    if not with_games:
        lists.standings(canvas, rest, view.ranking(), lines, TextSize.LARGE)
        return
    for seat, block in enumerate(canvas.rows(rest, lines, rest.height)):
        name, games = block.cut_top(ROW)
        lists.standings(canvas, name, [players[seat]], 1, TextSize.LARGE)
        ink = palette.TONES[Tone.QUIET]
        for cell, game in zip(games.columns(len(view.rows), 4), view.rows, strict=True):
            canvas.text(cell, game.texts[seat], TextSize.ROOMY, ink, Align.CENTRE)
