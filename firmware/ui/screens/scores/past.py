"""Past games: a list of them, and each one's card and reviews."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from firmware.engine import Game
from firmware.facts.edits import DeleteGame
from firmware.facts.past import PastGame
from firmware.facts.saves import SaveNotice
from firmware.ui.locale import N_, _, pgettext
from firmware.ui.requests import ReadPastGame, ReadPastGames
from firmware.ui.screens.common.base import (
    Control,
    Pop,
    Push,
    Query,
    Replace,
    Screen,
    Stay,
    Transition,
)
from firmware.ui.screens.common.editing import Editing
from firmware.ui.screens.common.list_menu import Item, ListMenu, link
from firmware.ui.screens.common.old_card import OldCard
from firmware.ui.screens.common.pages import Loading, notice
from firmware.ui.screens.common.question import Question
from firmware.ui.screens.scores.review import people_in, review_pages
from firmware.ui.state import State
from firmware.ui.words.names import recorded_name, shown
from firmware.ui.words.saves import save_notice

TITLE = N_("Past games")
PAGE = 20  # games to a list


def past_games(state: State, before: int | None = None) -> Screen:
    def show(games: Sequence[PastGame]) -> Screen:
        if games:
            return PastGames(games, before)
        return notice(state, _(TITLE), _("No game is finished yet."))

    return Loading(_(TITLE), ReadPastGames(before, PAGE), show)


class PastGames(ListMenu):
    games: Sequence[PastGame]  # newest first
    before: int | None
    stale: bool = False  # one may have been deleted

    def title(self) -> str:
        return _(TITLE)

    def items(self, state: State) -> list[Item]:
        oldest = self.games[-1].number
        older = link(_("Older…"), lambda: Push(past_games(state, oldest)))
        return [*(self._item(state, past) for past in self.games), *[older] * (oldest > 1)]

    def query(self, state: State) -> Query[list[PastGame]] | None:
        def on_answer(games: list[PastGame]) -> Transition:
            return Stay(replace(self, games=games, stale=False)) if games else Pop()

        return Query(ReadPastGames(self.before, PAGE), on_answer) if self.stale else None

    def on_return(self, state: State) -> Transition:
        return Stay(replace(self, stale=True))

    def _item(self, state: State, past: PastGame) -> Item:
        outcome = past.outcome
        standings = sorted((s for s in outcome.standings if not s.left), key=lambda s: -s.total)
        totals = ", ".join(f"{shown(each.name)} {each.total}" for each in standings)
        name = recorded_name(state.games(), outcome.rules, outcome.rules_name)
        show = partial(_show_game, state, past.number)
        loading = Loading(_title(past.number), ReadPastGame(past.number), show)
        return Item(
            (f"{past.number}. {name}", f"{past.number}. {name.split()[0]}"),
            Control(pgettext("verb", "Open"), lambda: Push(loading)),
            f"{'°' * outcome.real_dice}{standings[0].total}",
            _("Real dice: {totals}", totals=totals) if outcome.real_dice else totals,
            less=Control(pgettext("key", "Del"), partial(Push, _delete_question(past))),
        )


def _delete_question(past: PastGame) -> Screen:
    title = _("Delete game {number}?", number=past.number), _("Delete?")
    text = _("It goes from the records. Its match keeps the total.")
    delete = partial(Replace, Editing(DeleteGame(past.id), then=Pop()))
    return Question(title, text, delete, _("No, keep it"))


def _title(number: int) -> str:
    return _("Game {number}", number=number)


def _show_game(state: State, number: int, found: Game | SaveNotice) -> Screen:
    if isinstance(found, SaveNotice):
        return notice(state, _title(number), save_notice(found))
    return OldGame(number, found)


class OldGame(ListMenu):
    number: int
    game: Game

    def title(self) -> str:
        return _title(self.number)

    def items(self, state: State) -> list[Item]:
        def review(seat: int) -> Item:
            name, pages = shown(self.game.players[seat].name), review_pages(state, self.game, seat)
            return Item(
                (_("Review: {name}", name=name), name), Control(_("Review"), lambda: Push(pages))
            )

        card = link(_("Card"), lambda: Push(OldCard(self.game)))
        return [card, *map(review, people_in(self.game))]
