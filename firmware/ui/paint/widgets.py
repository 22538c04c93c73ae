"""The parts that several painters share."""

from collections.abc import Sequence
from math import pi, sin
from random import Random

from firmware.ui.paint import palette, sprites
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas, Size
from firmware.ui.views import Die, Header, Label, Row, Tone, View, Words
from hal.text import Colour

KEY_GAP = 2
KEY_LINE = 11
CONFETTI = 36


def buttons(canvas: Canvas, view: View) -> Area:
    """Mirror the six buttons along the bottom. Gives the area that is left."""
    bar, rest = canvas.area.cut_bottom(13, gap=1)
    if view.roll:
        canvas.fill(bar, palette.AMBER, 3)
        cap, action = bar.inset(2).cut_left(23, gap=2)
        canvas.fill(cap.inset(0, 2), palette.BLACK, 2)
        canvas.text(cap.inset(0, 2).moved(0, -0.5), "ROLL", Size.SMALL, palette.AMBER, Align.CENTRE)
        canvas.text(action, view.roll, Size.BODY, palette.BLACK, Align.CENTRE)
    lines = max(label.text.count("\n") + 1 for label in view.labels)
    keys, rest = rest.cut_bottom(KEY_LINE if lines == 1 else 13 * lines + 2, gap=1)
    for area, label in zip(keys.columns(len(view.labels), KEY_GAP), view.labels, strict=True):
        if label.text:
            _key(canvas, area, label)
    return rest


def _key(canvas: Canvas, area: Area, label: Label) -> None:
    ground = palette.CRIMSON if label.lit else palette.NIGHT if label.waiting else palette.SLATE
    ink = palette.DUSK if label.waiting and not label.lit else palette.WHITE
    canvas.fill(area, ground, 2)
    lines = label.text.split("\n")
    if label.text in sprites.ARROW_TURNS:
        canvas.stamp(area, sprites.arrow(label.text, round(4 * canvas.scale), ink))
    elif len(lines) > 1:
        for row, line in zip(area.inset(0, 1).rows(len(lines), 13), lines, strict=True):
            canvas.text(row, line, Size.HEAD, ink, Align.CENTRE)
    else:
        size = Size.BODY if len(label.text) <= 2 else Size.SMALL
        canvas.text(area.inset(0, 0.5).moved(0, -0.5), label.text, size, ink, Align.CENTRE)


def header(canvas: Canvas, area: Area, head: Header, size: Size, notice: Words = "") -> Area:
    """Whose turn it is, and how far it has got. Gives the area that is left."""
    first, rest = area.cut_top(13 if size is Size.HEAD else 10)
    second, rest = rest.cut_top(9)
    pair(canvas, first.inset(1), head.name, str(head.total), size, palette.SEATS[head.seat])
    second = second.inset(1, 0.5)
    if notice:
        canvas.text(second, notice, Size.SMALL, palette.TONES[Tone.WARNING], Align.CENTRE)
    else:
        pair(canvas, second, head.turn, head.throw, Size.SMALL, palette.GREY, palette.GREY)
        canvas.text(second, head.bonus_rolls, Size.SMALL, palette.TONES[Tone.BONUS], Align.CENTRE)
    return rest


def title(canvas: Canvas, area: Area, words: Words, corner: str = "") -> Area:
    line, rest = area.cut_top(14)
    used = canvas.text(line.inset(1), corner, Size.SMALL, palette.GREY, Align.RIGHT)
    canvas.text(line.inset(1).cut_right(used, gap=2)[1], words, Size.HEAD, palette.AMBER)
    rule, rest = rest.cut_top(1, gap=2)
    canvas.fill(rule, palette.SLATE)
    return rest


def pair(
    canvas: Canvas,
    area: Area,
    label: Words,
    value: str,
    size: Size,
    ink: Colour,
    value_ink: Colour = palette.WHITE,
) -> None:
    used = canvas.text(area, value, size, value_ink, Align.RIGHT)
    canvas.text(area.cut_right(used, gap=2 if used else 0)[1], label, size, ink)


