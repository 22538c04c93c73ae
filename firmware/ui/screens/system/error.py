"""What players see when a screen or a job has raised an exception."""

from firmware.ui.locale import _
from firmware.ui.screens.common.base import Control, Controls, Resume, Screen
from firmware.ui.screens.play.keys import with_menu
from firmware.ui.state import State
from firmware.ui.views import MessageView, Tone


class ErrorScreen(Screen):
    def body(self, state: State, age: float) -> MessageView:
        text = _("Something went wrong. The log says why.")
        if state.game:
            text = _("Something went wrong. Your game is safe. The log says why.")
        return MessageView(_("Oops!"), text, Tone.WARNING)

    def controls(self, state: State) -> Controls:
        return with_menu(state, Control(_("Carry on"), Resume))
