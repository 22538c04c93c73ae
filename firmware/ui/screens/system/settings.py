"""The settings menu, and each person's own settings."""

from typing import Any

from firmware.ui.screens.common.base import Control, Push, Stay, Transition
from firmware.ui.screens.common.list_menu import Item, ListMenu, link
from firmware.ui.screens.common.parts import cycle
from firmware.ui.settings import PERSONAL, SETTINGS
from firmware.ui.state import State


class SettingsMenu(ListMenu):
    def title(self) -> str:
        return "Settings"

    def items(self, state: State) -> list[Item]:
        people = link("People", lambda: Push(People()), "Text, coach and buttons for each person.")
        return [*(self._item(state, name) for name in SETTINGS), *[people] * bool(_people(state))]

    def _item(self, state: State, name: str) -> Item:
        (label, note, values), value = SETTINGS[name], getattr(state.settings, name)

        def step(by: int) -> Transition:
            settings = state.settings._replace(**{name: cycle(list(values), value, by)})
            return Stay(self, state._replace(settings=settings))

        change = Control("Change", lambda: step(1))
        return Item(label, change, values[value], note).with_arrows(step)


class People(ListMenu):
    def title(self) -> str:
        return "People"

    def items(self, state: State) -> list[Item]:
        def item(name: str) -> Item:
            own = "Own" if state.own_settings(name) else ""
            return Item(name, Control("Their settings", lambda: Push(OwnSettings(name))), own)

        return [item(name) for name in _people(state)]


class OwnSettings(ListMenu):
    """Each is the person's own choice, or else "Usual": whatever Settings says."""

    name: str

    def title(self) -> str:
        return self.name

    def items(self, state: State) -> list[Item]:
        return [self._item(state, setting) for setting in PERSONAL]

    def _item(self, state: State, setting: str) -> Item:
        (label, _, values), own = SETTINGS[setting], state.own_settings(self.name)
        default = getattr(state.settings, setting)
        # What differs from the default comes first, so that one press changes something.
        choices: list[Any] = [None, *sorted(values, key=lambda value: value == default)]

        def step(by: int) -> Transition:
            changed = own | {setting: cycle(choices, own.get(setting), by)}
            chosen = {name: value for name, value in changed.items() if value is not None}
            known = state if self.name in state.names else state.remember(self.name)
            return Stay(self, known.with_own_settings(self.name, chosen))

        value, note = "Usual", f"As in Settings: {values[default]}."
        if setting in own:
            value, note = values[own[setting]], f"In {self.name}'s turns."
        return Item(label, Control("Change", lambda: step(1)), value, note).with_arrows(step)


def _people(state: State) -> list[str]:
    """Those who are playing, and then the other remembered names."""
    playing = [player.name for player in state.next_players if not player.computer]
    taken = {name.casefold() for name in playing}
    return playing + [name for name in state.names if name.casefold() not in taken]
