"""Pieces of styled text, each of an exact width in terminal cells."""

from collections.abc import Iterable, Sequence
from itertools import chain

from rich.cells import cell_len, set_cell_size

from firmware.ui.locale import N_, _
from firmware.ui.paging import abbreviations
from firmware.ui.paint import palette
from firmware.ui.views import Die, Row, TextVariants, Tone, variants
from hal.display.text import Colour, Line, Span

WIDTH = 59
CELL = 11  # a die, or the label of the button below it
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
COLOURS = {"red": N_("red"), "green": N_("green"), "blue": N_("blue"), "black": N_("black")}
# The panel's red would be orange in a terminal of 256 colours, and its black would be unseen.
DICE = palette.DICE | {"red": ((215, 0, 0), palette.WHITE), "black": ((68, 68, 68), palette.WHITE)}


def cell(
    text: TextVariants,
    width: int = WIDTH,
    ink: Colour = palette.WHITE,
    ground: Colour = palette.BLACK,
    align: float = LEFT,
    bold: bool = False,
) -> Line:
    """The longest variant that fits, padded to the width."""
    options = variants(text)
    attempts = chain(options, abbreviations(options[-1]))
    text = next((text for text in attempts if cell_len(text) <= width), options[-1])
    indent = " " * int((width - cell_len(text)) * align)
    return (Span(set_cell_size(indent + text, width), ink, ground, bold),)


def centred(text: TextVariants, ink: Colour = palette.WHITE, bold: bool = False) -> Line:
    return cell(text, ink=ink, align=CENTRE, bold=bold)


def gap(width: int = WIDTH) -> Line:
    return cell("", width)


def beside(pieces: Iterable[Line], space: int = 1) -> Line:
    return tuple(span for piece in pieces for span in (*gap(space), *piece))[1:]


def row(line: Row, width: int = WIDTH) -> Line:
    """A label and its value; amber under the cursor."""
    ink, value_ink = palette.row_inks(line)
    ground = palette.AMBER if line.selected else palette.BLACK
    # The ">" shows the cursor where there are no colours, and in a script's output.
    lead = (">" if line.selected else " ") + (f"{line.key} " if line.key else "")
    value = f" {line.value_text} "
    bonus = f"{line.bonus_text} " if line.bonus else ""
    label_width = width - len(lead) - cell_len(value + bonus)
    return (
        Span(lead, ink if line.selected else palette.GREY, ground),
        *cell(line.label, label_width, ink, ground),
        Span(value, value_ink, ground),
        Span(bonus, ink if line.selected else palette.TONES[Tone.BONUS], ground),
    )


def die_names(die: Die) -> tuple[str, ...]:
    if die.tumble is not None or not die.face:
        return "?", f"?{die.initial}"
    if not die.colour:
        return (str(die.face),)
    name = _("{face} {colour}", face=die.face, colour=_(COLOURS[die.colour]))
    return name, f"{die.face}{die.initial}"


def small_dice(dice: Sequence[Die], width: int = CELL) -> Line:
    def chip(die: Die) -> Line:
        ground, ink = DICE[die.colour] if die.face else (palette.SLATE, palette.GREY)
        return cell(die_names(die), width, ink, ground, CENTRE, bold=True)

    return beside(map(chip, dice))


def plain(line: Line) -> str:
    return "".join(span.text for span in line)
