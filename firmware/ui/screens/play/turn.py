"""What the two screens of a person's turn share. Both report the move to their `Turn`."""

from typing import ClassVar, Protocol

from firmware.engine import Box, Game
from firmware.ui.screens.common import parts
from firmware.ui.screens.common.base import (
    Action,
    Screen,
    Transition,
)
from firmware.ui.state import State
from firmware.ui.views import DiceView, Die, TextVariants


class Turn(Protocol):
    """Which game the screens show, and what comes of a move: see `LiveTurn` and `Rehearsal`.

    `with_prompt` has the last word on both screens' view. Its `note` has room for 55 characters.
    """

    gives_hints: ClassVar[bool]  # Hint, the Coach setting and the tips

    def game(self, state: State) -> Game: ...
    def with_game(self, state: State, game: Game) -> tuple["Turn", State]: ...  # a hold or a hint
    def with_prompt(self, state: State, view: DiceView) -> DiceView: ...
    def dice_screen(self, hint: TextVariants = "") -> Screen: ...  # which the list cannot import
    def on_throw(self, state: State) -> Transition: ...
    def on_score(self, state: State, box: Box, by_letter: bool = False) -> Transition: ...
    def on_card(self) -> Transition: ...
    def on_escape(self) -> Transition: ...

    def scored_as(self, game: Game) -> Game:
        """The position whose points the score list shows."""
        return game

    def take_back(self, state: State) -> Action | None:
        """What takes back the last face, if the dice are real ones."""
        return None


def is_marking(state: State, game: Game) -> bool:
    """Whether this game's player marks the dice to throw, rather than holding those to keep."""
    return state.with_game(game).turn_settings.mark_to_throw


def is_coached(turn: Turn, state: State) -> bool:
    return turn.gives_hints and state.settings_of(turn.game(state).player).coach


def shown_dice(state: State, game: Game) -> tuple[Die, ...]:
    if is_marking(state, game):
        return parts.dice(game.rules, game.dice, marked=game.loose)
    return parts.dice(game.rules, game.dice, held=game.held)
