"""The Menu and Card keys, which most screens of play share."""

from firmware.ui.locale import pgettext
from firmware.ui.screens.common.base import BLANK, Control, Controls, Push, Transition
from firmware.ui.screens.play.card import CardPages
from firmware.ui.screens.system.menu import MainMenu
from firmware.ui.state import State


def open_menu() -> Transition:
    return Push(MainMenu())


def open_card() -> Transition:
    return Push(CardPages())


def with_menu(
    state: State, roll: Control, first: Control = BLANK, middle: Control = BLANK
) -> Controls:
    """The controls of a screen of play whose buttons hold no dice."""
    card = Control(pgettext("key", "Card"), open_card) if state.game else BLANK
    keys = (first, BLANK, middle, Control(pgettext("key", "Menu"), open_menu), card)
    return Controls(keys, roll, keyboard={"escape": open_menu, "backspace": first.action})
