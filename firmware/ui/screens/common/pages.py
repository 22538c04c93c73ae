"""Pages of text to leaf through."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic, TypeVar

from firmware.ui.requests import Request
from firmware.ui.screens.common.base import (
    BLANK,
    Control,
    Controls,
    Pop,
    Query,
    Replace,
    Screen,
    Stay,
    up_and_down,
    with_back,
)
from firmware.ui.state import State
from firmware.ui.views import PageView, Row, TextVariants, Tone

T = TypeVar("T")


class TextPages(Screen):
    pages: Sequence[PageView]
    page: int = 0

    def body(self, state: State, age: float) -> PageView:
        return self.pages[self.page]._replace(number=self.page + 1, pages=len(self.pages))

    def controls(self, state: State) -> Controls:
        up, down = page_keys(self.page, len(self.pages), lambda n: replace(self, page=n))
        is_last = self.page == len(self.pages) - 1
        roll = Control("Done", Pop) if is_last else down._replace(label="Next page")
        return with_back(roll, up, down)


class Loading(Screen, Generic[T]):
    """Shown until the answer has come that the next screen is made from."""

    title: str
    request: Request[T]
    then: Callable[[T], Screen]

    def body(self, state: State, age: float) -> PageView:
        return PageView(self.title, (Row("One moment…", tone=Tone.QUIET),))

    def controls(self, state: State) -> Controls:
        return with_back(Control("Back", Pop))

    def query(self, state: State) -> Query[T]:
        return Query(self.request, lambda answer: Replace(self.then(answer)))


def notice(state: State, title: TextVariants, text: str) -> TextPages:
    """A message of any length."""
    return TextPages(state.page_size.prose_pages(title, text))


def page_keys(page: int, pages: int, on_page: Callable[[int], Screen]) -> tuple[Control, Control]:
    if pages == 1:
        return BLANK, BLANK
    return up_and_down(lambda step: Stay(on_page((page + step) % pages)))
