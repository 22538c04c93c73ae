"""Painters for the screens of play."""

from firmware.ui import views
from firmware.ui.paint import artwork, lists, table
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import HOLD_BUTTONS, Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.mono import dice, widgets
from firmware.ui.paint.mono.frame import LINE, tag
from firmware.ui.paint.palette import BLACK, WHITE
from firmware.ui.views import Die, Row, variants

LOGO_SCALE = 0.86


def title(canvas: Canvas, area: Area, view: views.TitleView) -> None:
    tagline, logo = area.cut_bottom(canvas.metrics.below_logo)
    letters = artwork.silhouette(artwork.logo(LOGO_SCALE, with_dice=False))
    logo = logo.moved(0, 1).middle(*letters.size)
    canvas.stencil(logo, letters, WHITE)
    for face, x, _ in artwork.LOGO_DICE:
        dice.die(canvas, Area(logo.x + int(x * LOGO_SCALE) - 7, logo.y + 11, 15, 15), Die(face))
    widgets.centred(canvas, tagline, view.tagline)


def dice_screen(canvas: Canvas, area: Area, view: views.DiceView) -> None:
    first, second, tip = canvas.rows(area, 3, LINE)
    has_choice = bool(view.offers) and view.offers[0].selected  # a hint, or the computer's box
    explained = has_choice and view.coached
    if explained:  # the hint takes the name's place, so that its reason can follow
        _choice(canvas, first, *view.offers[:2])
    else:
        _player_and_offer(canvas, first, view)
    widgets.progress(canvas, second, view.header)
    if has_choice and not explained:
        _choice(canvas, tip, *view.offers[:2])
    else:
        widgets.centred(canvas, tip, view.tip)
    for position, cell in enumerate(area.cut_top(3 * LINE)[1].columns(len(view.dice))):
        _die_in_tray(canvas, cell, view.dice[position], position)
        canvas.targets.append((cell, HOLD_BUTTONS[position]))


def _choice(canvas: Canvas, line: Area, best: Row, second: Row | None = None) -> None:
    if second is None:
        tag(canvas, line.inset(8), best.one_line)
    else:
        left, right = line.cut_left(56, gap=2)
        tag(canvas, left, best.label)
        canvas.text(right, second.one_line, TextSize.SMALL, WHITE, Align.RIGHT)


def _player_and_offer(canvas: Canvas, line: Area, view: views.DiceView) -> None:
    head = view.header
    if view.banner:
        name, rest = line.cut_left(canvas.width_of(head.name, TextSize.SMALL), gap=4)
        canvas.text(name, head.name, TextSize.SMALL, WHITE)
        tag(canvas, rest, view.banner)
        return
    used = canvas.text(line, f"{head.name}  {head.total}", TextSize.SMALL, WHITE)
    rest = line.cut_left(used, gap=6)[1]
    offers = view.offers[0].one_line if view.offers and not view.offers[0].selected else ()
    if fitting := [text for text in offers if canvas.width_of(text, TextSize.SMALL) <= rest.width]:
        canvas.text(rest, fitting[0], TextSize.SMALL, WHITE, Align.RIGHT)
        canvas.targets.append((rest, view.offers[0]))


def _die_in_tray(canvas: Canvas, cell: Area, die: Die, position: int) -> None:
    """A die over its button: down on the key when held, in a box when marked."""
    if die.marked:
        outline, letter = cell.middle(24 if die.colour else 19, 19).cut_left(19, gap=1)
        canvas.fill(outline, WHITE, line=1)
        dice.die(canvas, outline.inset(2, 2), die)
        dice.initial(canvas, letter, die)
    else:
        place = cell.cut_top(17)[0].moved(0, 4 if die.held else 1)
        dice.lettered(canvas, place, die, position, bounce=3)


def scores(canvas: Canvas, area: Area, view: views.ScoresView) -> None:
    head = view.header
    left, right = area.cut_left(64, gap=2)
    first, second, third = canvas.rows(left.cut_right(3)[1], 3, LINE)
    canvas.text(first, (f"{head.name}  {head.total}", head.name), TextSize.SMALL, WHITE)
    canvas.text(second, head.progress.turn, TextSize.SMALL, WHITE)
    widgets.pair(canvas, third, head.progress.throw, head.progress.bonus_rolls)
    for cell, die in zip(left.cut_top(25)[1].columns(len(view.dice), 1), view.dice, strict=True):
        square, letter = cell.cut_top(12, gap=1)
        dice.die(canvas, square, die)
        dice.initial(canvas, letter, die)
    if view.bonus and not view.dice[0].colour:  # in view wherever the list has scrolled to
        canvas.text(left.cut_bottom(7)[0], view.bonus.one_line, TextSize.SMALL, WHITE)
    lists.scrolled(canvas, right, [row.ticked() for row in view.rows], canvas.metrics.box_style)
    if view.notice:
        strips = area.cut_top(LINE)[0], area.cut_bottom(LINE)[0]
        tag(canvas, lists.clear_for_notice(canvas, *strips), view.notice)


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
