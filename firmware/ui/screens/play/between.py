"""Between turns and between games: who is next, the result, and the match table."""

from dataclasses import replace
from functools import partial
from math import inf

from firmware.engine import Game
from firmware.engine.game import Scored
from firmware.facts.records import Records
from firmware.ui.locale import _, ngettext, pgettext
from firmware.ui.requests import ReadRecords
from firmware.ui.screens.common import boxes, parts
from firmware.ui.screens.common.base import (
    BLANK,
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
    cheer_if,
)
from firmware.ui.screens.common.grids import match_pages
from firmware.ui.screens.common.pages import Paged
from firmware.ui.screens.play import computer
from firmware.ui.screens.play.keys import with_menu
from firmware.ui.screens.play.live_turn import LiveTurn
from firmware.ui.screens.play.score_list import ScoreList
from firmware.ui.screens.scores.review import can_review, review_pages
from firmware.ui.screens.setup.new_match import choose_game
from firmware.ui.screens.setup.seats import join_key, leave_key
from firmware.ui.settings import PACES
from firmware.ui.state import State
from firmware.ui.views import BoxState, GridView, ResultView, Row, TextVariants, Tone, TurnView
from firmware.ui.words.names import box_name, game_name, short_name, shown
from firmware.ui.words.players import all_of, points_made, throw_for, who_won

COMPUTER_WAITS = 1.5  # seconds, before it throws unasked
GOOD, GREAT = 0.95, 1.2  # a solo total, as a share of the sum of its boxes' typical scores


class AfterScore(Screen):
    """A screen that follows a score. It cheers only once."""

    first_look: bool = True

    def on_return(self, state: State) -> Transition:
        return Stay(replace(self, first_look=False))


class BeforeTurn(AfterScore):
    def body(self, state: State, age: float) -> TurnView:
        game, scored = state.current_game, state.current_game.scored
        number = len(state.current_match.results) + 1
        caption: TextVariants = _("Game {number}. Good luck!", number=number)
        if state.current_match.games == 1 or game.card.entries or game.left:
            caption = _("Good luck!")
        headline = Row((game_name(game.rules), game_name(game.rules).split()[0]))
        if scored:
            caption = _score_caption(scored)
            name, tone = box_name(scored.box), Tone.GOOD if scored.points else Tone.QUIET
            headline = Row(name, scored.points, tone, seat=scored.seat, box=BoxState.OPEN)
        return TurnView(parts.header(game), caption, headline, parts.standings(game, [game.seat]))

    def controls(self, state: State) -> Controls:
        game, name = state.current_game, shown(state.current_game.player.name)
        roll = Control(throw_for(game.player), partial(LiveTurn().on_throw, state))
        if box := game.card.next_box:
            label = tuple(_("Throw for {box}", box=each) for each in box_name(box))
            roll = roll._replace(label=(*label, short_name(box)))
        if _computer_throws_unasked(game):
            roll = Control(_("Hurry"), partial(computer.throw, state, hurried=True))
        elif game.player.computer:
            label = _("Let {name} play", name=name), _("{name} plays", name=name), _("Go on")
            roll = Control(label, partial(computer.throw, state))
        return with_menu(state, roll, _undo_key(state))

    def animation(self, state: State) -> Animation:
        scored = state.current_game.scored
        is_feat = scored and max(scored.points, scored.bonus) >= boxes.FEAT_POINTS
        return cheer_if(self.first_look and is_feat)

    def timer(self, state: State) -> Timer | None:
        if not _computer_throws_unasked(state.current_game):
            return None
        seconds = self.animation(state).seconds or COMPUTER_WAITS * PACES[state.settings.pace]
        return Timer(seconds, partial(computer.throw, state))


class Result(AfterScore):
    new_bests: tuple[int, ...] | None = None  # the seats that beat their own; None until known

    def body(self, state: State, age: float) -> ResultView:
        game, solo = state.current_game, len(state.current_game.playing) == 1
        winners = [(game.players[seat], seat in game.stood_in) for seat in game.winners]
        headline = points_made(game.totals[game.seat]) if solo else who_won(winners)
        rows = sorted(parts.standings(game, game.winners), key=lambda row: row.value, reverse=True)
        praise = _solo_praise(game) if solo else ""
        caption = _best_caption(game, self.new_bests) or praise or _result_caption(game)
        trophy = not solo or bool(self.new_bests)
        return ResultView(headline, caption, tuple(rows), trophy, starburst=bool(praise))

    def query(self, state: State) -> Query[Records] | None:
        if self.new_bests is not None:
            return None
        game = state.current_game
        earlier = ReadRecords(with_present_game=False)
        return Query(earlier, lambda old: Stay(replace(self, new_bests=_new_bests(game, old))))

    def controls(self, state: State) -> Controls:
        go_on = Control(_("Match table"), lambda: Resume(state.count_game()))
        if state.current_match.games == 1:
            go_on = Control(_("New game"), lambda: Push(choose_game(state), state.count_game()))
        review = Control(
            pgettext("key", "Coach"), lambda: Push(review_pages(state, state.current_game))
        )
        return with_menu(state, go_on, _undo_key(state), review if can_review(state) else BLANK)

    def animation(self, state: State) -> Animation:
        is_win = len(state.current_game.playing) > 1 or self.new_bests
        return cheer_if(self.first_look and is_win)


