"""The Menu and Card keys, which most screens of play share."""

from firmware.ui.screens.common.base import BLANK, Control, Controls, Push, Transition
from firmware.ui.screens.play.card import CardPages
from firmware.ui.screens.system.menu import MainMenu
from firmware.ui.state import State


def open_menu() -> Transition:
    return Push(MainMenu())


MENU = Control("Menu", open_menu)
CARD = Control("Card", lambda: Push(CardPages()))


def with_menu(
    state: State, roll: Control, first: Control = BLANK, middle: Control = BLANK
) -> Controls:
    """The controls of a screen of play whose buttons hold no dice."""
    keys = (first, BLANK, middle, MENU, CARD if state.game else BLANK)
    return Controls(keys, roll, keyboard={"escape": open_menu, "backspace": first.action})
