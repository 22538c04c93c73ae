"""The card of a past game, or as it stood at an earlier move."""

from firmware.engine import Game
from firmware.ui.screens.common.grids import card_pages
from firmware.ui.screens.common.pages import Paged
from firmware.ui.state import State
from firmware.ui.views import GridView


class OldCard(Paged):
    game: Game

    def all_pages(self, state: State) -> list[GridView]:
        return card_pages(self.game, state.page_size.card_rows, outlook=None)
