"""A question, with No and Yes at opposite ends of the row."""

from collections.abc import Collection

from firmware.ui.locale import pgettext
from firmware.ui.screens.common.base import BLANK, Action, Control, Controls, Pop, Screen
from firmware.ui.state import State
from firmware.ui.views import MessageView, TextVariants, Tone


class Question(Screen):
    title: TextVariants
    text: str
    yes: Action
    roll_label: TextVariants  # ROLL gives the safe answer, which is No unless `roll_agrees`
    roll_agrees: bool = False
    taken: Collection[str] = ()  # letters that may be the slip that this question guards against

    def body(self, state: State, age: float) -> MessageView:
        return MessageView(self.title, self.text, Tone.PLAIN if self.roll_agrees else Tone.WARNING)

    def controls(self, state: State) -> Controls:
        no, yes = Control(pgettext("key", "No"), Pop), Control(pgettext("key", "Yes"), self.yes)
        keys = no, BLANK, BLANK, BLANK, yes
        roll = Control(self.roll_label, self.yes if self.roll_agrees else Pop)
        return Controls(keys, roll, keyboard=answer_keys(self.yes, Pop, self.taken))


def answer_keys(yes: Action, no: Action, taken: Collection[str] = ()) -> dict[str, Action]:
    """Y and N in every language, and the language's own letters where they are free."""
    # Translators: the keyboard's keys for Yes and No, in lower case.
    own = {pgettext("key for Yes", "y"): yes, pgettext("key for No", "n"): no}
    free = {key: action for key, action in own.items() if key.upper() not in taken}
    return free | {"y": yes, "n": no, "escape": Pop, "backspace": Pop}
