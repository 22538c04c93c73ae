"""The settings menu, and each person's own settings."""

from typing import Any

from firmware.ui.locale import _, pgettext
from firmware.ui.screens.common.base import Control, Push, Stay, Transition
from firmware.ui.screens.common.list_menu import Item, ListMenu, link
from firmware.ui.screens.common.parts import cycle
from firmware.ui.settings import PERSONAL, SETTINGS
from firmware.ui.state import State
from firmware.ui.words.settings import setting_texts


class SettingsMenu(ListMenu):
    def title(self) -> str:
        return _("Settings")

    def items(self, state: State) -> list[Item]:
        items = [self._item(state, name) for name in SETTINGS]
        note = _("Text, coach and buttons for each person.")
        people = link(_("People"), lambda: Push(People()), note)
        return [*items, people] if _people(state) else items

    def _item(self, state: State, name: str) -> Item:
        (label, note, values), value = setting_texts(name), getattr(state.settings, name)

        def step(by: int) -> Transition:
            settings = state.settings._replace(**{name: cycle(list(values), value, by)})
            return Stay(self, state._replace(settings=settings))

        change = Control(_("Change"), lambda: step(1))
        return Item(label, change, values[value], note).with_arrows(step)


class People(ListMenu):
    def title(self) -> str:
        return _("People")

    def items(self, state: State) -> list[Item]:
        def item(name: str) -> Item:
            own = pgettext("own settings", "Own") if state.own_settings(name) else ""
            return Item(name, Control(_("Their settings"), lambda: Push(OwnSettings(name))), own)

        return [item(name) for name in _people(state)]


class OwnSettings(ListMenu):
    """Each is the person's own choice, or else "Usual": whatever Settings says."""

    name: str

    def title(self) -> str:
        return self.name

    def items(self, state: State) -> list[Item]:
        return [self._item(state, setting) for setting in PERSONAL]

    def _item(self, state: State, setting: str) -> Item:
        (label, _note, values), own = setting_texts(setting), state.own_settings(self.name)
        default = getattr(state.settings, setting)
        # What differs from the default comes first, so that one press changes something.
        choices: list[Any] = [None, *sorted(values, key=lambda value: value == default)]

        def step(by: int) -> Transition:
            value = cycle(choices, own.get(setting), by)
            return Stay(self, with_own_setting(state, self.name, setting, value))

        value, note = _("Usual"), _("As in Settings: {value}.", value=values[default])
        if setting in own:
            value, note = values[own[setting]], _("In {name}'s turns.", name=self.name)
        return Item(label, Control(_("Change"), lambda: step(1)), value, note).with_arrows(step)


def with_own_setting(state: State, name: str, setting: str, value: object) -> State:
    """Remember a person and their choice. With None, they follow Settings again."""
    changed = state.own_settings(name) | {setting: value}
    chosen = {key: each for key, each in changed.items() if each is not None}
    known = state if name in state.names else state.remember(name)
    return known.with_own_settings(name, chosen)


def _people(state: State) -> list[str]:
    """Those who are playing, and then the other remembered names."""
    playing = [player.name for player in state.next_players if not player.computer]
    taken = {name.casefold() for name in playing}
    return playing + [name for name in state.names if name.casefold() not in taken]
