"""A question with No and Yes at opposite ends of the row."""

from dataclasses import dataclass

from firmware.ui.screens.base import BLANK, Action, Control, Controls, Overlay
from firmware.ui.views import MessageView, TextVariants, Tone


@dataclass(frozen=True)
class Question(Overlay):
    title: TextVariants
    text: str
    yes: Action
    roll: TextVariants  # the safe answer, in words
    roll_agrees: bool = False

    def body(self, age: float) -> MessageView:
        return MessageView(self.title, self.text, Tone.PLAIN if self.roll_agrees else Tone.WARNING)

    def controls(self) -> Controls:
        keys = (Control("No", self.back), BLANK, BLANK, BLANK, Control("Yes", self.yes))
        roll = Control(self.roll, self.yes if self.roll_agrees else self.back)
        keyboard = {"y": self.yes, "n": self.back, "escape": self.back, "backspace": self.back}
        return Controls(keys, roll, keyboard=keyboard)
