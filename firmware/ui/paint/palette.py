"""The colours. Text has a contrast of at least 4.5 to 1 with what it lies on.

The colours of dice also differ in lightness, for colour-blind eyes.
"""

from firmware.ui.views import BoxState, Row, Tone
from hal.display.text import Colour

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
NIGHT = (16, 24, 48)
SLATE = (40, 52, 88)
GREY = (152, 164, 192)
DUSK = (128, 136, 160)
AMBER = (255, 196, 40)
BRONZE = (192, 124, 16)
CRIMSON = (216, 24, 48)
OLDER_BAR = (88, 124, 208)  # in a chart, whose newest bar is amber
RIM = (200, 204, 216)  # outlines a black die on a black panel

TONES = {
    Tone.PLAIN: WHITE,
    Tone.QUIET: GREY,
    Tone.SPENT: DUSK,
    Tone.GOOD: (120, 240, 144),
    Tone.BONUS: (112, 192, 255),
    Tone.WARNING: (255, 120, 104),
}
SEATS = ((96, 220, 255), (255, 144, 200), (184, 236, 96), (255, 168, 88), (192, 160, 255))
# A die's body and its pips.
DICE: dict[str | None, tuple[Colour, Colour]] = {
    None: ((248, 244, 232), NIGHT),
    "red": ((240, 56, 40), WHITE),
    "green": ((104, 232, 144), (0, 40, 24)),
    "blue": ((40, 104, 244), WHITE),
    "black": ((32, 32, 40), WHITE),
}


def blend(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


LETTERS = {name: blend(body, WHITE, 0.45) for name, (body, _) in DICE.items()} | {"black": RIM}


def row_inks(row: Row) -> tuple[Colour, Colour]:
    """The colours of a row's label and of its value. A selected row lies on amber."""
    ink = TONES[row.tone]
    if row.selected:
        return BLACK, BLACK
    if row.seat is not None:
        return SEATS[row.seat], GREY
    if row.box is BoxState.OPEN and not row.value:
        return ink, GREY
    return WHITE if row.tone is Tone.GOOD and row.value_text else ink, ink


def seat_ink(row: Row) -> Colour:
    return GREY if row.seat is None else SEATS[row.seat]


def title_ink(tone: Tone) -> Colour:
    return AMBER if tone is Tone.PLAIN else TONES[tone]


def wash(colour: Colour) -> Colour:
    """A dark background for text of this colour."""
    return blend(colour, BLACK, 0.76)
