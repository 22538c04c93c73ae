"""A turn outside the game in play, for the lesson and for Practice."""

from dataclasses import dataclass, replace

from firmware.engine import Game
from firmware.ui.screens.common.base import Pop, Push, Screen, Transition
from firmware.ui.screens.common.old_card import OldCard
from firmware.ui.screens.play.dice import HumanDice
from firmware.ui.screens.play.turn import Turn
from firmware.ui.state import State
from firmware.ui.views import TextVariants


@dataclass(frozen=True)
class Rehearsal(Turn):
    """It keeps its own game and never changes the state, so nothing is saved or recorded."""

    position: Game  # with the dice as they are now held

    gives_hints = False

    def game(self, state: State) -> Game:
        return self.position

    def with_game(self, state: State, game: Game) -> tuple[Turn, State]:
        return replace(self, position=game), state

    def dice_screen(self, hint: TextVariants = "") -> Screen:
        return HumanDice(self, hint=hint)

    def on_card(self) -> Transition:
        return Push(OldCard(self.position))

    def on_escape(self) -> Transition:
        return Pop()
