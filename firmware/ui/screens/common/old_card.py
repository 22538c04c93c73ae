"""The card of a past game, or as it stood at an earlier move."""

from dataclasses import replace

from firmware.engine import Game
from firmware.ui.screens.common.base import Control, Controls, Pop, Screen, with_back
from firmware.ui.screens.common.grids import card_pages
from firmware.ui.screens.common.pages import page_keys
from firmware.ui.state import State
from firmware.ui.views import GridView


class OldCard(Screen):
    game: Game
    page: int = 0

    def body(self, state: State, age: float) -> GridView:
        return self._pages(state)[self.page]

    def controls(self, state: State) -> Controls:
        keys = page_keys(self.page, len(self._pages(state)), lambda n: replace(self, page=n))
        return with_back(Control("Done", Pop), *keys)

    def _pages(self, state: State) -> list[GridView]:
        return card_pages(self.game, state.page_size.card_rows, outlook=None)
