"""Who plays a seat: a person, or the computer at one of its levels."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from firmware.engine import Level, Player
from firmware.ui.screens.base import Control, Next
from firmware.ui.screens.lists import Item, Menu, cycle

KINDS: dict[Level | None, str] = {
    None: "A person plays.",
    Level.EASY: "The computer, one turn at a time.",
    Level.MEDIUM: "The computer, with human slips.",
    Level.PERFECT: "The computer, for the best score.",
    Level.CHAMPION: "The computer, playing to win.",
}


def seat_item(seat: int, player: Player, choose: Control, seated: Callable[[Player], Next]) -> Item:
    """A menu's line for a seat, whose arrows step from a person through the levels."""
    kind = player.level if player.computer else None

    def step(by: int) -> Next:
        level = cycle(list(KINDS), kind, by)
        return seated(Player(player.name, True, level) if level else Player(player.name))

    item = Item(player.name, choose, kind.title() if kind else "Human", KINDS[kind], seat=seat)
    return item.stepped(partial(step, -1), partial(step, 1))


@dataclass(frozen=True)
class Seats(Menu):
    """In mid-game. A seat keeps its card, its dice and its throws."""

    def title(self) -> str:
        return "Players"

    def items(self) -> list[Item]:
        return [self._item(*pair) for pair in enumerate(self.game.players)]

    def _item(self, seat: int, player: Player) -> Item:
        seated = partial(self._seated, seat)
        switch = partial(seated, replace(player, computer=not player.computer))
        choose = Control("Take over" if player.computer else "Hand over", switch)
        return seat_item(seat, player, choose, seated)

    def _seated(self, seat: int, player: Player) -> Next:
        game = self.game.switch(seat, computer=player.computer, level=player.level)
        return replace(self, state=self.state.with_game(game))
