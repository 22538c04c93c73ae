"""The throw for the start."""

from dataclasses import dataclass
from typing import ClassVar

from firmware.engine.dice import POSITIONS
from firmware.ui.screens import parts
from firmware.ui.screens.base import Control, Controls, Next, Screen
from firmware.ui.screens.dice import TUMBLE
from firmware.ui.screens.turns import BeforeTurn
from firmware.ui.views import Die, Row, StartView

TITLE = "Who starts?"
RULE = "The highest sum starts"


@dataclass(frozen=True)
class ThrowForStart(Screen):
    def body(self, age: float) -> StartView:
        game = self.game
        names = parts.column_names(game.players)
        if not game.start_throws:
            blank = (Die(0),) * len(POSITIONS)
            rows = tuple(Row(name, seat=seat, dice=blank) for seat, name in enumerate(names))
            return StartView(TITLE, rows, RULE)
        rows = tuple(
            Row(
                names[seat],
                str(sum(faces)),
                selected=seat in (game.contenders or [game.seat]),
                seat=seat,
                dice=parts.dice(game.rules, faces),
            )
            for seat, faces in game.start_throws
        )
        note = "A tie: leaders throw again" if game.contenders else f"{game.player.name} starts"
        return StartView(TITLE, rows, note)

    def controls(self) -> Controls:
        if not self.game.contenders:
            return self.between_turns(Control("Go on", lambda: BeforeTurn(self.state)))
        label = "Throw again" if self.game.start_throws else "Throw for all"
        return self.between_turns(Control(label, self._throw))

    def _throw(self) -> Next:
        return StartTumble(self.state.with_game(self.game.throw_for_start(self.state.cup)))


@dataclass(frozen=True)
class StartTumble(Screen):
    tumbling: ClassVar[bool] = True

    @property
    def duration(self) -> float:
        return TUMBLE

    @property
    def motion(self) -> float:
        return TUMBLE

    def after(self) -> Screen:
        return ThrowForStart(self.state)

    def body(self, age: float) -> StartView:
        game, progress = self.game, min(age / TUMBLE, 1)
        names = parts.column_names(game.players)
        rows = tuple(
            Row(names[s], seat=s, dice=parts.tumbling_dice(game.rules, progress, s))
            for s, _ in game.start_throws
        )
        return StartView(TITLE, rows, RULE)

    def controls(self) -> Controls:
        return self.after().between_turns(Control("Throwing…", self.after))
