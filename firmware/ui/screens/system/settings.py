"""The settings menu."""

from firmware.ui.locale import _
from firmware.ui.screens.common.base import Control, Push, Stay, Transition
from firmware.ui.screens.common.list_menu import Item, ListMenu, link, stepper
from firmware.ui.screens.common.parts import cycle
from firmware.ui.screens.system.erase import erase_question
from firmware.ui.screens.system.people import people
from firmware.ui.settings import SETTINGS
from firmware.ui.state import State
from firmware.ui.words.settings import setting_texts

PEOPLE_ROW = 8  # where released scripts find it


class SettingsMenu(ListMenu):
    def title(self) -> str:
        return _("Settings")

    def items(self, state: State) -> list[Item]:
        items = [self._item(state, name) for name in SETTINGS]
        note = _("Own settings; rename or remove someone.")
        items.insert(PEOPLE_ROW, link(_("People"), lambda: Push(people(state)), note))
        label = _("Erase everything"), _("Erase all")
        erase = Control(label, lambda: Push(erase_question()))
        return [*items, Item(label, erase, note=_("Before the box is given away."))]

    def _item(self, state: State, name: str) -> Item:
        (label, note, values), value = setting_texts(name), getattr(state.settings, name)

        def step(by: int) -> Transition:
            return Stay(self, state.with_settings(**{name: cycle(list(values), value, by)}))

        return stepper(label, values[value], note, step)
