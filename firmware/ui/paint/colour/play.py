"""Painters for the screens of play."""

from collections.abc import Sequence
from functools import cache

from firmware.ui.paint import artwork, palette, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import HOLD_BUTTONS, Align, Canvas, TextSize
from firmware.ui.paint.colour import dice, widgets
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
    variants,
)

GLOW = (56, 80, 176)
GOLDEN_GLOW = (168, 104, 0)


def title(canvas: Canvas, area: Area, view: TitleView) -> None:
    widgets.rays(canvas, area.cut_top(68)[0], GLOW)
    logo, rest = area.cut_top(55)
    canvas.stamp(logo.moved(0, 6), artwork.logo(canvas.scale * (1.12 if canvas.wide else 1)))
    tagline, rest = rest.cut_top(12)
    canvas.text(tagline, view.tagline, TextSize.BODY, palette.GREY, Align.CENTRE)
    side = 26 if canvas.wide else 22
    cells = rest.inset(1).columns(len(view.dice))
    for position, (cell, die) in enumerate(zip(cells, view.dice, strict=True)):
        sag = (position - 2) ** 2 * 0.9 - 2
        dice.die(canvas, cell.middle(side, side).moved(0, -sag), die, position, bounce=3)


def dice_screen(canvas: Canvas, area: Area, view: DiceView) -> None:
    top, cells = _dice_layout(area, canvas.wide)
    canvas.cached(top, _above_the_tray, view.header, view.banner, view.offers, view.tip)
    tumbling = any(die.tumble is not None for die in view.dice)
    for position, (cell, die) in enumerate(zip(cells, view.dice, strict=True)):
        if tumbling:  # a turning die's corners leave its cell, so a tile would clip them
            dice.in_tray(canvas, cell, die, position)
        else:
            canvas.cached(cell, dice.in_tray, die, position)
    canvas.targets += zip(cells, HOLD_BUTTONS, strict=True)


@cache
def _dice_layout(area: Area, wide: bool) -> tuple[Area, list[Area]]:
    tray, top = area.cut_bottom(dice.tray_height(30 if wide else 24), gap=1)
    return top, tray.columns(len(HOLD_BUTTONS), dice.GAP)


def _above_the_tray(
    canvas: Canvas,
    area: Area,
    head: Header,
    banner: TextVariants,
    offers: Sequence[Row],
    tip: TextVariants,
) -> None:
    line, card = widgets.header(canvas, area, head).cut_bottom(9, gap=2)
    if banner:
        _banner(canvas, card, banner)
    else:
        _offers(canvas, card, offers)
    canvas.text(
        line, tip, TextSize.BODY if canvas.wide else TextSize.SMALL, palette.GREY, Align.CENTRE
    )


def _banner(canvas: Canvas, area: Area, text: TextVariants) -> None:
    canvas.fill(area, palette.CRIMSON, 3)
    widgets.rays(canvas, area, (255, 112, 48))
    canvas.fill(area, palette.AMBER, 3, line=1)
    # Prefer the full name in a smaller font to an abbreviation.
    largest = TextSize.BIG if canvas.large else TextSize.HUGE
    size = typeset.size_of_all(canvas, variants(text)[:1], area.width - 8, largest)
    canvas.text(area.inset(4), text, size, palette.WHITE, Align.CENTRE)


def _offers(canvas: Canvas, area: Area, offers: Sequence[Row]) -> None:
    if canvas.wide and offers:
        for cell, offer in zip(area.columns(len(offers), 3), offers, strict=True):
            canvas.fill(cell, palette.NIGHT, 3)
            widgets.rows(canvas, cell, [offer], cell.height, TextSize.ROOMY, pad=4)
    else:
        canvas.fill(area, palette.NIGHT, 3)
        widgets.rows(
            canvas, area.middle(area.width - 2, 11 * len(offers)), offers, 11, TextSize.ROOMY
        )


def scores(canvas: Canvas, area: Area, view: ScoresView) -> None:
    first, rest = area.cut_top(10)
    if view.notice:
        ink = palette.TONES[view.tone]
        canvas.fill(first, palette.wash(ink), 2)
        canvas.text(first.inset(1), view.notice, TextSize.BODY, ink, Align.CENTRE)
    else:
        widgets.player(canvas, first, view.header, TextSize.ROOMY)
    second, rest = rest.cut_top(8, gap=1)
    widgets.progress(canvas, second, view.header)
    strip, rest = rest.cut_top(12, gap=1)
    dice.small_row(canvas, strip, view.dice, 12)
    left, right = rest.cut_left(rest.width * 0.445 // 1, gap=3)
    canvas.fill(Area(left.right + 1, left.y + 1, 1, left.height - 2), palette.SLATE)
    size, pad = (TextSize.ROOMY, 3) if canvas.wide else (TextSize.BODY, 1 + canvas.large)
    widgets.rows(canvas, left, view.upper, 12, size, pad)
    widgets.rows(canvas, right, view.lower, 12, size, pad)


def turn(canvas: Canvas, area: Area, view: TurnView) -> None:
    card = widgets.standings(canvas, widgets.header(canvas, area, view.header), view.standings)
    headline, tall = view.headline, card.height >= 48
    ink = palette.GREY if headline.seat is None else palette.SEATS[headline.seat]
    canvas.fill(card, palette.NIGHT, 3)
    if not headline.value_text:
        widgets.rays(canvas, card, GLOW)
    height = 47 if tall and headline.value_text else 28 if card.height >= 32 else 23
    caption, rest = card.middle(card.width - 8, height).cut_top(9, gap=1)
    canvas.text(
        caption, view.caption, TextSize.BODY if canvas.large else TextSize.SMALL, ink, Align.CENTRE
    )
    points_ink = palette.TONES[headline.tone]
    if not headline.value_text:
        canvas.text(rest, headline.label, TextSize.BIG, palette.WHITE, Align.CENTRE)
    elif tall:
        name, points = rest.cut_top(14, gap=canvas.large)
        canvas.text(name, headline.label, TextSize.HEAD, palette.WHITE, Align.CENTRE)
        canvas.text(points, headline.value_text, TextSize.HUGE, points_ink, Align.CENTRE)
    else:
        typeset.pair(
            canvas,
            rest,
            headline.label,
            headline.value_text,
            TextSize.HEAD,
            palette.WHITE,
            points_ink,
        )


def result(canvas: Canvas, area: Area, view: ResultView) -> None:
    top = widgets.standings(canvas, area, view.standings)
    caption, rest = top.cut_bottom(8)
    headline, cup = rest.cut_bottom(15)
    widgets.rays(canvas, cup.inset(0, -6).moved(0, 4), GOLDEN_GLOW)
    canvas.stamp(cup.moved(0, 1), artwork.trophy(canvas.scale * min(1.6, (cup.height - 5) / 26)))
    canvas.text(headline.inset(1), view.headline, TextSize.BIG, palette.AMBER, Align.CENTRE)
    canvas.text(caption, view.caption, TextSize.SMALL, palette.GREY, Align.CENTRE)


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
            total, name = card.inset(1 + canvas.large).cut_right(11, gap=2)
            cup, name = name.cut_right(65)
            canvas.text(name, row.label, TextSize.BODY if canvas.wide else TextSize.SMALL, colour)
            canvas.text(total, row.value_text, TextSize.BODY, palette.WHITE, Align.RIGHT)
        for position, cell in enumerate(cup.columns(len(row.dice))):
            dice.die(canvas, cell.middle(side, side), row.dice[position], position)
