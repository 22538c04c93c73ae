"""Painters for the screens of play."""

from collections.abc import Sequence
from functools import cache

from firmware.ui.paging import focus_of
from firmware.ui.paint import artwork, lists, palette, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.colour import dice, widgets
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.lists import ListStyle
from firmware.ui.views import (
    DiceView,
    Header,
    ResultView,
    Row,
    ScoresView,
    StartView,
    TextVariants,
    TitleView,
    TurnView,
)

GLOW = (36, 52, 128)
TITLE_GLOW = (56, 80, 176)
GOLDEN_GLOW = (168, 104, 0)


def title(canvas: Canvas, area: Area, view: TitleView) -> None:
    widgets.rays(canvas, area.cut_top(62)[0], TITLE_GLOW)
    logo, rest = area.cut_top(area.height - 47 + 2 * canvas.large_print)
    canvas.stamp(logo.moved(0, 6), artwork.logo(canvas.scale * (1.12 if canvas.wide else 1)))
    tagline, rest = rest.cut_top(12)
    canvas.text(tagline, view.tagline, TextSize.ROOMY, palette.GREY, Align.CENTRE)
    side = 26 if canvas.wide else 22
    cells = rest.inset(1).columns(len(view.dice))
    for position, (cell, die) in enumerate(zip(cells, view.dice, strict=True)):
        sag = (position - 2) ** 2 * 0.9 - 2
        dice.die(canvas, cell.middle(side, side).moved(0, -sag), die, position, bounce=3)


def dice_screen(canvas: Canvas, area: Area, view: DiceView) -> None:
    top, tray = _dice_layout(area, canvas.wide)
    canvas.cached(
        top, _above_the_tray, view.header, view.banner, view.offers, view.tip, view.coached
    )
    dice.tray(canvas, tray, view.dice)


@cache
def _dice_layout(area: Area, wide: bool) -> tuple[Area, Area]:
    tray, top = area.cut_bottom(dice.tray_height(30 if wide else 24), gap=1)
    return top, tray


def _above_the_tray(
    canvas: Canvas,
    area: Area,
    head: Header,
    banner: TextVariants,
    offers: Sequence[Row],
    tip: TextVariants,
    coached: bool,
) -> None:
    line, card = widgets.header(canvas, area, head).cut_bottom(9, gap=2)
    if banner:
        widgets.banner(canvas, card, banner, TextSize.LEAST)
    else:
        _offers(canvas, card, offers)
    widgets.tip(canvas, line, tip, coached, TextSize.BODY if canvas.dense else TextSize.SMALL)


def _offers(canvas: Canvas, area: Area, offers: Sequence[Row]) -> None:
    style = ListStyle(11, TextSize.ROOMY, TextSize.SMALL)
    if canvas.wide and offers:
        for cell, offer in zip(area.columns(len(offers), 3), offers, strict=True):
            canvas.fill(cell, palette.NIGHT, 3)
            lists.rows(canvas, cell, [offer], style._replace(pitch=cell.height, pad=4))
    else:
        canvas.fill(area, palette.NIGHT, 3)
        lists.rows(canvas, area.middle(area.width - 2, 11 * len(offers)), offers, style)


