"""How dice tumble and confetti falls."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import pi, sin
from random import Random

from firmware.ui.paint.area import Area
from hal.display.text import Colour


def pose(progress: float, position: int) -> tuple[float, float, float]:
    """A die's angle, its share of the highest bounce, and its scale."""
    left = 1 - progress
    angle = (1 if position % 2 else -1) * (200 + 35 * position) * left * left
    height = left * abs(sin(pi * left * (2 + position % 3 / 3)))
    return angle, height, 0.84 if left > 0.2 else 0.92  # at full size it would hit its neighbour


def confetti(
    area: Area, progress: float, pieces: int, side: float, colours: Sequence[Colour]
) -> Iterator[tuple[Area, Colour]]:
    """The pieces that are in the air."""
    for piece, (x, delay, speed) in enumerate(_scatter(pieces)):
        fallen = (progress - delay) * speed
        if 0 < fallen < 1:
            sway = sin(fallen * 9 + piece)
            width, height = (side + 1, side) if sway > 0 else (side, side + 1)
            left = area.x + 3 + x * (area.width - 7 - side) + 3 * sway
            top = area.y + fallen * (area.height - height)
            yield Area(left, top, width, height), colours[piece % len(colours)]


@cache
def _scatter(pieces: int) -> list[tuple[float, float, float]]:
    chance = Random(0).random
    return [(chance(), chance() * 0.55 - 0.1, 1.85 + chance()) for _ in range(pieces)]