class MatchTable(Paged):
    first_look: bool = True

    def all_pages(self, state: State) -> list[GridView]:
        return match_pages(state.current_match, state.page_size)

    def controls(self, state: State) -> Controls:
        match = state.current_match
        _up, down = replace(self, first_look=False).page_keys(state)
        if match.finished:
            roll = Control(_("New match"), lambda: Push(choose_game(state)))
            return with_menu(state, roll, middle=down)
        label = _("Play game {number}", number=len(match.results) + 1)
        controls = with_menu(state, Control(label, lambda: Resume(state.begin_game(match))))
        return controls._replace(keys=(join_key(state), leave_key(state), down, *controls.keys[3:]))

    def animation(self, state: State) -> Animation:
        return cheer_if(self.first_look and state.current_match.finished)

    def on_return(self, state: State) -> Transition:
        return Stay(MatchTable(first_look=False))


def _can_undo(game: Game) -> bool:
    scored = game.scored
    return bool(scored and not (scored.player.computer or game.players[scored.seat].computer))


def _computer_throws_unasked(game: Game) -> bool:
    """The computer throws unasked, unless that would take away a person's Undo."""
    return game.player.computer and not _can_undo(game)


def _undo_key(state: State) -> Control:
    game = state.current_game
    if state.counted or not (game.scored and _can_undo(game)):
        return BLANK
    score_list = ScoreList(LiveTurn(), game.scored.box)
    return Control(
        pgettext("key", "Undo"), lambda: Replace(score_list, state.with_game(game.undo()))
    )


def _new_bests(game: Game, earlier: Records) -> tuple[int, ...]:
    """The people who have beaten their best score. A first game beats nothing."""
    bests = {r.name.casefold(): r.best for r in earlier.players_in(game.rules.record_key)}
    seats = (seat for seat in game.playing if seat not in game.computer_played)
    return tuple(
        n for n in seats if game.cards[n].total > bests.get(game.players[n].name.casefold(), inf)
    )


def _best_caption(game: Game, seats: tuple[int, ...] | None) -> TextVariants:
    if not seats:
        return ""
    if len(game.playing) == 1:
        return _("Your best score yet!"), _("New best!")
    names = all_of(shown(game.players[seat].name) for seat in seats)
    named = _("New best score for {names}!", names=names), _("New best: {names}!", names=names)
    return *named, _("New best score!"), _("New best!")


def _solo_praise(game: Game) -> str:
    """Praise for a total that is good for its game. Rules with no typical scores earn none."""
    rules = game.rules
    typical = sum(box.typical for box in rules.boxes)
    if not typical:
        return ""
    share = game.card.total / (typical + rules.bonus_rolls * rules.bonus_roll_points)
    return _("A great game!") if share >= GREAT else _("A good game!") if share >= GOOD else ""


def _result_caption(game: Game) -> TextVariants:
    if stood_in := [game.players[seat].name for seat in game.winners if seat in game.stood_in]:
        names = all_of(map(shown, stood_in))
        return _("The computer played for {names}", names=names), _("For {names}", names=names)
    if len(game.playing) == 1:
        if game.scored is None:  # the game ended when somebody left
            return ""
        box, points = box_name(game.scored.box), game.scored.points
        return tuple(_("Last: {box} +{points}", box=name, points=points) for name in box)
    first, second = sorted((game.totals[seat] for seat in game.playing), reverse=True)[:2]
    if first == second:
        return ngettext("{count} point each", "{count} points each", first)
    return ngettext("By {count} point", "By {count} points", first - second)


def _score_caption(scored: Scored) -> TextVariants:
    if not scored.bonus:
        return _("{name} scored", name=shown(scored.player.name))
    fields = {"name": shown(scored.player.name), "bonus": scored.bonus}
    return _("{name} won +{bonus} bonus", **fields), _("{name} +{bonus} bonus", **fields)
