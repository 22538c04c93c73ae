"""The settings menu."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from firmware.ui.screens.base import Control, Next
from firmware.ui.screens.lists import Item, Menu, cycle
from firmware.ui.state import PACES


@dataclass(frozen=True)
class Setting:
    field: str  # of Settings
    label: str
    options: dict[Any, str]  # each value, and what it is called
    note: str


SETTINGS = (
    Setting(
        "mark_to_throw",
        "Buttons",
        {False: "Hold", True: "Mark"},
        "Hold the dice to keep, or mark the dice to throw.",
    ),
    Setting("pace", "Computer", {pace: pace for pace in PACES}, "How fast the computer plays."),
)


@dataclass(frozen=True)
class SettingsMenu(Menu):
    def title(self) -> str:
        return "Settings"

    def items(self) -> list[Item]:
        return [self._item(setting) for setting in SETTINGS]

    def _item(self, setting: Setting) -> Item:
        value = setting.options[getattr(self.state.settings, setting.field)]
        less, more = partial(self._step, setting, -1), partial(self._step, setting, 1)
        return Item(setting.label, Control("Change", more), value, setting.note).stepped(less, more)

    def _step(self, setting: Setting, step: int) -> Next:
        value = cycle(list(setting.options), getattr(self.state.settings, setting.field), step)
        settings = replace(self.state.settings, **{setting.field: value})
        return replace(self, state=replace(self.state, settings=settings))
