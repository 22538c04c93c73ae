"""Whether a language's screens can be read."""

from firmware.ui.paint.fonts.typeface import spelt
from firmware.ui.paint.panel import paint
from firmware.ui.text.lines import plain
from firmware.ui.text.sheet import styled_lines
from hal.boards import BOARDS
from tests.support.legibility import faults


def misfits(view, board):
    """The painted view, and a line for each text that is illegible, cut short or in Latin."""
    panel = BOARDS[board].panel
    canvas, whole = paint(view, panel.size, panel.mono), repr(view)
    found = faults(canvas, view, with_contrast=False)  # which is slow, and the same in any language
    for placed in canvas.texts:
        if _is_cut(placed.text, whole):
            found.append(f"{placed.text!r} is cut short")
        if spelt(placed.font, placed.text) != placed.text:
            found.append(f"{placed.text!r} has a letter that the font lacks")
    return canvas, found


def terminal_misfits(view):
    words = (word for line in styled_lines(view) for word in plain(line).split("  "))
    whole = repr(view)
    return [f"{word.strip()!r} is cut short" for word in words if _is_cut(word, whole)]


def _is_cut(text, whole):
    """A text's own ellipsis, as in "New name…", is in the view too."""
    return any(word not in whole for word in text.split() if "…" in word)
