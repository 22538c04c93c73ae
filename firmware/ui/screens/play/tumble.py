"""Dice in the air."""

from collections.abc import Callable

from firmware.engine import Game
from firmware.ui.locale import _
from firmware.ui.screens.common import parts
from firmware.ui.screens.common.base import (
    Animation,
    Control,
    Controls,
    Effect,
    Replace,
    Screen,
    Timer,
    Transition,
)
from firmware.ui.state import State
from firmware.ui.views import Body, DiceView, Die, TextVariants

SECONDS = 0.5


class Tumble(Screen):
    """The throw is already in the state. This screen hides it until the dice land."""

    landing: Screen
    picture: Callable[[float], Body]  # by progress, from 0 to 1
    seconds: float = SECONDS
    label: str = ""  # of the ROLL bar, if not the usual one
    keys: tuple[Control, ...] = ()  # if not the landing screen's

    def body(self, state: State, age: float) -> Body:
        return self.picture(min(age / self.seconds, 1))

    def controls(self, state: State) -> Controls:
        landing = self.landing.controls(state)
        roll = Control(self.label or _("Throwing…"), self._land)
        return Controls(
            self.keys or landing.keys, roll, keyboard={"escape": landing.keyboard["escape"]}
        )

    def animation(self, state: State) -> Animation:
        return Animation(self.seconds, Effect.TUMBLE)

    def timer(self, state: State) -> Timer:
        return Timer(self.seconds, self._land)

    def on_return(self, state: State) -> Transition:
        return self.landing.on_return(state)

    def _land(self) -> Transition:
        return Replace(self.landing)


def throw_picture(
    state: State,
    game: Game,
    thrown: tuple[int, ...],
    landed: tuple[Die, ...],
    tip: TextVariants = "",
) -> Callable[[float], Body]:
    """A turn's throw: the dice at the `thrown` positions fly, and the others lie still."""
    still = parts.dice_view(state, game, landed, landed=False)._replace(tip=tip)

    def view(progress: float) -> DiceView:
        flying = parts.tumbling_dice(game.rules, progress, seed=len(game.moves))
        dice = (flying[index] if index + 1 in thrown else die for index, die in enumerate(landed))
        return still._replace(dice=tuple(dice))

    return view
