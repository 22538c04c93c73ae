"""The settings menu."""

from firmware.ui.screens.base import Control, Stay, Transition
from firmware.ui.screens.list_menu import Item, ListMenu
from firmware.ui.screens.parts import cycle
from firmware.ui.settings import SETTINGS
from firmware.ui.state import State


class SettingsMenu(ListMenu):
    def title(self) -> str:
        return "Settings"

    def items(self, state: State) -> list[Item]:
        return [self._item(state, name) for name in SETTINGS]

    def _item(self, state: State, name: str) -> Item:
        (label, note, values), value = SETTINGS[name], getattr(state.settings, name)

        def step(by: int) -> Transition:
            settings = state.settings._replace(**{name: cycle(list(values), value, by)})
            return Stay(self, state._replace(settings=settings))

        change = Control("Change", lambda: step(1))
        return Item(label, change, values[value], note).with_arrows(step)
