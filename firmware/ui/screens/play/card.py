"""Everybody's card, side by side."""

from dataclasses import replace

from firmware.facts.advice import Outlook
from firmware.ui.requests import Odds
from firmware.ui.screens.common.base import (
    Control,
    Controls,
    Pop,
    Query,
    Replace,
    Screen,
    Stay,
    with_back,
)
from firmware.ui.screens.common.grids import card_pages, shows_outlook
from firmware.ui.screens.common.pages import page_keys
from firmware.ui.screens.system.menu import MainMenu
from firmware.ui.state import State
from firmware.ui.views import GridView


class CardPages(Screen):
    page: int = 0
    outlook: tuple[Outlook, ...] = ()

    def body(self, state: State, age: float) -> GridView:
        return self._pages(state)[self.page]

    def controls(self, state: State) -> Controls:
        keys = page_keys(self.page, len(self._pages(state)), lambda n: replace(self, page=n))
        menu = Control("Menu", lambda: Replace(MainMenu()))
        return with_back(Control("Back to game", Pop), *keys, menu)

    def query(self, state: State) -> Query[tuple[Outlook, ...]] | None:
        if self.outlook or not shows_outlook(self._pages(state)[self.page]):
            return None
        return Query(Odds(state.current_game), lambda odds: Stay(replace(self, outlook=odds)))

    def _pages(self, state: State) -> list[GridView]:
        return card_pages(state.current_game, state.page_size.card_rows, self.outlook)
