"""The cards of the game that is being played."""

from dataclasses import replace

from firmware.engine import Game
from firmware.facts.advice import Outlook
from firmware.ui.locale import _, pgettext
from firmware.ui.requests import Odds
from firmware.ui.screens.common.base import BLANK, Control, Controls, Pop, Query, Replace, Stay
from firmware.ui.screens.common.cards import Cards
from firmware.ui.screens.common.grids import shows_outlook
from firmware.ui.screens.system.menu import MainMenu
from firmware.ui.state import State


class CardPages(Cards):
    outlook: tuple[Outlook, ...] = ()

    def shown_game(self, state: State) -> Game:
        return state.current_game

    def shown_outlook(self) -> tuple[Outlook, ...]:
        return self.outlook

    def controls(self, state: State) -> Controls:
        menu = Control(pgettext("key", "Menu"), lambda: Replace(MainMenu()))
        return self.with_keys(state, Control(_("Back to game"), Pop), menu, self._text_key(state))

    def query(self, state: State) -> Query[tuple[Outlook, ...]] | None:
        if self.outlook or not shows_outlook(self.all_pages(state)[self.page]):
            return None
        return Query(Odds(state.current_game), lambda odds: Stay(replace(self, outlook=odds)))

    def _text_key(self, state: State) -> Control:
        """Changes the print size of the person whose turn it is. A terminal has only one."""
        game, (normal, large) = state.current_game, state.page_sizes
        if game.finished or game.contenders or game.player.computer or normal == large:
            return BLANK
        changed = state.with_own_setting(game.player.name, "large_print", not state.large_print)
        return Control(pgettext("key", "Text"), lambda: Stay(CardPages(self.outlook), changed))