def row(canvas: Canvas, area: Area, line: Row, pad: float = 3) -> None:
    """A label and its value; amber under the cursor."""
    value_ink = palette.TONES[line.tone]
    ink = palette.WHITE if line.tone is Tone.GOOD else value_ink
    if line.selected:
        canvas.fill(area, palette.AMBER, 2)
        ink = value_ink = palette.BLACK
    elif line.seat is not None:
        ink, value_ink = palette.SEATS[line.seat], palette.GREY
    pair(canvas, area.inset(pad), line.label, line.value, Size.BODY, ink, value_ink)


def standings(canvas: Canvas, area: Area, rows: Sequence[Row]) -> None:
    for line, standing in zip(area.rows(len(rows), 13), rows, strict=True):
        colour = palette.SEATS[standing.seat or 0]
        if standing.selected:
            canvas.fill(line, palette.blend(colour, palette.BLACK, 0.76), 2)
        dot, rest = line.inset(3).cut_left(4, gap=3)
        canvas.fill(dot.middle(4, 4), colour, 2)
        ink = palette.WHITE if standing.selected else palette.GREY
        pair(canvas, rest, standing.label, standing.value, Size.BODY, colour, ink)


def paragraph(canvas: Canvas, area: Area, lines: Sequence[str], size: Size, ink: Colour) -> None:
    pitch = 11 if size is Size.BODY else 9
    block = area.middle(area.width, min(area.height, pitch * len(lines)))
    for strip, line in zip(block.rows(len(lines), pitch), lines, strict=True):
        canvas.text(strip, line, size, ink, Align.CENTRE)


def die(canvas: Canvas, area: Area, shown: Die, position: int, bounce: float = 0) -> None:
    """A die in a square area, or bouncing above it."""
    side = round(area.height * canvas.scale)
    if shown.tumble is None:
        canvas.stamp(area, sprites.die(shown.face, shown.colour, side))
        return
    left = 1 - shown.tumble
    turn = (1 if position % 2 else -1) * (200 + 35 * position) * left * left
    height = bounce * left * abs(sin(pi * left * (2 + position % 3 / 3)))
    side = round(side * (0.84 if left > 0.3 else 0.92))  # or its corners would hit the next one
    sprite = sprites.spinning_die(shown.face, shown.colour, side, round(turn / 15) * 15 % 180)
    canvas.stamp(area.moved(0, -height), sprite)


def initial(canvas: Canvas, area: Area, shown: Die, size: Size = Size.SMALL) -> None:
    """A die's colour as a letter."""
    if shown.colour and shown.tumble is None:
        ink = palette.blend(palette.DICE[shown.colour][0], palette.WHITE, 0.45)
        canvas.text(area, shown.colour[0].upper(), size, ink, Align.CENTRE)


def small_dice(canvas: Canvas, area: Area, dice: Sequence[Die]) -> None:
    """A row of small dice over the five buttons, each with its letter beside it."""
    for position, (cell, shown) in enumerate(
        zip(area.columns(len(dice), KEY_GAP), dice, strict=True)
    ):
        square, letter = cell.middle(20 if shown.colour else 12, 12).cut_left(12, gap=1)
        die(canvas, square, shown, position)
        initial(canvas, letter, shown)


def confetti(canvas: Canvas, area: Area, progress: float) -> None:
    chance = Random(0)
    for piece in range(CONFETTI):
        x, delay, speed = chance.random(), chance.random() * 0.45, 1.85 + chance.random()
        fallen = (progress - delay) * speed
        if 0 < fallen < 1:
            sway = sin(fallen * 9 + piece)
            size = (3, 2) if sway > 0 else (2, 3)
            spot = Area(3 + x * (area.width - 9) + 3 * sway, fallen * (area.height - 3), *size)
            canvas.fill(spot, (*palette.SEATS, palette.AMBER)[piece % 6])
