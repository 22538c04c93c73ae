"""Who plays a seat: a person, or the computer at one of its levels."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from firmware.engine import Level, Player
from firmware.ui.locale import N_, _
from firmware.ui.screens.common.base import Control, Stay, Transition
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.common.parts import cycle
from firmware.ui.state import State
from firmware.ui.words.players import level_names

NOTES: dict[Level | None, str] = {
    None: N_("A person plays."),
    Level.EASY: N_("The computer, one turn at a time."),
    Level.MEDIUM: N_("The computer, with human slips."),
    Level.PERFECT: N_("The computer, for the best score."),
    Level.CHAMPION: N_("The computer, playing to win."),
}


def seat_item(
    seat: int, player: Player, choose: Control, on_change: Callable[[Player], Transition]
) -> Item:
    """A menu's line for a seat, whose arrows step from a person through the levels."""
    level = player.level if player.computer else None

    def step(by: int) -> Transition:
        new = cycle(list(NOTES), level, by)
        return on_change(replace(player, computer=True, level=new) if new else Player(player.name))

    value = level_names(level)[-1] if level else _("Human")
    return Item(player.name, choose, value, _(NOTES[level]), seat=seat).with_arrows(step)


class Seats(ListMenu):
    """Switches seats in mid-game. A seat keeps its card, its dice and its throws."""

    def title(self) -> str:
        return _("Players")

    def items(self, state: State) -> list[Item]:
        return [self._item(state, *pair) for pair in enumerate(state.current_game.players)]

    def _item(self, state: State, seat: int, player: Player) -> Item:
        switch = partial(self._switch, state, seat)
        toggle = partial(switch, replace(player, computer=not player.computer))
        choose = Control(_("Take over") if player.computer else _("Hand over"), toggle)
        return seat_item(seat, player, choose, switch)

    def _switch(self, state: State, seat: int, player: Player) -> Transition:
        game = state.current_game.switch(seat, computer=player.computer, level=player.level)
        return Stay(self, state.with_game(game))
