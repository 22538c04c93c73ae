"""Pages to leaf through, and the page that is shown while they load."""

from collections.abc import Callable, Sequence
from dataclasses import field, replace
from typing import Generic, TypeVar

from firmware.ui.locale import _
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
from firmware.ui.views import Body, PageView, Row, TextVariants, Tone

T = TypeVar("T")


class Paged(Screen):
    page: int = field(default=0, kw_only=True)

    def all_pages(self, state: State) -> Sequence[Body]:
        raise NotImplementedError

    def body(self, state: State, age: float) -> Body:
        return self.all_pages(state)[self.page]

    def controls(self, state: State) -> Controls:
        return with_back(Control(_("Done"), Pop), *self.page_keys(state))

    def page_keys(self, state: State) -> tuple[Control, Control]:
        count = len(self.all_pages(state))
        if count == 1:
            return BLANK, BLANK
        return up_and_down(lambda step: Stay(replace(self, page=(self.page + step) % count)))


class TextPages(Paged):
    pages: Sequence[PageView]

    def all_pages(self, state: State) -> list[PageView]:
        count = len(self.pages)
        return [page._replace(number=n, pages=count) for n, page in enumerate(self.pages, 1)]

    def controls(self, state: State) -> Controls:
        up, down = self.page_keys(state)
        is_last = self.page == len(self.pages) - 1
        roll = Control(_("Done"), Pop) if is_last else down._replace(label=_("Next page"))
        return with_back(roll, up, down)


class Loading(Screen, Generic[T]):
    """Shown until the answer has come that the next screen is made from."""

    title: str
    request: Request[T]
    then: Callable[[T], Screen]

    def body(self, state: State, age: float) -> PageView:
        return PageView(self.title, (Row(_("One moment…"), tone=Tone.QUIET),))

    def controls(self, state: State) -> Controls:
        return with_back(Control(_("Back"), Pop))

    def query(self, state: State) -> Query[T]:
        return Query(self.request, lambda answer: Replace(self.then(answer)))


def notice(state: State, title: TextVariants, text: str) -> TextPages:
    """A message of any length."""
    return TextPages(state.page_size.prose_pages(title, text))
