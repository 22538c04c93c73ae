"""What the battery makes the box say. Only a box with a battery imports this."""

from enum import Enum, auto

from firmware.ui.screens.common.base import BLANK, Control, Controls, Pop, Screen
from firmware.ui.screens.system.menu import READING_TIME, Goodbye
from firmware.ui.state import State
from firmware.ui.views import MessageView, Tone

NOTICE_TIME = 15.0  # seconds in which to press a button or to plug in


class Reason(Enum):
    ALONE = auto()
    FLAT = auto()
    BUTTON = auto()


class LowBattery(Screen):
    """It comes unasked, so presses meant for the dice must not dismiss it and then throw them.

    Hence the hold buttons do nothing, and it has no timer to take it from under a finger.
    """

    def body(self, state: State, age: float) -> MessageView:
        return MessageView(("Battery low", "Low"), "Please plug me in soon.", Tone.WARNING)

    def controls(self, state: State) -> Controls:
        return Controls((BLANK,) * 5, Control("Play on", Pop), keyboard={"escape": Pop})


class PoweringOff(Goodbye):
    reason: Reason = Reason.BUTTON
    saved: bool = True  # false if the disk is failing

    @property
    def reading_time(self) -> float:
        return READING_TIME if self.reason is Reason.BUTTON else NOTICE_TIME

    def body(self, state: State, age: float) -> MessageView:
        saved = "Game saved. " if self.saved and state.in_match else ""
        if self.reason is Reason.FLAT:
            text = f"{saved}Turning off. Plug me in."
            return MessageView(("Battery flat", "Flat"), text, Tone.WARNING)
        if self.reason is Reason.ALONE:
            return MessageView(("Still there?", "Hello?"), f"{saved}Turning off to save power.")
        return MessageView("Goodbye", f"{saved}{super().body(state, age).text}")

    def controls(self, state: State) -> Controls:
        if self.reason is not Reason.ALONE or self.was_read:
            return super().controls(state)
        return Controls((Control("", Pop),) * 5, Control("Stay on", Pop), on_key=lambda _: Pop)
