"""Setting up a match: which game, and who plays."""

from dataclasses import field, replace
from functools import partial

from firmware.engine import Match, Player, Rules
from firmware.engine.players import MOST_PLAYERS, is_taken
from firmware.ui.locale import _
from firmware.ui.screens.common.base import (
    BLANK,
    Action,
    Control,
    Controls,
    Push,
    Replace,
    Resume,
    Screen,
    Stay,
    Transition,
)
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.setup.names import (
    COMPUTER,
    HUMAN,
    ChooseName,
    Spell,
    has_stock_name,
    seat_player,
    stock_player,
)
from firmware.ui.screens.setup.seats import seat_item
from firmware.ui.state import State
from firmware.ui.views import Arrow

FIRST_PLAYERS = (Player(f"{HUMAN} 1"), Player(f"{COMPUTER} 1", computer=True))
FIRST_SEAT_ROW = 2  # of the players' screen


def choose_game(state: State) -> Screen:
    """The list of games, with the cursor on the last one played."""
    ids = [rules.id for rules in state.games().games]
    last = state.match.rules.id if state.match else ""
    return ChooseGame(cursor=ids.index(last) if last in ids else 0)


class ChooseGame(ListMenu):
    def title(self) -> str:
        return _("Choose a game")

    def row_above_first(self, state: State) -> int:
        """The last house game, which released scripts reach by one press."""
        return -1 - state.games().later

    def items(self, state: State) -> list[Item]:
        seated = state._replace(seating=state.next_players or FIRST_PLAYERS)

        def item(rules: Rules) -> Item:
            players = Push(ChoosePlayers(rules), seated)
            if state.is_classic(rules):
                first_name = AskName(seat=0, rules=rules, usual=seated.seating)
                players = Push(first_name, state._replace(seating=()))
            return Item(rules.name, Control(_("Choose"), lambda: players), note=rules.summary)

        return [item(rules) for rules in state.games().games]


class ChoosePlayers(ListMenu):
    """Edits the state's `seating`."""

    rules: Rules
    removed: tuple[Player, ...] = ()  # they are seated again if the number of players grows

    def title(self) -> str:
        return self.rules.name

    def items(self, state: State) -> list[Item]:
        count = len(state.seating)
        start = Control(_("Start the game"), partial(_start, state, self.rules))
        fewer = Control(Arrow.LEFT, partial(self._remove, state)) if count > 1 else BLANK
        more = Control(Arrow.RIGHT, partial(self._add, state)) if count < MOST_PLAYERS else BLANK
        choose = more._replace(label=_("One more")) if more.action else start
        return [
            Item(_("Start"), start),
            Item(_("Players"), choose, count, less=fewer, more=more),
            *(self._seat_item(state, seat) for seat in range(count)),
        ]

    def controls(self, state: State) -> Controls:
        return super().controls(state)._replace(on_key=partial(self._start_typing, state))

    def _start_typing(self, state: State, key: str) -> Action | None:
        """A letter begins a name: for the cursor's seat, the first unnamed one, or a new one."""
        if not (len(key) == 1 and key.isalpha()):
            return None
        unnamed = [seat for seat, player in enumerate(state.seating) if has_stock_name(player)]
        seat = [*unnamed, min(len(state.seating), MOST_PLAYERS - 1)][0]
        if self.cursor >= FIRST_SEAT_ROW:
            seat = min(self.cursor - FIRST_SEAT_ROW, len(state.seating) - 1)
        return partial(Push, Spell(seat, screens=1).typed(key))

    def _seat_item(self, state: State, seat: int) -> Item:
        rename = Control(_("Change the name"), lambda: Push(ChooseName(seat)))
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
        if has_stock_name(player) and player.name.startswith(HUMAN) == player.computer:
            # "Player 2" becomes "Comp 1" when the computer takes the seat, and back.
            player = replace(player, name=stock_player(state, seat, player.computer).name)
        return Stay(self, seat_player(state, seat, player))


class AskName(Spell):
    """Classic asks for each name in turn, and an empty one ends the list."""

    rules: Rules = field(kw_only=True)
    usual: tuple[Player, ...] = field(kw_only=True)  # they play if no name is given at all

    def title(self) -> str:
        return _("Name {number}?", number=self.seat + 1)

    def _roll(self, state: State) -> Control:
        if self.name.strip():
            return super()._roll(state)
        if state.seating:
            return Control((_("No more players"), _("No more")), partial(_start, state, self.rules))
        names = ", ".join(player.name for player in self.usual)
        start = partial(_start, state._replace(seating=self.usual), self.rules)
        label = _("Play with {names}", names=names), _("Same players"), _("Start")
        return Control(label, start)

    def _seated(self, state: State) -> Transition:
        if len(state.seating) == MOST_PLAYERS:
            return _start(state, self.rules)
        following = AskName(self.seat + 1, typing=self.typing, rules=self.rules, usual=self.usual)
        return Replace(following, state)


def _start(state: State, rules: Rules) -> Transition:
    return Resume(state.begin_match(Match.new(rules, state.seating)))
