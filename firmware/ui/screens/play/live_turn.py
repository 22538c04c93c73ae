"""What comes of a person's move in the game that is being played."""

from functools import partial

from firmware.engine import Box, Game
from firmware.engine.dice import POSITIONS
from firmware.ui.locale import _
from firmware.ui.screens.common import boxes
from firmware.ui.screens.common.base import Action, Push, Replace, Resume, Screen, Transition
from firmware.ui.screens.common.question import Question
from firmware.ui.screens.play import coach, real_dice
from firmware.ui.screens.play.dice import HumanDice
from firmware.ui.screens.play.keys import open_card, open_menu
from firmware.ui.screens.play.tumble import Tumble, throw_picture
from firmware.ui.screens.play.turn import Turn
from firmware.ui.settings import Tip
from firmware.ui.state import State
from firmware.ui.views import DiceView, TextVariants
from firmware.ui.words.names import box_name, full_name


class LiveTurn(Turn):
    gives_hints = True

    def game(self, state: State) -> Game:
        return state.current_game

    def with_game(self, state: State, game: Game) -> tuple[Turn, State]:
        return self, state.with_game(game)

    def with_prompt(self, state: State, view: DiceView) -> DiceView:
        return view

    def dice_screen(self, hint: TextVariants = "") -> Screen:
        return HumanDice(self, hint=hint)

    def on_throw(self, state: State) -> Transition:
        before, settings = state.current_game, state.turn_settings
        if settings.real_dice:
            return Replace(real_dice.next_throw(self, before))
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
            return _ask_and_score(state, box, Push)
        points = game.choices[box]
        title = tuple(_("{box}?", box=name) for name in box_name(box))
        text = _("Score {points} in {box}?", points=points, box=full_name(box))
        yes = _("Yes, score {points}", points=points)
        score = partial(_ask_and_score, state, box, Replace)
        letters = boxes.box_letters(game.rules)
        return Push(Question(title, text, score, yes, roll_agrees=True, taken=letters))

    def on_card(self) -> Transition:
        return open_card()

    def on_escape(self) -> Transition:
        return open_menu()

    def scored_as(self, game: Game) -> Game:
        return real_dice.as_usual(game)

    def take_back(self, state: State) -> Action | None:
        game = state.current_game
        if not real_dice.are_entered(game):
            return None
        state = state.with_tip_used(game.player.name, Tip.TAKE_BACK)
        return lambda: Replace(real_dice.correction(self, game), state)


def _ask_and_score(state: State, box: Box, show: type[Push | Replace]) -> Transition:
    game, score = state.current_game, partial(_score, state, box)
    question = real_dice.question(game, box, score)
    return show(question) if question else score(game)


def _score(state: State, box: Box, game: Game) -> Transition:
    game = coach.mark_hinted(game) if state.turn_settings.coach else game
    return Resume(state.with_game(game.score(box.id)))
