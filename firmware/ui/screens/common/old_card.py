"""The card of a past game, or as it stood at an earlier move."""

from firmware.engine import Game
from firmware.ui.screens.common.cards import Cards
from firmware.ui.state import State


class OldCard(Cards):
    game: Game

    def shown_game(self, state: State) -> Game:
        return self.game