def scores(canvas: Canvas, area: Area, view: ScoresView) -> None:
    first, rest = area.cut_top(10)
    if view.notice:
        widgets.notice(canvas, first, view.notice, view.tone, TextSize.BODY)
    else:
        widgets.player(canvas, first, view.header, TextSize.ROOMY)
    second, rest = rest.cut_top(8, gap=1)
    widgets.progress(canvas, second, view.header)
    strip, rest = rest.cut_top(12, gap=1)
    dice.small_row(canvas, strip, view.dice, 12)
    size, pad = (TextSize.ROOMY, 3) if canvas.wide else (TextSize.BODY, 1 + canvas.dense)
    style = ListStyle(10, size, TextSize.SMALL, pad)
    if not (view.upper and view.lower):
        lists.scrolled(canvas, rest, view.upper + view.lower, style._replace(pad=3))
        return
    left, right = rest.cut_left(rest.width * 0.445 // 1, gap=3)
    canvas.fill(Area(left.right + 1, left.y + 1, 1, left.height - 2), palette.SLATE)
    # One focus for both columns, so that a click in the other column does not scroll it.
    focus = focus_of(view.upper + view.lower) - len(view.upper)
    lists.scrolled(canvas, left, view.upper, style, focus + len(view.upper) if focus < 0 else 0)
    lists.scrolled(canvas, right, view.lower, style, max(0, focus))


def turn(canvas: Canvas, area: Area, view: TurnView) -> None:
    card = widgets.standings(canvas, widgets.header(canvas, area, view.header), view.standings)
    last, tall = view.headline, card.height >= 48
    ink = palette.GREY if last.seat is None else palette.SEATS[last.seat]
    canvas.fill(card, palette.NIGHT, 3)
    if not last.value_text:
        widgets.rays(canvas, card, GLOW)
    height = 47 if tall and last.value_text else 28 if card.height >= 32 else 23
    caption, rest = card.middle(card.width - 8, height).cut_top(9, gap=1)
    canvas.text(
        caption, view.caption, TextSize.BODY if canvas.dense else TextSize.SMALL, ink, Align.CENTRE
    )
    points_ink = palette.TONES[last.tone]
    if not last.value_text:
        canvas.text(rest, last.label, TextSize.BIG, palette.WHITE, Align.CENTRE)
    elif tall:
        name, points = rest.cut_top(14, gap=canvas.dense)
        canvas.text(name, last.label, TextSize.HEAD, palette.WHITE, Align.CENTRE)
        canvas.text(points, last.value_text, TextSize.HUGE, points_ink, Align.CENTRE)
    else:
        typeset.pair(
            canvas,
            rest,
            last.label,
            last.value_text,
            TextSize.HEAD,
            palette.WHITE,
            points_ink,
        )


def result(canvas: Canvas, area: Area, view: ResultView) -> None:
    top = widgets.standings(canvas, area, view.standings)
    caption, rest = top.cut_bottom(8)
    headline(canvas, rest, view.headline, view.trophy, TextSize.BIG)
    size = TextSize.BODY if canvas.dense else TextSize.SMALL
    canvas.text(caption, view.caption, size, palette.GREY, Align.CENTRE)


def headline(canvas: Canvas, area: Area, text: TextVariants, trophy: bool, size: TextSize) -> None:
    """Who won, with the trophy above it or, in a low area, beside it."""
    height = min(area.height, 18 if canvas.large_print else 15)
    line = area.middle(area.width, height)
    if trophy and area.height - height >= 20:
        line, cup = area.cut_bottom(height)
        widgets.rays(canvas, cup.inset(0, -4), GOLDEN_GLOW)
        scale = canvas.scale * min(1.6, (cup.height - 5) / 26)
        canvas.stamp(cup.moved(0, 1), artwork.trophy(scale))
    elif trophy:
        cup, line = line.cut_left(17, gap=1)
        canvas.stamp(cup, artwork.trophy(canvas.scale * 0.5))
    elif area.height - height >= 20:
        widgets.rays(canvas, area, GLOW)
    least = size if canvas.large_print else TextSize.LEAST
    canvas.text(line.inset(1), text, size, palette.AMBER, Align.CENTRE, least)


def start(canvas: Canvas, area: Area, view: StartView) -> None:
    note, rest = widgets.title(canvas, area, view.title).cut_bottom(11)
    canvas.text(note, view.note, TextSize.BODY, palette.WHITE, Align.CENTRE)
    for line, row in zip(canvas.rows(rest, len(view.rows), 37), view.rows, strict=True):
        colour, card = palette.SEATS[row.seat or 0], line.cut_bottom(line.height // 24)[1]
        if row.selected or len(view.rows) <= 3:
            canvas.fill(card, palette.wash(colour) if row.selected else palette.NIGHT, 3)
        if len(view.rows) <= 3:
            side = 17 if len(view.rows) <= 2 else 12
            name, cup = card.middle(card.width - 6, side + 11).cut_top(10, gap=1)
            typeset.pair(
                canvas, name, row.label, row.value_text, TextSize.ROOMY, colour, palette.WHITE
            )
            cup = cup.middle(5 * (side + 4), side)
        else:
            side = 12
            total, name = card.inset(1 + canvas.dense).cut_right(11, gap=2)
            cup, name = name.cut_right(65)
            canvas.text(name, row.label, TextSize.BODY if canvas.wide else TextSize.SMALL, colour)
            canvas.text(total, row.value_text, TextSize.BODY, palette.WHITE, Align.RIGHT)
        dice.plain_row(canvas, cup, row.dice, side)
