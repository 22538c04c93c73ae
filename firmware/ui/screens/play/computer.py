"""The computer's turn, played slowly enough to follow."""

from dataclasses import replace
from functools import partial

from firmware.engine import Game
from firmware.engine.moves import Hold, Score
from firmware.ui.locale import _
from firmware.ui.requests import ComputerMove
from firmware.ui.screens.common import boxes, parts
from firmware.ui.screens.common.base import (
    Animation,
    Control,
    Controls,
    Query,
    Replace,
    Resume,
    Screen,
    Stay,
    Timer,
    Transition,
)
from firmware.ui.screens.play import tumble
from firmware.ui.screens.play.keys import with_menu
from firmware.ui.settings import PACES
from firmware.ui.state import State
from firmware.ui.views import DiceView, TextVariants
from firmware.ui.words.names import box_name

THINK, NEXT_DIE, SHOW_HOLD, SHOW_SCORE = 0.7, 0.18, 0.7, 1.4  # pauses, in seconds
HURRIED_PACE = 0.15


def throw(state: State, hurried: bool = False) -> Transition:
    before = state.current_game
    game = before.throw(state.cup)
    landed = parts.dice(game.rules, game.dice, game.held)
    picture = tumble.throw_picture(state, game, before.loose, landed)
    seconds = tumble.SECONDS / 2 if hurried else tumble.SECONDS
    landing = ComputerDice(just_landed=True, hurried=hurried)
    return Replace(tumble.Tumble(landing, picture, seconds, _("Hurry")), state.with_game(game))


class ComputerDice(Screen):
    """The computer thinks, holds its dice one by one, and then throws or scores."""

    just_landed: bool = False
    hurried: bool = False
    move: Hold | Score | None = None
    revealed: bool = False  # it has begun to show its move

    def body(self, state: State, age: float) -> DiceView:
        game = state.current_game
        view = parts.dice_view(state, game, parts.dice(game.rules, game.dice, game.held))
        if not self.revealed or self.move is None:
            return view._replace(tip=_("Thinking…"))
        view = view._replace(grand=False)  # which makes room for the tip
        if isinstance(self.move, Hold):
            return view._replace(tip=_describe_hold(game, self.move))
        box = game.rules.box(self.move.box)
        offer = boxes.choice_row(game, box)._replace(selected=True)
        tip = tuple(_("Takes {box}", box=name) for name in box_name(box))
        return parts.with_cursor(view, box)._replace(offers=(offer,), tip=tip)

    def controls(self, state: State) -> Controls:
        return with_menu(state, Control(_("Hurry"), lambda: Stay(replace(self, hurried=True))))

    def animation(self, state: State) -> Animation:
        return parts.cheer(state.current_game) if self.just_landed else Animation(0)

    def query(self, state: State) -> Query[Hold | Score] | None:
        if self.move:
            return None
        return Query(ComputerMove(state.current_game), lambda move: Stay(replace(self, move=move)))

    def timer(self, state: State) -> Timer | None:
        if self.move is None:
            return None
        game, reveal = state.current_game, partial(self._reveal, state)
        pace = HURRIED_PACE if self.hurried else PACES[state.settings.pace]
        if not self.revealed:
            cheer = 0 if self.hurried else self.animation(state).seconds
            return Timer(cheer or THINK * pace, reveal)
        if isinstance(self.move, Score):
            return Timer(SHOW_SCORE * pace, partial(Resume, state.with_game(game.play(self.move))))
        if self.move.positions != game.held:
            return Timer(NEXT_DIE * pace, reveal)
        return Timer(SHOW_HOLD * pace, partial(throw, state, self.hurried))

    def on_return(self, state: State) -> Transition:
        taken_over = not state.current_game.player.computer
        return Resume() if taken_over else Stay(replace(self, just_landed=False))

    def _reveal(self, state: State) -> Transition:
        """Hold or release one die. Even a hold that changes nothing counts as computer play."""
        game = state.current_game
        to_change = self.move.positions ^ game.held if isinstance(self.move, Hold) else frozenset()
        game = game.hold(*game.held.symmetric_difference(sorted(to_change)[:1]))
        return Stay(replace(self, just_landed=False, revealed=True), state.with_game(game))


def _describe_hold(game: Game, hold: Hold) -> TextVariants:
    if not game.has_free_throw:
        return _("Buys a bonus roll"), _("Bonus roll")
    kept = " ".join(str(game.dice[position - 1]) for position in sorted(hold.positions))
    return _("Holds {dice}", dice=kept) if kept else (_("Throws them all again"), _("Throws all"))
