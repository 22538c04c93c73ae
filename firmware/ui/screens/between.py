"""Between turns and between games: who is next, the result, and the match table."""

from dataclasses import replace
from functools import partial

from firmware.engine import Game
from firmware.engine.advice import Mistake
from firmware.engine.game import Scored
from firmware.ui.screens import coach, computer, parts, turn
from firmware.ui.screens.base import (
    BLANK,
    CHEER,
    STILL,
    Animation,
    Control,
    Controls,
    Push,
    Query,
    Replace,
    Resume,
    Screen,
    Stay,
    Timer,
    Transition,
)
from firmware.ui.screens.grids import match_pages
from firmware.ui.screens.keys import with_menu
from firmware.ui.screens.pages import page_keys
from firmware.ui.screens.review import can_review, review_pages
from firmware.ui.screens.setup import choose_game
from firmware.ui.settings import PACES
from firmware.ui.state import State
from firmware.ui.views import BoxState, GridView, ResultView, Row, TextVariants, Tone, TurnView

COMPUTER_WAITS = 1.5  # seconds, before it throws unasked


class AfterScore(Screen):
    """A screen that follows a score: it cheers only once, and has room for the coach's remark."""

    first_look: bool = True
    remark: TextVariants | None = None  # None until the coach has answered

    def query(self, state: State) -> Query[Mistake | None] | None:
        game = state.current_game
        if self.remark is not None or not (state.settings.coach and game.scored):
            return None
        if game.scored.player.computer or game.scored.seat not in game.hinted:
            return None
        return coach.remark_query(game, lambda text: replace(self, remark=text))

    def on_return(self, state: State) -> Transition:
        return Stay(replace(self, first_look=False))


class BeforeTurn(AfterScore):
    def body(self, state: State, age: float) -> TurnView:
        game, scored = state.current_game, state.current_game.scored
        caption: TextVariants = f"Game {len(state.current_match.results) + 1}. Good luck!"
        headline = Row((game.rules.name, game.rules.name.split()[0]))
        if scored:
            caption, tone = (
                self.remark or _caption(scored),
                Tone.GOOD if scored.points else Tone.QUIET,
            )
            name = parts.box_name(scored.box)
            headline = Row(name, scored.points, tone, seat=scored.seat, box=BoxState.OPEN)
        return TurnView(parts.header(game), caption, headline, parts.standings(game, [game.seat]))

    def controls(self, state: State) -> Controls:
        game, name = state.current_game, state.current_game.player.name
        if _computer_goes_on(game):
            return with_menu(state, Control("Hurry", partial(computer.throw, state, hurried=True)))
        if game.player.computer:
            labels, throw = (
                (f"Let {name} play", f"{name} plays", "Go on"),
                partial(computer.throw, state),
            )
        else:
            labels, throw = (
                (f"Throw for {name}", f"Throw, {name}", "Throw"),
                partial(turn.throw, state),
            )
        return with_menu(state, Control(labels, throw), _undo_key(state))

    def animation(self, state: State) -> Animation:
        scored = state.current_game.scored
        is_feat = scored and max(scored.points, scored.bonus) >= parts.FEAT_POINTS
        return CHEER if self.first_look and is_feat else STILL

    def timer(self, state: State) -> Timer | None:
        if not _computer_goes_on(state.current_game):
            return None
        seconds = self.animation(state).seconds or COMPUTER_WAITS * PACES[state.settings.pace]
        return Timer(seconds, partial(computer.throw, state))


class Result(AfterScore):
    def body(self, state: State, age: float) -> ResultView:
        game, scored = state.current_game, state.current_game.scored
        assert scored is not None
        headline = parts.who_won(game.players, game.winners)
        if len(game.players) == 1:
            headline = f"{game.card.total} points!"
        caption = tuple(f"Last: {name} +{scored.points}" for name in parts.box_name(scored.box))
        rows = sorted(parts.standings(game, game.winners), key=lambda row: row.value, reverse=True)
        return ResultView(headline, self.remark or caption, tuple(rows))

    def controls(self, state: State) -> Controls:
        go_on = Control("Match table", lambda: Resume(state.count_game()))
        review = Control("Coach", lambda: Push(review_pages(state)))
        return with_menu(state, go_on, _undo_key(state), review if can_review(state) else BLANK)

    def animation(self, state: State) -> Animation:
        return CHEER if self.first_look else STILL


class MatchTable(Screen):
    first_look: bool = True
    page: int = 0

    def body(self, state: State, age: float) -> GridView:
        return match_pages(state.current_match, state.page_size)[self.page]

    def controls(self, state: State) -> Controls:
        match = state.current_match
        pages = len(match_pages(match, state.page_size))
        more = page_keys(self.page, pages, partial(MatchTable, False))[1]
        if match.finished:
            roll = Control("New match", lambda: Push(choose_game(state)))
            return with_menu(state, roll, middle=more)
        match = replace(match, players=(state.game or match).players)  # seats may have switched
        label = f"Play game {len(match.results) + 1}"
        return with_menu(
            state, Control(label, lambda: Resume(state.begin_game(match))), middle=more
        )

    def animation(self, state: State) -> Animation:
        return CHEER if self.first_look and state.current_match.finished else STILL

    def on_return(self, state: State) -> Transition:
        return Stay(MatchTable(first_look=False))


def _can_undo(game: Game) -> bool:
    scored = game.scored
    return bool(scored and not (scored.player.computer or game.players[scored.seat].computer))


def _computer_goes_on(game: Game) -> bool:
    """The computer throws unasked, unless that would take away a person's Undo."""
    return game.player.computer and not _can_undo(game)


def _undo_key(state: State) -> Control:
    game = state.current_game
    if not (game.scored and _can_undo(game)):
        return BLANK
    score_list = turn.ScoreList(game.scored.box)
    return Control("Undo", lambda: Replace(score_list, state.with_game(game.undo())))


def _caption(scored: Scored) -> TextVariants:
    name = scored.player.name
    if scored.bonus:
        return f"{name} won +{scored.bonus} bonus", f"{name} +{scored.bonus} bonus"
    return f"{name} scored"
