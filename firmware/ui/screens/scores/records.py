"""Scores: the match so far, and the records of all past games."""

from collections.abc import Callable, Iterator

from firmware.facts.records import PlayerRecord, Records
from firmware.ui.paging import PageSize, Paragraph
from firmware.ui.requests import ReadRecords
from firmware.ui.screens.common.base import Control, Controls, Pop, Push, Screen, with_back
from firmware.ui.screens.common.grids import match_pages
from firmware.ui.screens.common.list_menu import Item, ListMenu, link
from firmware.ui.screens.common.pages import Loading, TextPages, page_keys
from firmware.ui.state import State
from firmware.ui.views import GridView, PageView, Row, Tone

HINTED = "*"
FACE_NAMES = ("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes")


class ScoresMenu(ListMenu):
    def title(self) -> str:
        return "Scores"

    def items(self, state: State) -> list[Item]:
        # Practice is made of the screens of play, which import the menus.
        from firmware.ui.screens.scores import past, practice, progress

        def item(
            title: str, pages: Callable[[PageSize, Records], Iterator[PageView]], note: str
        ) -> Item:
            loading = Loading(
                title, ReadRecords(), lambda r: TextPages([*pages(state.page_size, r)])
            )
            return link(title, lambda: Push(loading), note)

        so_far = link("This match", lambda: Push(MatchSoFar()), "Every game so far.")
        return [
            *([so_far] if state.match else []),
            item("High scores", _high_scores, f"A {HINTED} marks a game with hints."),
            item("Players", _players, "Games, wins, average and best."),
            item("Dice counts", _faces, "All seats throw from one cup."),
            link("Past games", lambda: Push(past.past_games(state)), "Each card and review."),
            link("Progress", lambda: Push(progress.progress(state)), "How you are getting on."),
            link("Practice", lambda: Push(practice.practice(state)), "Try your mistakes again."),
        ]


class MatchSoFar(Screen):
    page: int = 0

    def body(self, state: State, age: float) -> GridView:
        return self._pages(state)[self.page]

    def controls(self, state: State) -> Controls:
        keys = page_keys(self.page, len(self._pages(state)), MatchSoFar)
        return with_back(Control("Done", Pop), *keys)

    def _pages(self, state: State) -> list[GridView]:
        return match_pages(state.count_game().current_match, state.page_size)


def _high_scores(size: PageSize, records: Records) -> Iterator[PageView]:
    for key, name in records.games():
        rows = [
            Row(f"{place}. {score.name}", f"{HINTED * score.hinted}{score.total}")
            for place, score in enumerate(records.high_scores_in(key), 1)
        ]
        yield from size.pages(_title(name), [rows])
    if not any(records.high_scores_in(key) for key, _ in records.games()):
        yield from size.prose_pages("High scores", "Finish a game to set the first.")


def _players(size: PageSize, records: Records) -> Iterator[PageView]:
    for key, name in records.games():
        yield from size.pages(
            _title(name), (_player(records, each) for each in records.players_in(key))
        )
    if not any(records.players_in(key) for key, _ in records.games()):
        yield from size.prose_pages("Players", "Nobody has finished a game yet.")


def _player(records: Records, record: PlayerRecord) -> Paragraph:
    contested = record.games - records.progress_of(record.rules, record.name).solo
    won = Row(("Games won", "Won"), f"{record.wins} of {contested}")
    return [
        Row(record.name, f"best {record.best}", Tone.BONUS),
        won if contested else Row(("Solo games", "Solo"), record.games),
        Row("Average", f"{record.average:.1f}"),
    ]


def _faces(size: PageSize, records: Records) -> Iterator[PageView]:
    for title, counts in (("People", records.human_faces), ("Computer", records.computer_faces)):
        rows = [
            Row(name, f"{count}  {count / max(sum(counts), 1):.1%}")
            for name, count in zip(FACE_NAMES, counts, strict=True)
        ]
        fair = Row(("Fair, in the long run", "Fair"), f"{1 / len(counts):.1%}", Tone.QUIET)
        yield from size.pages(title, [[*rows, fair]])


def _title(name: str) -> tuple[str, ...]:
    return name, name.split()[-1]
