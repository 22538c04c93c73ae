"""Checks the hold buttons against the dice in a frame of the game. It needs no CAD library."""

from collections.abc import Iterator

import numpy as np
from PIL.Image import Image

from enclosure.cases import Case
from firmware.ui.paint import palette

MAX_MISS = 0.25  # mm; a pixel of the LCD is 0.18
COLOUR_ERROR = 7  # the panel keeps five bits of red and of blue
MIN_PIXELS = 12  # in a column; fewer are the smoothed edges of letters


def dice_centres(frame: Image) -> list[float]:
    """Finds the dice by their colours. Each centre is a fraction of the width, from the middle."""
    pixels = np.asarray(frame, dtype=int)
    in_die = np.zeros(frame.width, dtype=bool)
    for body, _ in palette.DICE.values():
        in_die |= (np.abs(pixels - body).max(axis=2) <= COLOUR_ERROR).sum(axis=0) >= MIN_PIXELS
    edges = np.flatnonzero(np.diff(in_die, prepend=False, append=False))
    return [float(ends.mean()) / frame.width - 0.5 for ends in edges.reshape(-1, 2)]


def stray_dice(case: Case, frame: Image) -> Iterator[str]:
    """Checks that each die is right above its button, with the screen at its likely offset."""
    dice = [case.window_at[0] + x * case.screen.picture[0] for x in dice_centres(frame)]
    if len(dice) != len(case.holds):
        yield f"the frame shows {len(dice)} dice"
        return
    for number, (die, (button, _)) in enumerate(zip(dice, case.holds, strict=True), start=1):
        if (miss := abs(die - button)) > MAX_MISS:
            yield f"die {number} is {miss:.1f} mm beside its button"
