"""Scores: the match so far, and the records of all past games."""

from collections.abc import Callable

from firmware.facts.records import PlayerRecord, Records
from firmware.ui.locale import _
from firmware.ui.paging import PageSize, Paragraph
from firmware.ui.requests import ReadRecords
from firmware.ui.screens.common.base import Push
from firmware.ui.screens.common.grids import match_pages
from firmware.ui.screens.common.list_menu import Item, ListMenu, link
from firmware.ui.screens.common.pages import Loading, Paged, TextPages
from firmware.ui.screens.scores.past import past_games
from firmware.ui.screens.scores.practice import practice
from firmware.ui.screens.scores.progress import out_of, progress
from firmware.ui.state import State
from firmware.ui.views import GridView, PageView, Row, Tone

RecordPages = Callable[[PageSize, Records], list[PageView]]


class ScoresMenu(ListMenu):
    def title(self) -> str:
        return _("Scores")

    def items(self, state: State) -> list[Item]:
        def item(title: str, pages: RecordPages, note: str) -> Item:
            loading = Loading(title, ReadRecords(), lambda r: TextPages(pages(size, r)))
            return link(title, lambda: Push(loading), note)

        size = state.page_size
        so_far = link(_("This match"), lambda: Push(MatchSoFar()), _("Every game so far."))
        return [
            *([so_far] if state.match else []),
            item(_("High scores"), _high_scores, _("A * marks a game with hints.")),
            item(_("Players"), _players, _("Games, wins, average and best.")),
            item(_("Dice counts"), _faces, _("All seats throw from one cup.")),
            link(_("Past games"), lambda: Push(past_games(state)), _("Each card and review.")),
            link(_("Progress"), lambda: Push(progress(state)), _("How you are getting on.")),
            link(_("Practice"), lambda: Push(practice(state)), _("Try your mistakes again.")),
        ]


class MatchSoFar(Paged):
    def all_pages(self, state: State) -> list[GridView]:
        return match_pages(state.count_game().current_match, state.page_size)


def _high_scores(size: PageSize, records: Records) -> list[PageView]:
    pages = []
    for key, name in records.games():
        rows = [
            Row(f"{place}. {score.name}", f"{'*' * score.hinted}{score.total}")
            for place, score in enumerate(records.high_scores_in(key), 1)
        ]
        pages += size.pages(_title(name), [rows])
    return pages or size.prose_pages(_("High scores"), _("Finish a game to set the first."))


def _players(size: PageSize, records: Records) -> list[PageView]:
    pages = []
    for key, name in records.games():
        players = (_player(records, each) for each in records.players_in(key))
        pages += size.pages(_title(name), players)
    return pages or size.prose_pages(_("Players"), _("Nobody has finished a game yet."))


def _player(records: Records, record: PlayerRecord) -> Paragraph:
    contested = record.games - records.progress_of(record.rules, record.name).solo
    won = Row((_("Games won"), _("Won")), out_of(record.wins, contested))
    return [
        Row(record.name, _("best {points}", points=record.best), Tone.BONUS),
        won if contested else Row((_("Solo games"), _("Solo")), record.games),
        Row(_("Average"), f"{record.average:.1f}"),
    ]


def _faces(size: PageSize, records: Records) -> list[PageView]:
    names = _("Ones"), _("Twos"), _("Threes"), _("Fours"), _("Fives"), _("Sixes")
    throwers = (_("People"), records.human_faces), (_("Computer"), records.computer_faces)
    pages = []
    for title, counts in throwers:
        rows = [
            Row(name, f"{count}  {count / max(sum(counts), 1):.1%}")
            for name, count in zip(names, counts, strict=True)
        ]
        fair = Row((_("Fair, in the long run"), _("Fair")), f"{1 / len(counts):.1%}", Tone.QUIET)
        pages += size.pages(title, [[*rows, fair]])
    return pages


def _title(name: str) -> tuple[str, ...]:
    return name, name.split()[-1]
