"""Practice: a person's own costliest positions, dealt again until they find the best move."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from firmware.engine import Cup, Game
from firmware.engine.dice import POSITIONS
from firmware.engine.moves import Hold, Score
from firmware.facts.advice import Advice, Mistake
from firmware.facts.past import Practice
from firmware.facts.records import Records
from firmware.ui.requests import JudgeMove, MarkMastered, ReadPractice, ReadRecords
from firmware.ui.screens.common import parts
from firmware.ui.screens.common.base import (
    BLANK,
    Action,
    Control,
    Controls,
    Pop,
    Push,
    Query,
    Replace,
    Resume,
    Screen,
    Stay,
    Transition,
    with_back,
)
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.common.old_card import OldCard
from firmware.ui.screens.common.pages import Loading, notice
from firmware.ui.screens.common.question import Question
from firmware.ui.screens.play.coach import move_name, reason_lines
from firmware.ui.screens.play.tumble import Tumble
from firmware.ui.screens.play.turn import HumanDice, ScoreList
from firmware.ui.screens.scores.review import DICE_LINES, mistake_page
from firmware.ui.state import State
from firmware.ui.views import Body, DiceView, PageView, Row, Tone

TITLE = "Practice"
ROUND = 5  # positions that take turns, so that a wrong one comes back after a few others

Deck = tuple[Practice, ...]  # the first is the one being asked


def practice(state: State) -> Screen:
    def show(records: Records) -> Screen:
        names = {player.name.casefold(): player.name for player in records.players}
        if not names:
            return notice(
                state, TITLE, "Finish a game first. Your own mistakes are dealt again here."
            )
        first, *others = names.values()
        return WhoPractises((first, *others)) if others else _deal(state, first)

    return Loading(TITLE, ReadRecords(), show)


class WhoPractises(ListMenu):
    names: tuple[str, ...]

    def title(self) -> tuple[str, ...]:
        return "Who practises?", TITLE

    def items(self, state: State) -> list[Item]:
        return [Item(n, Control("Practise", partial(Push, _deal(state, n)))) for n in self.names]


def _deal(state: State, name: str) -> Screen:
    def show(positions: Sequence[Practice]) -> Screen:
        if positions:
            return _ask(state, tuple(positions))
        if state.game and state.game.finished and not state.counted:
            return notice(state, TITLE, "This game's mistakes come here after its match table.")
        return notice(state, TITLE, f"{name} has no mistakes to practise just now.")

    return Loading(TITLE, ReadPractice(name, ROUND), show)


def _is_marking(state: State, game: Game) -> bool:
    return state.with_game(game).turn_settings.mark_to_throw


def _ask(state: State, deck: Deck) -> Screen:
    game = deck[0].game
    game = game.hold(POSITIONS if _is_marking(state, game) else ())  # forget what was held then
    return Puzzle(deck, game, HumanDice() if game.has_free_throw else ScoreList())


class Puzzle(Screen):
    """Shows an old position on the usual screens, and takes their throw or score as the answer.

    Those screens get a state of their own, so they cannot touch the game in progress.
    """

    deck: Deck
    game: Game
    inner: Screen

    def body(self, state: State, age: float) -> Body:
        body = self.inner.body(self._private(state), age)
        if isinstance(body, DiceView) and self.game.has_free_throw:
            tip = (
                ("Long ROLL: card or score", "Long ROLL: card")
                if state.has_long_press
                else body.tip
            )
            return body._replace(banner=("What would you do?", "Your move?"), tip=tip)
        return body

    def controls(self, state: State) -> Controls:
        inner = self.inner.controls(self._private(state))
        keys = [key._replace(action=self._wrap(state, key.action)) for key in inner.keys]
        if isinstance(self.inner, ScoreList):
            keys[3:] = Control("Stop", Pop), Control("Card", lambda: Push(OldCard(self.game)))
        keyboard = {name: self._wrap(state, action) for name, action in inner.keyboard.items()}
        return Controls(
            tuple(keys),
            inner.roll._replace(action=self._wrap(state, inner.roll.action)),
            self._wrap(state, inner.long_roll),
            keyboard | {"?": None, "escape": Pop},
            lambda key: self._wrap(state, inner.on_key and inner.on_key(key)),
            on_click=lambda row: self._wrap(state, inner.on_click and inner.on_click(row)),
        )

    def _private(self, state: State) -> State:
        return state._replace(game=self.game, cup=Cup())

    def _wrap(self, state: State, action: Action | None) -> Action | None:
        return action and (lambda: self._translate(state, action()))

    def _translate(self, state: State, transition: Transition) -> Transition:
        game = transition.state.current_game if transition.state else self.game
        match transition:
            case Push(Question() as verify):
                return self._translate(state, verify.yes())
            case Replace(Tumble()):
                return self._answer(state, Hold(self.game.held))
            case Resume() if game.scored:
                return self._answer(state, Score(game.scored.box.id))
            case Stay(screen) | Replace(screen):
                return type(transition)(replace(self, game=game, inner=screen))
        raise AssertionError(f"practice cannot follow {transition}")

    def _answer(self, state: State, move: Hold | Score) -> Transition:
        def verdict(judged: tuple[Advice, Mistake | None]) -> Screen:
            return Verdict(self.deck, move, *judged)

        return Replace(Loading(TITLE, JudgeMove(self.game, move), verdict))


class Verdict(Screen):
    deck: Deck
    move: Hold | Score
    best: Advice
    mistake: Mistake | None
    noted: bool = False  # the store knows that the position is mastered

    def body(self, state: State, age: float) -> PageView:
        game = self.deck[0].game
        marking = _is_marking(state, game)
        if self.mistake:
            return mistake_page(state, game, self.mistake, marking)._replace(title="Not quite")
        move = Row(move_name(game.rules, game.dice, self.move, marking), "best", Tone.GOOD)
        reason = reason_lines(state, self._why, state.page_size.text_lines - DICE_LINES - 1)
        held = self.move.positions if isinstance(self.move, Hold) else ()
        return PageView("Right!", (move, *reason), (parts.dice(game.rules, game.dice, held),))

    def controls(self, state: State) -> Controls:
        asked, *others = self.deck
        deck = (*others, asked) if self.mistake else tuple(others)
        following = _ask(state, deck) if deck else _deal(state, asked.game.player.name)
        go_on = Control("Try again" if deck == (asked,) else "Next", lambda: Replace(following))
        why = Control("Why", lambda: Push(notice(state, "Why?", self._why[0])))
        card = Control("Card", lambda: Push(OldCard(asked.game)))
        return with_back(go_on, BLANK, BLANK, why, card)

    def query(self, state: State) -> Query[None] | None:
        if self.mistake or self.noted:
            return None
        return Query(MarkMastered(self.deck[0]), lambda _: Stay(replace(self, noted=True)))

    @property
    def _why(self) -> tuple[str, ...]:
        return (self.mistake or self.best).why
