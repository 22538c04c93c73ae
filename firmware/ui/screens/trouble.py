"""What players see when a screen has raised."""

from dataclasses import dataclass

from firmware.ui.screens.base import Control, Controls, Place, Screen
from firmware.ui.views import MessageView, Tone


@dataclass(frozen=True)
class Trouble(Screen):
    def body(self, age: float) -> MessageView:
        safe = " Your game is safe." if self.state.game else ""
        return MessageView("Oops!", f"Something went wrong.{safe} The log says why.", Tone.WARNING)

    def controls(self) -> Controls:
        return self.between_turns(Control("Carry on", self.opens(Place.GAME)))
