"""A question, with No and Yes at opposite ends of the row."""

from firmware.ui.locale import _
from firmware.ui.screens.common.base import BLANK, Action, Control, Controls, Pop, Screen
from firmware.ui.state import State
from firmware.ui.views import MessageView, TextVariants, Tone


class Question(Screen):
    title: TextVariants
    text: str
    yes: Action
    roll_label: TextVariants  # ROLL gives the safe answer, which is No unless `roll_agrees`
    roll_agrees: bool = False

    def body(self, state: State, age: float) -> MessageView:
        return MessageView(self.title, self.text, Tone.PLAIN if self.roll_agrees else Tone.WARNING)

    def controls(self, state: State) -> Controls:
        keys = (Control(_("No"), Pop), BLANK, BLANK, BLANK, Control(_("Yes"), self.yes))
        roll = Control(self.roll_label, self.yes if self.roll_agrees else Pop)
        keyboard: dict[str, Action] = {"y": self.yes, "n": Pop, "escape": Pop, "backspace": Pop}
        return Controls(keys, roll, keyboard=keyboard)
