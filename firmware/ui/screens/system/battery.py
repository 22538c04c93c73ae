"""Battery screens: the warning, and the notice before a power-off."""

from enum import Enum, auto

from firmware.ui.locale import _, pgettext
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
        title = _("Battery low"), pgettext("battery", "Low")
        return MessageView(title, _("Please plug me in soon."), Tone.WARNING)

    def controls(self, state: State) -> Controls:
        return Controls((BLANK,) * 5, Control(_("Play on"), Pop), keyboard={"escape": Pop})


class PoweringOff(Goodbye):
    reason: Reason = Reason.BUTTON
    saved: bool = True  # false if the disk is failing

    @property
    def reading_time(self) -> float:
        return READING_TIME if self.reason is Reason.BUTTON else NOTICE_TIME

    def body(self, state: State, age: float) -> MessageView:
        if self.reason is Reason.FLAT:
            title = _("Battery flat"), pgettext("battery", "Flat")
            view = MessageView(title, _("Turning off. Plug me in."), Tone.WARNING)
        elif self.reason is Reason.ALONE:
            view = MessageView((_("Still there?"), _("Hello?")), _("Turning off to save power."))
        else:
            view = super().body(state, age)
        if self.saved and state.in_match and not state.is_unsaved():
            return view._replace(text=" ".join((_("Game saved."), view.text)))
        return view

    def controls(self, state: State) -> Controls:
        if self.reason is not Reason.ALONE or self.was_read:
            return super().controls(state)
        return Controls(
            (Control("", Pop),) * 5, Control(_("Stay on"), Pop), on_key=lambda _key: Pop
        )
