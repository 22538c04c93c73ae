"""The parts that several painters share."""

from collections.abc import Sequence

from firmware.ui.paint import artwork, lists, palette, shapes, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.views import Header, Row, TextVariants, Tone, variants
from hal.display.text import Colour

TITLE = 17
BANNER_RAYS = (128, 0, 32)  # darker than the banner, so that white stays readable on them


def header(canvas: Canvas, area: Area, head: Header) -> Area:
    """Whose turn it is, and how far it has got. Returns the area that is left."""
    first, rest = area.cut_top(13)
    second, rest = rest.cut_top(9, gap=2)
    player(canvas, first, head, TextSize.HEAD)
    progress(canvas, second, head)
    return rest


def player(
    canvas: Canvas, line: Area, head: Header, size: TextSize, least: TextSize = TextSize.LEAST
) -> None:
    ink, total = palette.SEATS[head.seat], str(head.total)
    typeset.pair(canvas, line.inset(2), head.name, total, size, ink, palette.WHITE, least)


def progress(canvas: Canvas, line: Area, head: Header) -> None:
    line, size = (
        line.inset(2),
        TextSize.BODY if canvas.dense or canvas.large_print else TextSize.SMALL,
    )
    line = line.cut_left(canvas.text(line, head.turn_text, size, palette.GREY), gap=2)[1]
    used = canvas.text(line, head.throw_text, size, palette.WHITE, Align.RIGHT)
    line = line.cut_right(used, gap=2)[1]
    canvas.text(line, head.bonus_rolls_text, size, palette.TONES[Tone.BONUS], Align.CENTRE)


def title(canvas: Canvas, area: Area, text: TextVariants, corner: str = "") -> Area:
    line, rest = area.cut_top(TITLE - 3)
    used = canvas.text(
        line.inset(2),
        corner,
        TextSize.BODY if canvas.large_print else TextSize.SMALL,
        palette.GREY,
        Align.RIGHT,
    )
    canvas.text(line.inset(2).cut_right(used, gap=2)[1], text, TextSize.HEAD, palette.AMBER)
    lists.divider(canvas, rest)
    return rest.cut_top(3)[1]


def rays(canvas: Canvas, area: Area, colour: Colour) -> None:
    left, top, right, bottom = canvas.pixels(area)
    canvas.stencil(area, artwork.rays((right - left, bottom - top)), colour)


def banner(canvas: Canvas, area: Area, text: TextVariants, least: TextSize) -> None:
    canvas.fill(area, palette.CRIMSON, 3)
    rays(canvas, area, BANNER_RAYS)
    if not canvas.large_print:
        canvas.fill(area, palette.AMBER, 3, line=1)
    # Prefer the full name in a smaller font to an abbreviation.
    largest = TextSize.BIG if canvas.dense else TextSize.HUGE
    size = typeset.size_of_all(canvas, variants(text)[:1], area.width - 8, largest)
    size = least if canvas.large_print else max(size, TextSize.HEAD)
    canvas.text(area.inset(4), text, size, palette.WHITE, Align.CENTRE, least)


def tip(canvas: Canvas, line: Area, text: TextVariants, coached: bool, size: TextSize) -> None:
    """The coach's words stand out from the usual reminders."""
    canvas.text(line, text, size, palette.AMBER if coached else palette.GREY, Align.CENTRE)


def notice(canvas: Canvas, area: Area, text: TextVariants, tone: Tone, size: TextSize) -> None:
    ink = palette.TONES[tone]
    canvas.fill(area, palette.wash(ink), 2)
    canvas.text(area.inset(1), text, size, ink, Align.CENTRE)


def standings(canvas: Canvas, area: Area, players: Sequence[Row]) -> Area:
    """The players and their totals along the bottom. Returns the area that is left."""
    pitch, side = 12 if len(players) < 4 else 10, round(4 * canvas.scale)
    table, rest = area.cut_bottom(pitch * len(players) + 1, gap=2)
    for line, row in zip(canvas.rows(table, len(players), pitch), players, strict=True):
        colour = palette.SEATS[row.seat or 0]
        if row.selected:
            canvas.fill(line, palette.wash(colour), 2)
        dot, rest_of_line = line.inset(3).cut_left(4, gap=3)
        canvas.stencil(dot, shapes.rounded((side, side), side / 2), colour)
        ink = palette.WHITE if row.selected else palette.GREY
        typeset.pair(canvas, rest_of_line, row.label, row.value_text, TextSize.ROOMY, colour, ink)
    return rest
