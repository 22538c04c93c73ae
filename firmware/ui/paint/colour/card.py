"""The card with the dice, on a colour panel."""

from collections.abc import Callable

from firmware.ui.paint import lists, palette, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.colour import dice, widgets
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.metrics import ListStyle
from firmware.ui.views import CARD_LINES, BoxState, DiceView, Row, Tone, TurnProgress

NAME_LINE = 8
TALLEST_ROW = 11
OPEN_BOX = (22, 32, 68)
BANNER_RAYS = (128, 0, 32)  # darker than the banner, so that white stays readable on them


def dice_screen(canvas: Canvas, area: Area, view: DiceView) -> None:
    _over_the_dice(canvas, area, view, _header_and_card)


def _over_the_dice(
    canvas: Canvas, area: Area, view: DiceView, painter: Callable[..., None]
) -> None:
    """The dice, and the rest as one tile that is not told of them, so a hold finds it cached."""
    down_to_the_keys = area.cut_bottom(-1)[1]
    tray, top = down_to_the_keys.cut_bottom(canvas.metrics.tray_height, gap=0.5)
    canvas.cached(top, painter, view._replace(dice=()), view.header.progress)
    dice.tray(canvas, tray, view.dice, clickable=view.holding)


def _header_and_card(canvas: Canvas, area: Area, view: DiceView, words: TurnProgress) -> None:
    head, card = area.cut_top(canvas.metrics.card_head)
    if view.note:  # it takes the header's place, so that it hides no box
        _note(canvas, head, view)
    elif view.grand:
        _banner(canvas, head.cut_bottom(1)[1], view, TextSize.HEAD)
    else:
        name, progress = head.cut_top(NAME_LINE)
        if view.banner:
            _banner(canvas, name, view, canvas.metrics.card_size)
        else:
            widgets.player(canvas, name, view.header, canvas.metrics.card_size)
        _progress(canvas, progress.inset(2), view, words)
    _card(canvas, card, view)


def _progress(canvas: Canvas, line: Area, view: DiceView, words: TurnProgress) -> None:
    """The turn and the throw, with the tip between them. The turn gives way to it."""
    size = TextSize.SMALL
    line = line.cut_right(canvas.text(line, words.throw, size, palette.WHITE, Align.RIGHT), 4)[1]
    middle = view.tip or words.bonus_rolls
    ink = palette.AMBER if view.tip else palette.TONES[Tone.BONUS]
    rest = line.cut_left(canvas.width_of(words.turn, size), gap=4)[1]
    if fitting := typeset.fitting(canvas, middle, size, rest.width):
        canvas.text(line, words.turn, size, palette.GREY)
        canvas.text(rest, fitting[0], size, ink, Align.CENTRE)
    else:
        canvas.text(line, middle, size, ink)


def _card(canvas: Canvas, area: Area, view: DiceView) -> None:
    """Each box in its place."""
    metrics = canvas.metrics
    size = metrics.card_size if max(map(len, view.columns)) < CARD_LINES else metrics.long_card_size
    style = ListStyle(TALLEST_ROW, size, TextSize.TINY, metrics.box_pad)
    for column, rows in zip(area.columns(2, gap=2), view.columns, strict=True):
        places = canvas.rows(column, max(1, *map(len, view.columns)), TALLEST_ROW)
        for place, row in zip(places, view.on_panel(rows), strict=False):
            if row.box is BoxState.OPEN:
                canvas.fill(place, OPEN_BOX)
            lists.rows(canvas, place, [row], style)


def _note(canvas: Canvas, area: Area, view: DiceView) -> None:
    ink = palette.title_ink(view.tone)
    canvas.fill(area, palette.wash(ink), 2)
    typeset.passage(canvas, area.inset(1), view.note, canvas.metrics.advice_size, ink)


def _banner(canvas: Canvas, area: Area, view: DiceView, size: TextSize) -> None:
    if view.grand:
        canvas.fill(area, palette.CRIMSON, 3)
        widgets.rays(canvas, area, BANNER_RAYS)
    else:
        canvas.fill(area, palette.TONES[Tone.GOOD], 2)
    ink, least = palette.WHITE if view.grand else palette.BLACK, canvas.metrics.essential_least
    canvas.text(area.inset(2), view.banner, size, ink, Align.CENTRE, least)


def large_dice_screen(canvas: Canvas, area: Area, view: DiceView) -> None:
    """Large print has no room for the card: it shows the best offer, or a list that scrolls."""
    if view.choosing:
        _large_list(canvas, area, view)
    else:
        _over_the_dice(canvas, area, view, _large_offer)


def _large_offer(canvas: Canvas, area: Area, view: DiceView, words: TurnProgress) -> None:
    metrics = canvas.metrics
    name, rest = area.cut_top(metrics.player_height)
    widgets.player(canvas, name, view.header, TextSize.LARGE)
    if view.note:
        _note(canvas, rest.cut_bottom(1)[1], view)
        return
    standing, rest = rest.cut_top(metrics.progress_height)
    _large_standing(canvas, standing, view, words)
    offer, rest = rest.cut_top(metrics.box_row, gap=-1)
    if view.banner and not (view.offers and view.offers[0].selected):
        _banner(canvas, offer, view, TextSize.LARGE)
    else:
        canvas.fill(offer, OPEN_BOX, 3)
        lists.rows(canvas, offer, view.offers[:1], metrics.box_style)
    typeset.passage(canvas, rest.inset(1), view.still_open, TextSize.BODY, palette.WHITE)


def _large_list(canvas: Canvas, area: Area, view: DiceView) -> None:
    style = canvas.metrics.box_style
    name, rest = area.cut_top(canvas.metrics.player_height)
    widgets.player(canvas, name, view.header, TextSize.LARGE)
    strip, rest = rest.cut_top(14, gap=1)
    dice.small_row(canvas, strip, [die._replace(held=False) for die in view.dice], 14)
    rest, foot = rest.cut_top(style.pitch * (1 if view.note else 3), gap=1)
    boxes = [row.ticked() for row in view.on_panel(view.rows) if row.box]
    lists.scrolled(canvas, rest, boxes, style)
    if view.note:
        _note(canvas, foot, view)
    else:
        _large_standing(canvas, foot, view, view.header.progress)


def _large_standing(canvas: Canvas, line: Area, view: DiceView, words: TurnProgress) -> None:
    """The throw, and the tip or else how the bonus stands."""
    line, size = line.inset(2), TextSize.BODY
    line = line.cut_right(canvas.text(line, words.throw, size, palette.WHITE, Align.RIGHT), 4)[1]
    bonus = view.bonus or Row(words.turn, tone=Tone.QUIET)
    if view.tip:
        canvas.text(line, view.tip, size, palette.AMBER)
    elif words.bonus_rolls:
        ink = palette.TONES[Tone.BONUS]
        typeset.pair(canvas, line, words.turn, words.bonus_rolls, size, palette.GREY, ink)
    else:
        canvas.text(line, bonus.one_line, size, palette.TONES[bonus.tone])
