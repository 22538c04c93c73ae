"""What players see when a screen or a job has raised an exception."""

from firmware.ui.screens.common.base import Control, Controls, Resume, Screen
from firmware.ui.screens.play.keys import with_menu
from firmware.ui.state import State
from firmware.ui.views import MessageView, Tone


class ErrorScreen(Screen):
    def body(self, state: State, age: float) -> MessageView:
        safe = " Your game is safe." if state.game else ""
        return MessageView("Oops!", f"Something went wrong.{safe} The log says why.", Tone.WARNING)

    def controls(self, state: State) -> Controls:
        return with_menu(state, Control("Carry on", Resume))
