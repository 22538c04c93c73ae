"""Fitting more than a display holds: in pages, by scrolling, or with an ellipsis."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap
from typing import NamedTuple, TypeVar

from firmware.ui.views import PageView, Row, TextVariants, Tone

T = TypeVar("T")
Paragraph = list[Row]
DICE_LINES = 2  # a row of dice is as tall as this many lines of text


class PageSize(NamedTuple):
    """How much one page of a display holds."""

    columns: int
    text_lines: int
    card_rows: tuple[int, ...]  # beside 1, 2, 3... seats; more seats than that take another page
    dice_rows: int = 6
    match_seats: int = 5  # with more seats, the games of a match follow its totals on other pages
    chart_lines: int = 2  # the lines that fit under a page's bars
    box_lines: int = 0  # of open boxes on a page, where the card opens on those

    def wrap(self, text: str, tone: Tone = Tone.PLAIN) -> Paragraph:
        return [Row(line, tone=tone) for line in wrap(text, self.columns)]

    def prose_pages(self, title: TextVariants, *texts: str) -> list[PageView]:
        return self.pages(title, map(self.wrap, texts))

    def pages(self, title: TextVariants, paragraphs: Iterable[Paragraph]) -> list[PageView]:
        """Fill pages, and break a paragraph only when it is longer than one."""
        pages: list[tuple[Row, ...]] = [()]
        for paragraph in paragraphs:
            gap = [Row("")] if pages[-1] else []
            if len(pages[-1]) + len(gap + paragraph) <= self.text_lines:
                pages[-1] += (*gap, *paragraph)
            else:
                pages += chunks(paragraph, self.text_lines)
        return [PageView(title, lines) for lines in pages if lines]


class Scroll(NamedTuple):
    """The visible part of a list. `start` and `share` are fractions of it, for a scroll bar."""

    rows: Sequence[Row]
    start: float
    share: float


def focus_of(rows: Sequence[Row]) -> int:
    """The index of the row that a list scrolls to: the anchor, or else the cursor."""
    cursor = next((index for index, row in enumerate(rows) if row.selected), 0)
    return next((index for index, row in enumerate(rows) if row.anchor), cursor)


def scroll(rows: Sequence[Row], capacity: int, focus: int | None = None) -> Scroll:
    """As many rows as fit, with the focus near the middle."""
    focus = focus_of(rows) if focus is None else focus
    first = max(0, min(focus - (capacity - 1) // 2, len(rows) - capacity))
    visible = rows[first : first + capacity]
    return Scroll(visible, first / len(rows), len(visible) / len(rows))


def abbreviations(text: str) -> Iterator[str]:
    """Ever shorter forms with an ellipsis. A short last word, such as the points, stays longest."""
    head, _space, last = text.rpartition(" ")
    if len(last) <= 5:
        yield from (f"{head[:n].rstrip()}… {last}" for n in range(len(head) - 1, 2, -1))
    yield from (f"{text[:n].rstrip()}…" for n in range(len(text) - 1, 0, -1))


def chunks(items: Sequence[T], size: int) -> list[tuple[T, ...]]:
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]
