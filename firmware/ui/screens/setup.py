"""Setting up a match: which game, and who plays."""

from dataclasses import replace
from functools import partial

from firmware.engine import Match, Player, Rules
from firmware.engine.catalogue import built_in_games
from firmware.engine.players import MOST_PLAYERS, is_taken
from firmware.ui.screens.base import BLANK, Control, Push, Resume, Screen, Stay, Transition
from firmware.ui.screens.list_menu import Item, ListMenu
from firmware.ui.screens.names import COMPUTER, HUMAN, ChooseName, seat_player, stock_player
from firmware.ui.screens.seats import seat_item
from firmware.ui.state import State
from firmware.ui.views import Arrow

FIRST_PLAYERS = (Player(f"{HUMAN} 1"), Player(f"{COMPUTER} 1", computer=True))


def choose_game(state: State) -> Screen:
    """The list of games, with the cursor on the last one played."""
    return ChooseGame(cursor=built_in_games().index(state.match.rules) if state.match else 0)


class ChooseGame(ListMenu):
    def title(self) -> str:
        return "Choose a game"

    def items(self, state: State) -> list[Item]:
        seated = state._replace(seating=state.next_players or FIRST_PLAYERS)

        def item(rules: Rules) -> Item:
            choose = Control("Choose", lambda: Push(ChoosePlayers(rules), seated))
            return Item(rules.name, choose, note=rules.summary)

        return [item(rules) for rules in built_in_games()]


class ChoosePlayers(ListMenu):
    """Edits the state's `seating`."""

    rules: Rules
    removed: tuple[Player, ...] = ()  # they are seated again if the number of players grows

    def title(self) -> str:
        return self.rules.name

    def items(self, state: State) -> list[Item]:
        count = len(state.seating)
        start = Control("Start the game", partial(self._start, state))
        fewer = Control(Arrow.LEFT, partial(self._remove, state)) if count > 1 else BLANK
        more = Control(Arrow.RIGHT, partial(self._add, state)) if count < MOST_PLAYERS else BLANK
        choose = more._replace(label="One more") if more.action else start
        return [
            Item("Start", start),
            Item("Players", choose, count, less=fewer, more=more),
            *(self._seat_item(state, seat) for seat in range(count)),
        ]

    def _seat_item(self, state: State, seat: int) -> Item:
        rename = Control("Change the name", lambda: Push(ChooseName(seat)))
        return seat_item(seat, state.seating[seat], rename, partial(self._switch, state, seat))

    def _remove(self, state: State) -> Transition:
        screen = replace(self, removed=(state.seating[-1], *self.removed))
        return Stay(screen, state._replace(seating=state.seating[:-1]))

    def _add(self, state: State) -> Transition:
        waiting = [player for player in self.removed if not is_taken(player.name, state.seating)]
        player, *rest = waiting or [stock_player(state, len(state.seating), computer=False)]
        seated = seat_player(state, len(state.seating), player)
        return Stay(replace(self, removed=tuple(rest)), seated)

    def _switch(self, state: State, seat: int, player: Player) -> Transition:
        stem, _, number = player.name.rpartition(" ")
        if stem == (HUMAN if player.computer else COMPUTER) and number.isdigit():
            # "Player 2" becomes "Comp 1" when the computer takes the seat, and back.
            player = replace(player, name=stock_player(state, seat, player.computer).name)
        return Stay(self, seat_player(state, seat, player))

    def _start(self, state: State) -> Transition:
        return Resume(state.count_game().begin_game(Match.new(self.rules, state.seating)))
