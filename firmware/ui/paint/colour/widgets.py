"""The parts that several painters share."""

from collections.abc import Sequence

from firmware.ui.paint import artwork, lists, palette, shapes, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.views import Header, Row, TextVariants, Tone, TurnProgress
from hal.display.text import Colour

GLOW = (36, 52, 128)
GOLDEN_GLOW = (168, 104, 0)


def header(canvas: Canvas, area: Area, head: Header, words: TurnProgress) -> Area:
    """Whose turn it is, and how far it has got. Returns the area that is left."""
    first, rest = area.cut_top(canvas.metrics.player_height)
    second, rest = rest.cut_top(canvas.metrics.progress_height, gap=canvas.metrics.header_gap)
    player(canvas, first, head, canvas.metrics.heading_size)
    progress(canvas, second, words)
    return rest


def player(canvas: Canvas, line: Area, head: Header, size: TextSize) -> None:
    ink, least = palette.SEATS[head.seat], canvas.metrics.essential_least
    typeset.pair(canvas, line.inset(2), head.name, str(head.total), size, ink, palette.WHITE, least)


def progress(canvas: Canvas, line: Area, words: TurnProgress) -> None:
    line, size = line.inset(2), canvas.metrics.progress_size
    line = line.cut_left(canvas.text(line, words.turn, size, palette.GREY), gap=2)[1]
    used = canvas.text(line, words.throw, size, palette.WHITE, Align.RIGHT)
    line = line.cut_right(used, gap=2)[1]
    canvas.text(line, words.bonus_rolls, size, palette.TONES[Tone.BONUS], Align.CENTRE)


def caption(canvas: Canvas, line: Area, text: TextVariants, ink: Colour = palette.GREY) -> None:
    canvas.text(line, text, canvas.metrics.caption_size, ink, Align.CENTRE)


def title(canvas: Canvas, area: Area, text: TextVariants, corner: str = "") -> Area:
    line, rest = area.cut_top(14)
    used = canvas.text(line.inset(2), corner, canvas.metrics.aside_size, palette.GREY, Align.RIGHT)
    canvas.text(line.inset(2).cut_right(used, gap=2)[1], text, TextSize.HEAD, palette.AMBER)
    lists.divider(canvas, rest)
    return rest.cut_top(3)[1]


def rays(canvas: Canvas, area: Area, colour: Colour) -> None:
    left, top, right, bottom = canvas.pixels(area)
    canvas.stencil(area, artwork.rays((right - left, bottom - top)), colour)


def headline(
    canvas: Canvas,
    area: Area,
    text: TextVariants,
    trophy: bool,
    size: TextSize,
    starburst: bool = False,
) -> None:
    """Who won, with the trophy above it or, in a low area, beside it."""
    height = min(area.height, canvas.metrics.headline_height)
    line = area.middle(area.width, height)
    if trophy and area.height - height >= 20:
        line, cup = area.cut_bottom(height)
        rays(canvas, cup.inset(0, -4), GOLDEN_GLOW)
        scale = canvas.scale * min(1.6, (cup.height - 5) / 26)
        canvas.stamp(cup.moved(0, 1), artwork.trophy(scale))
    elif trophy:
        cup, line = line.cut_left(17, gap=1)
        canvas.stamp(cup, artwork.trophy(canvas.scale * 0.5))
    elif starburst and area.height - height >= 20:
        rays(canvas, area, GLOW)
    least = canvas.metrics.essential_least
    canvas.text(line.inset(1), text, size, palette.AMBER, Align.CENTRE, least)


def standings(canvas: Canvas, area: Area, players: Sequence[Row]) -> Area:
    """The players and their totals along the bottom. Returns the area that is left."""
    pitch, side = 12 if len(players) < 4 else 10, round(4 * canvas.scale)
    table, rest = area.cut_bottom(pitch * len(players) + 1, gap=2)
    for line, row in zip(canvas.rows(table, len(players), pitch), players, strict=True):
        colour = palette.seat_ink(row)
        if row.selected:
            canvas.fill(line, palette.wash(colour), 2)
        dot, rest_of_line = line.inset(3).cut_left(4, gap=3)
        canvas.stencil(dot, shapes.rounded((side, side), side / 2), colour)
        ink = palette.WHITE if row.selected else palette.GREY
        typeset.pair(canvas, rest_of_line, row.label, row.value_text, TextSize.ROOMY, colour, ink)
    return rest
