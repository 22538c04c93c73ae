"""What the desktop window and the terminal say around the picture."""

from firmware.ui.locale import _, pgettext
from hal.emulator.legends import Legends


def legends() -> Legends:
    # Translators: what a key of the keyboard does, in a word or two.
    hold, score, menu = (
        pgettext("legend", "hold"),
        pgettext("legend", "score"),
        pgettext("legend", "menu"),
    )
    pick, back = pgettext("legend", "pick a box"), pgettext("legend", "back")
    hint, full_screen = pgettext("legend", "hint"), pgettext("legend", "full screen")
    return Legends(
        keys=(
            *(("1-5", hold), (_("Space"), _("ROLL")), (_("Enter"), score), (_("Esc"), menu)),
            *(("A-M", pick), ("Z", back), ("?", hint), ("F11", full_screen)),
        ),
        stick=_("Arrows move the stick, and Tab presses it"),
        arrow_keys=_("Left and right arrows point, and Tab presses"),
        switches={
            "roll": _("ROLL"),
            "enter": score.capitalize(),
            "menu": menu.capitalize(),
            "left": pgettext("switch", "Left"),
            "right": pgettext("switch", "Right"),
            "press": pgettext("switch", "Press"),
        },
    )


def too_small(columns: int, lines: int) -> str:
    return _("Make this terminal at least {columns}x{lines}.", columns=columns, lines=lines)
