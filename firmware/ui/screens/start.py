"""Before play: the title, and the throw that decides who starts."""

from functools import partial

from firmware.engine import Game
from firmware.engine.catalogue import built_in_ids, rules_for
from firmware.engine.dice import POSITIONS
from firmware.ui.screens import parts
from firmware.ui.screens.base import (
    Animation,
    Control,
    Controls,
    Push,
    Replace,
    Resume,
    Screen,
    Transition,
)
from firmware.ui.screens.keys import with_menu
from firmware.ui.screens.setup import choose_game
from firmware.ui.screens.tumble import Tumble
from firmware.ui.state import State
from firmware.ui.views import Die, Row, StartView, TitleView

TITLE_TUMBLE = 0.8  # seconds
TITLE_DICE = (6, 6, 6, 6, 6)  # a Yacht, in all three colours
WHO_STARTS, RULE = "Who starts?", "The highest sum starts"


class Title(Screen):
    def body(self, state: State, age: float) -> TitleView:
        dice = parts.dice(rules_for(built_in_ids()[0]), TITLE_DICE)
        if age < TITLE_TUMBLE:
            dice = parts.tumbling_dice(
                rules_for(built_in_ids()[0]), age / TITLE_TUMBLE, len(POSITIONS)
            )
        return TitleView(
            " · ".join(rules.name for rules in map(rules_for, built_in_ids()[:2])), dice
        )

    def controls(self, state: State) -> Controls:
        return with_menu(state, Control("Play", lambda: Push(choose_game(state))))

    def animation(self, state: State) -> Animation:
        return Animation(TITLE_TUMBLE)


class WhoStarts(Screen):
    def body(self, state: State, age: float) -> StartView:
        game = state.current_game
        names = parts.column_names(game.players)
        if not game.start_throws:
            blank = (Die(0),) * len(POSITIONS)
            rows = tuple(Row(name, seat=seat, dice=blank) for seat, name in enumerate(names))
            return StartView(WHO_STARTS, rows, RULE)
        rows = tuple(
            Row(
                names[seat],
                sum(faces),
                selected=seat in (game.contenders or [game.seat]),
                seat=seat,
                dice=parts.dice(game.rules, faces),
            )
            for seat, faces in game.start_throws
        )
        note = "A tie: leaders throw again" if game.contenders else f"{game.player.name} starts"
        return StartView(WHO_STARTS, rows, note)

    def controls(self, state: State) -> Controls:
        if not state.current_game.contenders:
            return with_menu(state, Control("Go on", Resume))
        label = "Throw again" if state.current_game.start_throws else "Throw for all"
        return with_menu(state, Control(label, partial(self._throw, state)))

    def _throw(self, state: State) -> Transition:
        game = state.current_game.throw_for_start(state.cup)
        return Replace(Tumble(self, partial(_in_the_air, game)), state.with_game(game))


def _in_the_air(game: Game, progress: float) -> StartView:
    names = parts.column_names(game.players)
    rows = tuple(
        Row(names[seat], seat=seat, dice=parts.tumbling_dice(game.rules, progress, seat))
        for seat, _ in game.start_throws
    )
    return StartView(WHO_STARTS, rows, RULE)
