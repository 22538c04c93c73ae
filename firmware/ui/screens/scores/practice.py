"""Practice: a person's own costliest positions, dealt again until they find the best move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from firmware.engine import Box
from firmware.engine.dice import POSITIONS
from firmware.engine.moves import Hold, Score
from firmware.facts.advice import Advice, Mistake
from firmware.facts.past import Practice
from firmware.facts.records import Records
from firmware.ui.locale import _, pgettext
from firmware.ui.requests import Judgement, JudgeMove, MarkMastered, ReadPractice, ReadRecords
from firmware.ui.screens.common import parts
from firmware.ui.screens.common.base import (
    BLANK,
    Control,
    Controls,
    Push,
    Query,
    Replace,
    Screen,
    Stay,
    Transition,
    with_back,
)
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.common.old_card import OldCard
from firmware.ui.screens.common.pages import Loading, notice
from firmware.ui.screens.play.coach import choice_name
from firmware.ui.screens.play.dice import HumanDice
from firmware.ui.screens.play.rehearsal import Rehearsal
from firmware.ui.screens.play.score_list import ScoreList
from firmware.ui.screens.play.turn import is_marking
from firmware.ui.screens.scores.review import mistake_page, why_key, with_reason
from firmware.ui.state import State
from firmware.ui.views import DiceView, PageView, Row, Tone
from firmware.ui.words.names import shown

ROUND = 5  # positions that take turns, so that a wrong one comes back after a few others

Deck = tuple[Practice, ...]  # the first is the one being asked


def practice(state: State) -> Screen:
    def show(records: Records) -> Screen:
        names = {player.name.casefold(): player.name for player in records.players}
        if not names:
            text = _("Finish a game first. Your own mistakes are dealt again here.")
            return notice(state, _("Practice"), text)
        first, *others = names.values()
        return WhoPractises((first, *others)) if others else _deal(state, first)

    return Loading(_("Practice"), ReadRecords(), show)


class WhoPractises(ListMenu):
    names: tuple[str, ...]

    def title(self) -> tuple[str, ...]:
        return _("Who practises?"), _("Practice")

    def items(self, state: State) -> list[Item]:
        return [
            Item(shown(n), Control(_("Practise"), partial(Push, _deal(state, n))))
            for n in self.names
        ]


def _deal(state: State, name: str) -> Screen:
    def show(positions: Sequence[Practice]) -> Screen:
        if positions:
            return _ask(state, tuple(positions))
        text = _("{name} has no mistakes to practise just now.", name=shown(name))
        if state.game and state.game.finished and not state.counted:
            text = _("This game's mistakes come here once you go on from its result.")
        return notice(state, _("Practice"), text)

    return Loading(_("Practice"), ReadPractice(name, ROUND), show)


def _ask(state: State, deck: Deck) -> Screen:
    game = deck[0].game
    game = game.hold(POSITIONS if is_marking(state, game) else ())  # forget what was held then
    puzzle = Puzzle(game, deck)
    return HumanDice(puzzle) if game.has_free_throw else ScoreList(puzzle)


@dataclass(frozen=True)
class Puzzle(Rehearsal):
    """A turn of an old game. Its move is judged, not played."""

    deck: Deck

    def with_prompt(self, state: State, view: DiceView) -> DiceView:
        if not (self.position.has_free_throw or view.choosing):
            return view  # which offers a bonus roll
        question = _("What would you do?"), _("Your move?")
        if state.large_print:  # where a banner would hide the best offer
            return view._replace(banner="", grand=False, tip=question)
        tip = _("Long ROLL: score") if state.has_long_press and not view.choosing else ""
        return view._replace(banner=question, grand=False, tip=tip)

    def on_throw(self, state: State) -> Transition:
        return self._judge(Hold(self.position.held))

    def on_score(self, state: State, box: Box, by_letter: bool = False) -> Transition:
        return self._judge(Score(box.id))

    def _judge(self, move: Hold | Score) -> Transition:
        def verdict(judged: Judgement) -> Screen:
            return Verdict(self.deck, move, *judged)

        return Replace(Loading(_("Practice"), JudgeMove(self.position, move), verdict))


class Verdict(Screen):
    deck: Deck
    move: Hold | Score
    best: Advice
    mistake: Mistake | None
    saved: bool = False  # the store knows that the position is mastered

    def body(self, state: State, age: float) -> PageView:
        game = self.deck[0].game
        marking = is_marking(state, game)
        if self.mistake:
            return mistake_page(state, game, self.mistake, marking)._replace(title=_("Not quite"))
        move = Row(choice_name(game, self.move, marking), _("best"), Tone.GOOD)
        held = self.move.positions if isinstance(self.move, Hold) else ()
        dice = parts.dice(game.rules, game.dice, held)
        return PageView(_("Right!"), with_reason(state, self.best.why, move), (dice,))

    def controls(self, state: State) -> Controls:
        asked, *others = self.deck
        deck = (*others, asked) if self.mistake else tuple(others)
        following = _ask(state, deck) if deck else _deal(state, asked.game.player.name)
        label = _("Try again") if deck == (asked,) else _("Next")
        go_on = Control(label, lambda: Replace(following))
        why = why_key(state, (self.mistake or self.best).why)
        card = Control(pgettext("key", "Card"), lambda: Push(OldCard(asked.game)))
        return with_back(go_on, BLANK, BLANK, why, card)

    def query(self, state: State) -> Query[None] | None:
        if self.mistake or self.saved:
            return None
        return Query(MarkMastered(self.deck[0]), lambda _done: Stay(replace(self, saved=True)))
