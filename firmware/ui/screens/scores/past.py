"""Past games: a list of them, and each one's card and reviews."""

from collections.abc import Sequence
from functools import partial

from firmware.engine import Game
from firmware.facts.past import PastGame
from firmware.facts.saves import SaveNotice
from firmware.ui.locale import N_, _, pgettext
from firmware.ui.requests import ReadPastGame, ReadPastGames
from firmware.ui.screens.common.base import Control, Push, Screen
from firmware.ui.screens.common.list_menu import Item, ListMenu, link
from firmware.ui.screens.common.old_card import OldCard
from firmware.ui.screens.common.pages import Loading, notice
from firmware.ui.screens.scores.review import people_in, review_pages
from firmware.ui.state import State
from firmware.ui.words.saves import save_notice

TITLE = N_("Past games")
PAGE = 20  # games to a list


def past_games(state: State, before: int | None = None) -> Screen:
    def show(games: Sequence[PastGame]) -> Screen:
        return PastGames(games) if games else notice(state, _(TITLE), _("No game is finished yet."))

    return Loading(_(TITLE), ReadPastGames(before, PAGE), show)


class PastGames(ListMenu):
    games: Sequence[PastGame]  # newest first

    def title(self) -> str:
        return _(TITLE)

    def items(self, state: State) -> list[Item]:
        oldest = self.games[-1].number
        older = link(_("Older…"), lambda: Push(past_games(state, oldest)))
        return [*(self._item(state, past) for past in self.games), *[older] * (oldest > 1)]

    def _item(self, state: State, past: PastGame) -> Item:
        standings = sorted(past.outcome.standings, key=lambda each: -each.total)
        name, show = past.outcome.rules_name, partial(_show_game, state, past.number)
        loading = Loading(_title(past.number), ReadPastGame(past.number), show)
        return Item(
            (f"{past.number}. {name}", f"{past.number}. {name.split()[0]}"),
            Control(pgettext("verb", "Open"), lambda: Push(loading)),
            standings[0].total,
            ", ".join(f"{each.name} {each.total}" for each in standings),
        )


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
            name, pages = self.game.players[seat].name, review_pages(state, self.game, seat)
            return Item(
                (_("{name}'s review", name=name), name), Control(_("Review"), lambda: Push(pages))
            )

        card = link(_("Card"), lambda: Push(OldCard(self.game)))
        return [card, *map(review, people_in(self.game))]
