"""What comes of a person's move in the game that is being played."""

from functools import partial

from firmware.engine import Box, Game
from firmware.engine.dice import POSITIONS
from firmware.ui.locale import _
from firmware.ui.screens.common import boxes
from firmware.ui.screens.common.base import Push, Replace, Resume, Transition
from firmware.ui.screens.common.question import Question
from firmware.ui.screens.play import coach
from firmware.ui.screens.play.keys import open_card, open_menu
from firmware.ui.screens.play.tumble import Tumble, throw_picture
from firmware.ui.screens.play.turn import HumanDice, Turn
from firmware.ui.state import State
from firmware.ui.views import DiceView


class LiveTurn(Turn):
    gives_hints = True

    def game(self, state: State) -> Game:
        return state.current_game

    def with_game(self, state: State, game: Game) -> tuple[Turn, State]:
        return self, state.with_game(game)

    def with_prompt(self, state: State, view: DiceView) -> DiceView:
        return view

    def on_throw(self, state: State) -> Transition:
        before, settings = state.current_game, state.turn_settings
        coached = settings.coach and before.throws > 0
        game = (coach.mark_hinted(before) if coached else before).throw(state.cup)
        if settings.mark_to_throw:
            game = game.hold(*POSITIONS)  # nothing is marked yet
        state = state.with_game(game)
        landing = HumanDice(self, just_landed=True, last_look=not game.has_free_throw)
        picture = throw_picture(state, game, before.loose, landing.dice(state), landing.tip(state))
        tumble = Tumble(landing, picture, keys=landing.idle_keys(state))
        # Winners are held after the tumble is made, or its labels would reveal the result.
        if settings.keep_winners and game.has_free_throw and boxes.feat(game):
            state = state.with_game(game.hold(*POSITIONS))
        return Replace(tumble, state)

    def on_score(self, state: State, box: Box, by_letter: bool = False) -> Transition:
        """Ask first under Classic, and after a letter, which may be a slip of the finger."""
        game = state.current_game
        if not (by_letter or state.is_classic(game.rules)):
            return _score(state, box)
        points = game.choices[box]
        title = tuple(_("{box}?", box=name) for name in boxes.box_name(box))
        text = _("Score {points} in {box}?", points=points, box=box.name)
        yes = _("Yes, score {points}", points=points)
        return Push(Question(title, text, partial(_score, state, box), yes, roll_agrees=True))

    def on_card(self) -> Transition:
        return open_card()

    def on_escape(self) -> Transition:
        return open_menu()


def _score(state: State, box: Box) -> Transition:
    game = state.current_game
    game = coach.mark_hinted(game) if state.turn_settings.coach else game
    return Resume(state.with_game(game.score(box.id)))
