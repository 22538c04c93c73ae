"""What all menus have in common."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from firmware.ui.screens.base import BLANK, Action, Control, Controls, Next, Overlay
from firmware.ui.views import DOWN, LESS, MORE, UP, MenuView, Row, TextVariants

T = TypeVar("T")


@dataclass(frozen=True)
class Item:
    label: TextVariants
    choose: Control
    value: str = ""
    note: str = ""
    less: Control = BLANK
    more: Control = BLANK
    seat: int | None = None

    def stepped(self, less: Action, more: Action) -> "Item":
        return replace(self, less=Control(LESS, less), more=Control(MORE, more))


def plain(label: str, action: Action, note: str = "") -> Item:
    return Item(label, Control(label, action), note=note)


def cycle(options: Sequence[T], current: T, step: int) -> T:
    return options[(options.index(current) + step) % len(options)]


@dataclass(frozen=True)
class Menu(Overlay):
    cursor: int = 0

    def title(self) -> TextVariants:
        raise NotImplementedError

    def items(self) -> list[Item]:
        raise NotImplementedError

    def body(self, age: float) -> MenuView:
        items = self.items()
        current = self._current(items)
        rows = tuple(Row(i.label, i.value, selected=i is current, seat=i.seat) for i in items)
        return MenuView(self.title(), rows, current.note)

    def controls(self) -> Controls:
        item = self._current(self.items())
        up, down = Control(UP, partial(self._move, -1)), Control(DOWN, partial(self._move, 1))
        return self.with_back(item.choose, up, down, item.less, item.more)

    def _current(self, items: list[Item]) -> Item:
        return items[min(self.cursor, len(items) - 1)]  # the list may have shrunk

    def _move(self, step: int) -> Next:
        count = len(self.items())
        return replace(self, cursor=(min(self.cursor, count - 1) + step) % count)
