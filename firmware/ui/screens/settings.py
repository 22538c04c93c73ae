"""The settings menu."""

from dataclasses import dataclass, replace
from functools import partial

from firmware.ui.screens.base import Control, Next
from firmware.ui.screens.lists import Item, Menu, cycle
from firmware.ui.state import OPTIONS

# Each setting's label and note.
SETTINGS = {
    "mark_to_throw": ("Buttons", "Hold the dice to keep, or mark the dice to throw."),
    "pace": ("Computer", "How fast the computer plays."),
    "coach": ("Coach", "Points out mistakes. It counts as hints."),
    "sound": ("Sound", "Clicks, tumbles and fanfares."),
    "brightness": ("Brightness", "A dimmer OLED lasts longer."),
}


@dataclass(frozen=True)
class SettingsMenu(Menu):
    def title(self) -> str:
        return "Settings"

    def items(self) -> list[Item]:
        return [self._item(setting) for setting in SETTINGS]

    def _item(self, setting: str) -> Item:
        label, note = SETTINGS[setting]
        value = OPTIONS[setting][getattr(self.state.settings, setting)]
        less, more = partial(self._step, setting, -1), partial(self._step, setting, 1)
        return Item(label, Control("Change", more), value, note).stepped(less, more)

    def _step(self, setting: str, step: int) -> Next:
        value = cycle(list(OPTIONS[setting]), getattr(self.state.settings, setting), step)
        settings = replace(self.state.settings, **{setting: value})
        return replace(self, state=replace(self.state, settings=settings))
