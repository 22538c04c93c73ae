"""How to play: one guided turn with set dice, on the real screens of a turn."""

from dataclasses import dataclass

from firmware.engine import Box, Game
from firmware.engine.dice import POSITIONS
from firmware.engine.moves import Throw
from firmware.ui.locale import _
from firmware.ui.screens.common.base import (
    Control,
    Controls,
    Replace,
    Screen,
    Transition,
    with_back,
)
from firmware.ui.screens.common.pages import TextPages
from firmware.ui.screens.play.dice import HumanDice
from firmware.ui.screens.play.rehearsal import Rehearsal
from firmware.ui.screens.play.tumble import Tumble, throw_picture
from firmware.ui.screens.play.turn import Turn, is_marking
from firmware.ui.state import State
from firmware.ui.views import DiceView, MessageView, TextVariants, Tone
from firmware.ui.words import lesson as words

RULES = "yahtzee"  # white dice and no bonus rolls, so there is least to explain
THROWS = (5, 2, 5, 1, 5), (5, 3), (4,)  # three 5s, a fourth, and no more
KEPT_FACE = 5


class HowToPlay(Screen):
    def body(self, state: State, age: float) -> MessageView:
        return MessageView(_("How to play"), _("You get 3 throws. Let's try a turn!"))

    def controls(self, state: State) -> Controls:
        # In a game, it borrows the player's name, and so their own way with the buttons.
        in_turn = state.in_play and not state.current_game.player.computer
        name = state.current_game.player.name if in_turn else _("You")
        return with_back(Control(_("Throw"), lambda: _throw(state, Game.new(RULES, [name]))))


@dataclass(frozen=True)
class Lesson(Rehearsal):
    helped: bool = False  # the lesson has just set the holds itself

    def with_game(self, state: State, game: Game) -> tuple[Turn, State]:
        return Lesson(game), state

    def with_prompt(self, state: State, view: DiceView) -> DiceView:
        is_right = self.position.has_free_throw and self._is_ready and not self.helped
        tone = Tone.GOOD if is_right and not view.choosing else Tone.PLAIN
        return view._replace(note=self._instruction(state, view), tone=tone)

    def on_throw(self, state: State) -> Transition:
        return _throw(state, self.position) if self._is_ready else self._help()

    def on_score(self, state: State, box: Box, by_letter: bool = False) -> Transition:
        if self.position.has_free_throw:
            return self._help()
        choices, marking = self.position.choices, is_marking(state, self.position)
        texts = words.what_comes_next(box, choices, state.has_long_press, marking)
        title = _("Well done!") if choices[box] else _("Never mind!")
        return Replace(TextPages(state.page_size.prose_pages(title, *texts)))

    @property
    def _to_keep(self) -> frozenset[int]:
        return frozenset(p for p in POSITIONS if self.position.dice[p - 1] == KEPT_FACE)

    @property
    def _is_ready(self) -> bool:
        return self.position.held == self._to_keep

    def _help(self) -> Transition:
        """Set the holds for someone who has pressed on, so that ROLL alone gets through."""
        return Replace(HumanDice(Lesson(self.position.hold(self._to_keep), helped=True)))

    def _instruction(self, state: State, view: DiceView) -> TextVariants:
        game, marking = self.position, is_marking(state, self.position)
        roll = _("Space") if state.has_keyboard else _("ROLL")
        if not game.has_free_throw:
            cursor = next((row for row in view.rows if row.selected), None)
            return words.choose_a_box(cursor, roll)
        if view.choosing:
            return words.too_soon()
        if self._is_ready:
            return words.throw_again(roll, marking, self.helped)
        if slips := self._to_keep - game.held if marking else game.held - self._to_keep:
            return words.take_back(game.dice[min(slips) - 1], marking)
        if marking:
            return words.mark_the_rest(game.throws, state.has_keyboard)
        return words.hold_the_fives(game.throws, state.has_keyboard)


def _throw(state: State, before: Game) -> Transition:
    game = before.play(Throw(THROWS[before.throws]))
    if is_marking(state, game):
        game = game.hold(POSITIONS)  # nothing is marked yet
    landing = HumanDice(Lesson(game), just_landed=True, last_look=not game.has_free_throw)
    picture = throw_picture(state, game, before.loose, landing.dice(state))
    return Replace(Tumble(landing, picture, keys=landing.idle_keys(state)))
