"""Everybody's card, side by side."""

from dataclasses import replace

from firmware.facts.advice import Outlook
from firmware.ui.locale import _
from firmware.ui.requests import Odds
from firmware.ui.screens.common.base import Control, Controls, Pop, Query, Replace, Stay, with_back
from firmware.ui.screens.common.grids import card_pages, shows_outlook
from firmware.ui.screens.common.pages import Paged
from firmware.ui.screens.system.menu import MainMenu
from firmware.ui.state import State
from firmware.ui.views import GridView


class CardPages(Paged):
    outlook: tuple[Outlook, ...] = ()

    def all_pages(self, state: State) -> list[GridView]:
        return card_pages(state.current_game, state.page_size.card_rows, self.outlook)

    def controls(self, state: State) -> Controls:
        menu = Control(_("Menu"), lambda: Replace(MainMenu()))
        return with_back(Control(_("Back to game"), Pop), *self.page_keys(state), menu)

    def query(self, state: State) -> Query[tuple[Outlook, ...]] | None:
        if self.outlook or not shows_outlook(self.all_pages(state)[self.page]):
            return None
        return Query(Odds(state.current_game), lambda odds: Stay(replace(self, outlook=odds)))
