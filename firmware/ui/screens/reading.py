"""Pages of text, to leaf through on top of another screen."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from textwrap import wrap
from typing import Any

from firmware.ui.requests import Errand
from firmware.ui.screens.base import Control, Controls, Next, Overlay, Paged, Screen
from firmware.ui.views import PageSize, PageView, Row, TextVariants, Tone

Paragraph = list[Row]


@dataclass(frozen=True, kw_only=True)
class Reading(Paged):
    pages: tuple[PageView, ...]

    def body(self, age: float) -> PageView:
        corner = f"{self.page + 1}/{len(self.pages)}" if len(self.pages) > 1 else ""
        return replace(self.pages[self.page], corner=corner)

    def controls(self) -> Controls:
        up, down = self.page_keys(len(self.pages))
        last = self.page == len(self.pages) - 1
        roll = Control("Done", self.back) if last else replace(down, label="Next page")
        return self.with_back(roll, up, down)


@dataclass(frozen=True)
class Fetching(Overlay):
    """Stands in for pages until the answer that they are made from has come."""

    title: str
    errand: Errand
    pages: Callable[[Any], Iterable[PageView]]

    @property
    def ask(self) -> Errand:
        return self.errand

    def receive(self, answer: object) -> Next:
        return Reading(self.state, self.under, pages=tuple(self.pages(answer)))

    def body(self, age: float) -> PageView:
        return PageView(self.title, "", (Row("One moment…", tone=Tone.QUIET),))

    def controls(self) -> Controls:
        return self.with_back(Control("Back", self.back))


def notice(under: Screen, title: TextVariants, text: str) -> Reading:
    """Something that has gone wrong, told at whatever length it takes."""
    room = under.state.room
    return Reading(under.state, under, pages=tuple(paginate(title, [prose(text, room)], room)))


def prose(text: str, room: PageSize, tone: Tone = Tone.PLAIN) -> Paragraph:
    return [Row(line, tone=tone) for line in wrap(text, room.columns)]


def paginate(
    title: TextVariants, paragraphs: Iterable[Paragraph], room: PageSize, spaced: bool = True
) -> list[PageView]:
    """Fill pages, and break a paragraph only when it is longer than one."""
    pages: list[Paragraph] = [[]]
    for paragraph in paragraphs:
        gap = [Row("")] if spaced and pages[-1] else []
        if len(pages[-1] + gap + paragraph) <= room.text_lines:
            pages[-1] += gap + paragraph
        else:
            starts = range(0, len(paragraph), room.text_lines)
            pages += [paragraph[start : start + room.text_lines] for start in starts]
    return [PageView(title, "", tuple(lines)) for lines in pages if lines]
