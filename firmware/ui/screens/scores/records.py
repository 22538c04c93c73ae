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
    pages = []
    for key, name in played_games(state, records).items():
        rows = [
            Row(f"{place}. {shown(score.name)}", _marked(score))
            for place, score in enumerate(records.high_scores_in(key), 1)
        ]
        pages += state.page_size.pages(_title(name), [rows])
    return pages or state.page_size.prose_pages(
        _("High scores"), _("Finish a game to set the first.")
    )


def _marked(score: HighScore) -> str:
    return f"{'*' * score.hinted}{'°' * score.real_dice}{score.total}"


def _averages(state: State, records: Records) -> list[PageView]:
    pages = []
    for key, name in played_games(state, records).items():
        ranked = sorted(records.players_in(key), key=lambda each: -each.average)
        pages += state.page_size.pages(
            _title(name), [[Row(shown(p.name), figure(p.average)) for p in ranked]]
        )
    return pages or state.page_size.prose_pages(_("Averages"), _("Nobody has finished a game yet."))


def _faces(state: State, records: Records) -> list[PageView]:
    names = _("Ones"), _("Twos"), _("Threes"), _("Fours"), _("Fives"), _("Sixes")
    throwers = (_("People"), records.human_faces), (_("Computer"), records.computer_faces)
    pages = []
    for title, counts in throwers:
        rows = [
            Row(name, f"{count}  {percentage(count / max(sum(counts), 1), 1)}")
            for name, count in zip(names, counts, strict=True)
        ]
        fair = Row(
            (_("Fair, in the long run"), _("Fair")), percentage(1 / len(counts), 1), Tone.QUIET
        )
        pages += state.page_size.pages(title, [[*rows, fair]])
    return pages


def _title(name: str) -> tuple[str, ...]:
    return name, name.split()[-1]
