"""Scores: the match so far, and what all past games add up to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from firmware.engine import Rules
from firmware.engine.boxes import UPPER_BOXES
from firmware.engine.records import Records
from firmware.engine.rules import ALL_RULES
from firmware.ui.requests import ReadRecords
from firmware.ui.screens.card import MatchSoFar
from firmware.ui.screens.lists import Item, Menu, plain
from firmware.ui.screens.reading import Fetching, paginate, prose
from firmware.ui.views import PageSize, PageView, Row, Tone

HINTED = "*"
Pages = Callable[[PageSize, Records], Iterator[PageView]]


@dataclass(frozen=True)
class ScoresMenu(Menu):
    def title(self) -> str:
        return "Scores"

    def items(self) -> list[Item]:
        so_far = plain("This match", lambda: MatchSoFar(self.state, self), "Every game so far.")
        return [
            *([so_far] if self.state.match else []),
            self._item("High scores", _high_scores, f"A {HINTED} marks a game with hints."),
            self._item("Players", _players, "Games, wins, average and best."),
            self._item("Dice counts", _faces, "All seats throw from one cup."),
        ]

    def _item(self, title: str, pages: Pages, note: str) -> Item:
        read = partial(pages, self.state.room)
        return plain(title, lambda: Fetching(self.state, self, title, ReadRecords(), read), note)


def _high_scores(room: PageSize, records: Records) -> Iterator[PageView]:
    for rules in ALL_RULES:
        rows = [
            Row(f"{place}. {score.name}", f"{HINTED * score.hinted}{score.total}")
            for place, score in enumerate(records.high_scores_in(rules.id), 1)
        ]
        yield from paginate(_name(rules), [rows], room)
    if not records.high_scores:
        yield from paginate("High scores", [prose("Finish a game to set the first.", room)], room)


def _players(room: PageSize, records: Records) -> Iterator[PageView]:
    for rules in ALL_RULES:
        paragraphs = (
            [
                Row(record.name, f"best {record.best}", Tone.BONUS),
                Row(("Games won", "Won"), f"{record.wins} of {record.games}"),
                Row("Average", f"{record.average:.1f}"),
            ]
            for record in records.players_in(rules.id)
        )
        yield from paginate(_name(rules), paragraphs, room)
    if not records.players:
        yield from paginate("Players", [prose("Nobody has finished a game yet.", room)], room)


def _faces(room: PageSize, records: Records) -> Iterator[PageView]:
    for title, counts in (("People", records.human_faces), ("Computer", records.computer_faces)):
        rows = [
            Row(box.name, f"{count}  {count / max(sum(counts), 1):.1%}")
            for box, count in zip(UPPER_BOXES, counts, strict=True)
        ]
        fair = Row(("Fair, in the long run", "Fair"), f"{1 / len(counts):.1%}", Tone.QUIET)
        yield from paginate(title, [[*rows, fair]], room)


def _name(rules: Rules) -> tuple[str, ...]:
    return rules.name, rules.name.split()[-1]
