"""Between turns and between games: who is next, the result, and the match table."""

from dataclasses import replace
from functools import partial
from typing import Any

from firmware.engine import Game
from firmware.engine.game import Scored
from firmware.facts.advice import Mistake
from firmware.facts.records import Records
from firmware.ui.requests import ReadRecords
from firmware.ui.screens.common import parts
from firmware.ui.screens.common.base import (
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
from firmware.ui.screens.common.grids import match_pages
from firmware.ui.screens.common.pages import page_keys
from firmware.ui.screens.play import coach, computer, turn
from firmware.ui.screens.play.keys import with_menu
from firmware.ui.screens.scores.review import can_review, review_pages
from firmware.ui.screens.setup.new_match import choose_game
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
        if self.remark is not None or not game.scored or game.scored.player.computer:
            return None
        if not (state.settings_of(game.scored.player).coach and game.scored.seat in game.hinted):
            return None
        return coach.remark_query(state, lambda text: replace(self, remark=text))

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
    new_bests: tuple[int, ...] | None = None  # the seats that beat their own; None until known

    def body(self, state: State, age: float) -> ResultView:
        game, solo = state.current_game, len(state.current_game.players) == 1
        headline = (
            f"{game.card.total} points!" if solo else parts.who_won(game.players, game.winners)
        )
        rows = sorted(parts.standings(game, game.winners), key=lambda row: row.value, reverse=True)
        caption = _best_caption(game, self.new_bests) or self.remark or _result_caption(game)
        return ResultView(headline, caption, tuple(rows), trophy=not solo or bool(self.new_bests))

    def query(self, state: State) -> Query[Any] | None:
        if self.new_bests is not None:
            return super().query(state)
        game = state.current_game
        earlier = ReadRecords(with_present_game=False)
        return Query(earlier, lambda old: Stay(replace(self, new_bests=_bests(game, old))))

    def controls(self, state: State) -> Controls:
        go_on = Control("Match table", lambda: Resume(state.count_game()))
        review = Control("Coach", lambda: Push(review_pages(state, state.current_game)))
        return with_menu(state, go_on, _undo_key(state), review if can_review(state) else BLANK)

    def animation(self, state: State) -> Animation:
        is_win = len(state.current_game.players) > 1 or self.new_bests
        return CHEER if self.first_look and is_win else STILL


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


def _bests(game: Game, earlier: Records) -> tuple[int, ...]:
    """The people who have beaten their best score. A first game beats nothing."""
    bests = {r.name.casefold(): r.best for r in earlier.players_in(game.rules.record_key)}
    return tuple(
        seat
        for seat, (player, total) in enumerate(zip(game.players, game.totals, strict=True))
        if seat not in game.computer_played and total > bests.get(player.name.casefold(), total)
    )


def _best_caption(game: Game, seats: tuple[int, ...] | None) -> TextVariants:
    if not seats:
        return ""
    if len(game.players) == 1:
        return "Your best score yet!", "New best!"
    names = " and ".join(game.players[seat].name for seat in seats)
    return f"New best score for {names}!", f"New best: {names}!", "New best score!", "New best!"


def _result_caption(game: Game) -> TextVariants:
    if len(game.players) == 1:
        assert game.scored is not None
        return tuple(
            f"Last: {name} +{game.scored.points}" for name in parts.box_name(game.scored.box)
        )
    first, second, *_ = sorted(game.totals, reverse=True)
    if first == second:
        return f"{first} points each"
    return f"By {first - second} point{'s' * (first - second > 1)}"


def _caption(scored: Scored) -> TextVariants:
    name = scored.player.name
    if scored.bonus:
        return f"{name} won +{scored.bonus} bonus", f"{name} +{scored.bonus} bonus"
    return f"{name} scored"
