"""What all menus have in common: a list of items, and a cursor."""

from collections.abc import Callable
from dataclasses import field, replace
from functools import partial
from typing import NamedTuple

from firmware.ui.locale import _
from firmware.ui.screens.common.base import (
    BLANK,
    Action,
    Control,
    Controls,
    Screen,
    Stay,
    Transition,
    up_and_down,
    with_back,
)
from firmware.ui.state import State
from firmware.ui.views import Arrow, MenuView, Row, TextVariants


class Item(NamedTuple):
    label: TextVariants
    choose: Control  # on ROLL
    value: int | str = ""
    note: str = ""
    less: Control = BLANK  # on button 4
    more: Control = BLANK  # on button 5
    seat: int | None = None

    def with_arrows(self, step: Callable[[int], Transition]) -> "Item":
        less, more = Control(Arrow.LEFT, lambda: step(-1)), Control(Arrow.RIGHT, lambda: step(1))
        return self._replace(less=less, more=more)


def link(label: str, action: Action, note: str = "") -> Item:
    """An item whose label is also what the ROLL bar says."""
    return Item(label, Control(label, action), note=note)


def stepper(label: str, value: int | str, note: str, step: Callable[[int], Transition]) -> Item:
    """An item with a value that the arrows step either way, and ROLL forwards."""
    return Item(label, Control(_("Change"), lambda: step(1)), value, note).with_arrows(step)


class ListMenu(Screen):
    cursor: int = field(default=0, kw_only=True)
    anchor: int | None = field(default=None, kw_only=True)  # keeps the list still under a mouse

    def title(self) -> TextVariants:
        raise NotImplementedError

    def items(self, state: State) -> list[Item]:
        raise NotImplementedError

    def row_above_first(self, state: State) -> int:
        return -1

    def body(self, state: State, age: float) -> MenuView:
        items, cursor = self._items_and_cursor(state)
        rows = (
            Row(i.label, i.value, selected=n == cursor, seat=i.seat, id=n, anchor=n == self.anchor)
            for n, i in enumerate(items)
        )
        # Under a mouse, the rows keep the room that they had before the first click.
        room = bool(items[cursor if self.anchor is None else min(self.anchor, len(items) - 1)].note)
        return MenuView(self.title(), tuple(rows), items[cursor].note if room else "", room)

    def controls(self, state: State) -> Controls:
        items, cursor = self._items_and_cursor(state)

        def move(step: int) -> Transition:
            row = self.row_above_first(state) if cursor + step < 0 else cursor + step
            return Stay(replace(self, cursor=row % len(items), anchor=None))

        arrows = up_and_down(move)
        controls = with_back(items[cursor].choose, *arrows, items[cursor].less, items[cursor].more)
        return controls._replace(on_click=partial(self._on_click, state))

    def _on_click(self, state: State, row: Row) -> Action | None:
        assert isinstance(row.id, int)
        anchor = self.cursor if self.anchor is None else self.anchor
        return replace(self, cursor=row.id, anchor=anchor).items(state)[row.id].choose.action

    def _items_and_cursor(self, state: State) -> tuple[list[Item], int]:
        items = self.items(state)
        return items, min(self.cursor, len(items) - 1)  # the list may have shrunk
