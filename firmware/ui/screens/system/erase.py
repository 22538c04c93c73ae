"""Erase everything. It takes a Yes, and then a code that no slip of the finger can enter."""

from functools import partial

from firmware.engine.dice import POSITIONS
from firmware.facts.edits import EraseEverything
from firmware.ui.locale import _
from firmware.ui.screens.common.base import (
    Control,
    Controls,
    Pop,
    Replace,
    Resume,
    Screen,
    Stay,
    Transition,
)
from firmware.ui.screens.common.editing import Editing
from firmware.ui.screens.common.question import Question
from firmware.ui.state import State
from firmware.ui.views import MessageView, Tone

CODE = (4, 2, 3)  # buttons


def erase_question() -> Screen:
    text = _("All names, games, scores, settings and backups go for good.")
    return Question(_("Erase all?"), text, lambda: Replace(EraseCode()), _("No, keep it all"))


class EraseCode(Screen):
    entered: int = 0

    def body(self, state: State, age: float) -> MessageView:
        code = " ".join("✓" if n < self.entered else str(key) for n, key in enumerate(CODE))
        return MessageView(_("Erase all?"), _("To erase, press {code}", code=code), Tone.WARNING)

    def controls(self, state: State) -> Controls:
        keys = tuple(Control(str(key), partial(self._press, key)) for key in POSITIONS)
        return Controls(keys, Control(_("No, keep it all"), Pop), keyboard={"escape": Pop})

    def _press(self, key: int) -> Transition:
        if key != CODE[self.entered]:
            return Pop()
        if self.entered + 1 < len(CODE):
            return Stay(EraseCode(self.entered + 1))
        return Replace(Editing(EraseEverything(), then=Resume()))
