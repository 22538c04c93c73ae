"""Leafing through a game's cards. In large print, the reader's own open boxes come first."""

from dataclasses import field, replace

from firmware.engine import Game
from firmware.facts.advice import Outlook
from firmware.ui.locale import _, pgettext
from firmware.ui.screens.common.base import BLANK, Control, Controls, Pop, Stay, with_back
from firmware.ui.screens.common.grids import card_pages
from firmware.ui.screens.common.open_boxes import open_box_pages
from firmware.ui.screens.common.pages import Paged
from firmware.ui.state import State
from firmware.ui.views import Arrow, GridView, PageView


class Cards(Paged):
    """The seats that fit side by side make a group, which has pages of its own."""

    group: int | None = field(default=None, kw_only=True)  # None until a key asks for one

    def shown_game(self, state: State) -> Game:
        raise NotImplementedError

    def shown_outlook(self) -> tuple[Outlook, ...] | None:
        return None

    def all_pages(self, state: State) -> list[GridView] | list[PageView]:
        game, size = self.shown_game(state), state.page_size
        if self._shows_open_boxes(state):
            return open_box_pages(game, size)
        return card_pages(game, size.card_rows, self.shown_outlook(), self.group or 0)

    def controls(self, state: State) -> Controls:
        return self.with_keys(state, Control(_("Done"), Pop))

    def with_keys(
        self, state: State, roll: Control, fourth: Control = BLANK, fifth: Control = BLANK
    ) -> Controls:
        """`fifth` gives way to an arrow, if there are more seats than fit."""
        up, down = self.page_keys(state)
        if self._shows_open_boxes(state):
            table = replace(self, group=0, page=0)
            everybody = Control(pgettext("key", "All"), lambda: Stay(table))
            controls = with_back(roll, everybody, down, fourth, fifth)
            more = {"up": up.action, "right": everybody.action}
            return controls._replace(keyboard={**controls.keyboard, **more})
        if len(self.shown_game(state).players) > len(state.page_size.card_rows):
            beside = replace(self, group=(self.group or 0) + 1)
            fifth = Control(Arrow.RIGHT, lambda: Stay(beside))
        return with_back(roll, up, down, fourth, fifth)

    def _shows_open_boxes(self, state: State) -> bool:
        has_them = state.page_size.box_lines > 0 and not self.shown_game(state).finished
        return has_them and self.group is None
