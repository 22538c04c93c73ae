"""From the title to the first throw: which game, and who plays."""

from dataclasses import dataclass, replace
from functools import partial

from firmware.engine import Match, Player, Rules
from firmware.engine.dice import POSITIONS
from firmware.engine.players import MOST_PLAYERS, is_taken
from firmware.engine.rules import ALL_RULES
from firmware.ui.screens import parts
from firmware.ui.screens.base import BLANK, Control, Controls, Next, Place, Screen
from firmware.ui.screens.lists import Item, Menu
from firmware.ui.screens.names import COMPUTER, HUMAN, ChooseName, stock_player
from firmware.ui.screens.seats import seat_item
from firmware.ui.state import State
from firmware.ui.views import LESS, MORE, TitleView

TITLE_TUMBLE = 0.8
TITLE_DICE = (6, 6, 6, 6, 6)  # a Yacht, in all three colours
FIRST_TABLE = (Player(f"{HUMAN} 1"), Player(f"{COMPUTER} 1", computer=True))


@dataclass(frozen=True)
class Title(Screen):
    @property
    def motion(self) -> float:
        return TITLE_TUMBLE

    def body(self, age: float) -> TitleView:
        rules = ALL_RULES[0]
        dice = parts.dice(rules, TITLE_DICE)
        if age < TITLE_TUMBLE:
            dice = parts.tumbling_dice(rules, age / TITLE_TUMBLE, len(POSITIONS))
        return TitleView(" · ".join(rules.name for rules in ALL_RULES[:2]), dice)

    def controls(self) -> Controls:
        return self.between_turns(Control("Play", self.opens(Place.NEW_GAME)), BLANK)


@dataclass(frozen=True)
class ChooseGame(Menu):
    def title(self) -> str:
        return "Choose a game"

    def items(self) -> list[Item]:
        return [
            Item(rules.name, Control("Choose", partial(self._choose, rules)), note=rules.summary)
            for rules in ALL_RULES
        ]

    def _choose(self, rules: Rules) -> Next:
        players = self.state.players or FIRST_TABLE
        return ChoosePlayers(self.state, self, rules=rules, players=players)


@dataclass(frozen=True, kw_only=True)
class ChoosePlayers(Menu):
    rules: Rules
    players: tuple[Player, ...]
    stood_up: tuple[Player, ...] = ()  # they sit down again if the table grows

    def title(self) -> str:
        return self.rules.name

    def items(self) -> list[Item]:
        start = Control("Start the game", self._start)
        fewer = Control(LESS, self._fewer) if len(self.players) > 1 else BLANK
        more = Control(MORE, self._more) if len(self.players) < MOST_PLAYERS else BLANK
        choose = replace(more, label="One more") if more.action else start
        return [
            Item("Start", start),
            Item("Players", choose, str(len(self.players)), less=fewer, more=more),
            *map(self._seat_item, range(len(self.players))),
        ]

    def back(self) -> Next:
        return self.under.resumed(replace(self.state, table=self.players))

    def _seat_item(self, seat: int) -> Item:
        rename = Control("Change the name", partial(self._rename, seat))
        return seat_item(seat, self.players[seat], rename, partial(self._switch, seat))

    def _fewer(self) -> Next:
        return replace(self, players=self.players[:-1], stood_up=(self.players[-1], *self.stood_up))

    def _more(self) -> Next:
        waiting = [player for player in self.stood_up if not is_taken(player.name, self.players)]
        newcomer, *rest = waiting or [stock_player(self.players, computer=False)]
        return replace(self, players=(*self.players, newcomer), stood_up=tuple(rest))

    def _switch(self, seat: int, player: Player) -> Next:
        stem, _, number = player.name.rpartition(" ")
        if stem == (HUMAN if player.computer else COMPUTER) and number.isdigit():
            name = stock_player(self._others(seat), player.computer).name
            player = replace(player, name=name)  # a stock name follows its seat
        return self._seated(seat, self.state, player)

    def _rename(self, seat: int) -> Next:
        done = partial(self._seated, seat)
        return ChooseName(self.state, self, seat=seat, others=self._others(seat), done=done)

    def _others(self, seat: int) -> tuple[Player, ...]:
        return self.players[:seat] + self.players[seat + 1 :]

    def _seated(self, seat: int, state: State, player: Player) -> Next:
        players = (*self.players[:seat], player, *self.players[seat + 1 :])
        return replace(self, state=state, players=players)

    def _start(self) -> Next:
        match = Match.new(self.rules, self.players)
        return self.go(Place.GAME, self.state.count_game().begin_game(match))
