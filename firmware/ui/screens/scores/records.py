"""Scores: the match so far, and the records of all past games."""

from collections.abc import Callable
from functools import partial

from firmware.facts.records import HighScore, Records
from firmware.ui.locale import _, figure, percentage
from firmware.ui.requests import ReadRecords
from firmware.ui.screens.common.base import Push
from firmware.ui.screens.common.grids import match_pages
from firmware.ui.screens.common.list_menu import Item, ListMenu, link
from firmware.ui.screens.common.pages import Loading, Paged, TextPages
from firmware.ui.screens.scores.past import past_games
from firmware.ui.screens.scores.practice import practice
from firmware.ui.screens.scores.progress import played_games
from firmware.ui.screens.system.people import people
from firmware.ui.state import State
from firmware.ui.views import GridView, PageView, Row, Tone
from firmware.ui.words.names import shown

RecordPages = Callable[[State, Records], list[PageView]]


class ScoresMenu(ListMenu):
    def title(self) -> str:
        return _("Scores")

    def items(self, state: State) -> list[Item]:
        def item(title: str, pages: RecordPages, note: str) -> Item:
            loading = Loading(title, ReadRecords(), lambda r: TextPages(pages(state, r)))
            return link(title, lambda: Push(loading), note)

        show_people = partial(Push, people(state, for_scores=True))
        so_far = link(_("This match"), lambda: Push(MatchSoFar()), _("Every game so far."))
        return [
            *([so_far] if state.match and state.match.games > 1 else []),
            item(_("High scores"), _high_scores, _("Marks: * with hints, ° with real dice.")),
            item(_("Averages"), _averages, _("Fair head starts are made from these.")),
            item(_("Dice counts"), _faces, _("All seats throw from one cup.")),
            link(_("Past games"), lambda: Push(past_games(state)), _("Each card and review.")),
            link(_("People"), show_people, _("How each person is getting on.")),
            link(_("Practice"), lambda: Push(practice(state)), _("Try your mistakes again.")),
        ]


class MatchSoFar(Paged):
    def all_pages(self, state: State) -> list[GridView]:
        return match_pages(state.count_game().current_match, state.page_size)


def _high_scores(state: State, records: Records) -> list[PageView]:
    def rows(key: str) -> list[Row]:
        places = enumerate(records.high_scores_in(key), 1)
        return [Row(f"{place}. {shown(score.name)}", _marked(score)) for place, score in places]

    return _by_game(state, records, _("High scores"), rows, _("Finish a game to set the first."))


def _marked(score: HighScore) -> str:
    return f"{'*' * score.hinted}{'°' * score.real_dice}{score.total}"


def _averages(state: State, records: Records) -> list[PageView]:
    def rows(key: str) -> list[Row]:
        ranked = sorted(records.players_in(key), key=lambda each: -each.average)
        return [Row(shown(each.name), figure(each.average)) for each in ranked]

    return _by_game(state, records, _("Averages"), rows, _("Nobody has finished a game yet."))


def _by_game(
    state: State, records: Records, title: str, rows: Callable[[str], list[Row]], if_none: str
) -> list[PageView]:
    pages = []
    for key, name in played_games(state, records).items():
        pages += state.page_size.pages((f"{title} · {name}", name, name.split()[-1]), [rows(key)])
    return pages or state.page_size.prose_pages(title, if_none)


def _faces(state: State, records: Records) -> list[PageView]:
    names = _("Ones"), _("Twos"), _("Threes"), _("Fours"), _("Fives"), _("Sixes")
    throwers = (_("People"), records.human_faces), (_("Computer"), records.computer_faces)
    fair = Row((_("Fair, in the long run"), _("Fair")), percentage(1 / len(names), 1), Tone.QUIET)
    pages = []
    for title, counts in throwers:
        rows = [
            Row(name, f"{count}  {percentage(count / max(sum(counts), 1), 1)}")
            for name, count in zip(names, counts, strict=True)
        ]
        pages += state.page_size.pages(title, [[*rows, fair]])
    return pages
