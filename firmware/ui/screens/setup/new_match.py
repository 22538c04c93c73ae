"""Setting up a match: which game, and who plays."""

from dataclasses import field, replace
from functools import partial

from firmware.engine import Match, Player, Rules
from firmware.engine.match import MATCH_LENGTHS
from firmware.engine.players import MOST_PLAYERS, is_taken
from firmware.ui.locale import _, ngettext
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
from firmware.ui.screens.common.list_menu import Item, ListMenu, stepper
from firmware.ui.screens.common.parts import cycle
from firmware.ui.screens.setup.head_starts import head_start_item
from firmware.ui.screens.setup.names import (
    ChooseName,
    NameSeat,
    Vacancy,
    stock_player,
)
from firmware.ui.screens.setup.seats import seat_item
from firmware.ui.state import State
from firmware.ui.views import Arrow
from firmware.ui.words.names import COMPUTER, HUMAN, game_name, game_summary, has_stock_name
from firmware.ui.words.players import name_lists

FIRST_PLAYERS = (Player(f"{HUMAN} 1"), Player(f"{COMPUTER} 1", computer=True))
FIRST_SEAT_ROW = 2  # of the players' screen


def choose_game(state: State) -> Screen:
    """The list of games, with the cursor on the last one played."""
    ids = [rules.id for rules in state.games().games]
    last = state.match.rules.id if state.match else ""
    return ChooseGame(cursor=ids.index(last) if last in ids else 0)


def choose_players(state: State, rules: Rules) -> Transition:
    """Offer the last players again. Their head starts were for one game, and suit no other."""
    players = state.next_players or FIRST_PLAYERS
    if state.is_classic(rules):
        state = state._replace(seating=())
        usual = _without_head_starts(players)
        return Push(AskName(_vacancy(state, 0), rules=rules, usual=usual), state)
    if state.match and state.match.rules != rules:
        players = _without_head_starts(players)
    return Push(ChoosePlayers(rules), state._replace(seating=players))


class ChooseGame(ListMenu):
    def title(self) -> str:
        return _("Choose a game")

    def row_above_first(self, state: State) -> int:
        """The last house game, which released scripts reach by one press."""
        return -1 - state.games().later

    def items(self, state: State) -> list[Item]:
        def item(rules: Rules) -> Item:
            choose = Control(_("Choose"), partial(choose_players, state, rules))
            return Item(game_name(rules), choose, note=game_summary(rules))

        return [item(rules) for rules in state.games().games]


class ChoosePlayers(ListMenu):
    """Edits the state's `seating`."""

    rules: Rules
    removed: tuple[Player, ...] = ()  # they are seated again if the number of players grows

    def title(self) -> str:
        return game_name(self.rules)

    def items(self, state: State) -> list[Item]:
        count, games = len(state.seating), state.settings.match_games
        label = ngettext("Play {count} game", "Play {count} games", games)
        start = Control(label, partial(_start, state, self.rules))
        fewer = Control(Arrow.LEFT, partial(self._remove, state)) if count > 1 else BLANK
        more = Control(Arrow.RIGHT, partial(self._add, state)) if count < MOST_PLAYERS else BLANK
        choose = more._replace(label=_("One more")) if more.action else start
        return [
            Item(_("Start"), start),
            Item(_("Players"), choose, count, less=fewer, more=more),
            *(self._seat_item(state, seat) for seat in range(count)),
            self._games_item(state),
            *([head_start_item(self.rules, state.seating, _with_seating)] if count > 1 else []),
        ]

    def controls(self, state: State) -> Controls:
        return super().controls(state)._replace(on_key=partial(self._start_typing, state))

    def _start_typing(self, state: State, key: str) -> Action | None:
        """A letter begins a name: for the cursor's seat, the first unnamed one, or a new one."""
        if not (len(key) == 1 and key.isalpha()):
            return None
        unnamed = [seat for seat, player in enumerate(state.seating) if has_stock_name(player.name)]
        seat = [*unnamed, min(len(state.seating), MOST_PLAYERS - 1)][0]
        if self.cursor - FIRST_SEAT_ROW in range(len(state.seating)):
            seat = self.cursor - FIRST_SEAT_ROW
        return partial(Push, NameSeat(_vacancy(state, seat), screens=1).typed(key))

    def _seat_item(self, state: State, seat: int) -> Item:
        rename = Control(_("Change the name"), lambda: Push(ChooseName(_vacancy(state, seat))))
        return seat_item(seat, state.seating[seat], rename, partial(self._switch, state, seat))

    def _games_item(self, state: State) -> Item:
        games = state.settings.match_games

        def step(by: int) -> Transition:
            return Stay(self, state.with_settings(match_games=cycle(MATCH_LENGTHS, games, by)))

        note = _("A single game.") if games == 1 else _("A match: the highest sum wins.")
        return stepper(_("Games"), games, note, step)

    def _remove(self, state: State) -> Transition:
        screen = replace(self, removed=(state.seating[-1], *self.removed))
        return Stay(screen, state._replace(seating=state.seating[:-1]))

    def _add(self, state: State) -> Transition:
        waiting = [player for player in self.removed if not is_taken(player.name, state.seating)]
        player, *rest = waiting or [stock_player(state.seating, computer=False)]
        seated = _seat_player(len(state.seating), state, player)
        return Stay(replace(self, removed=tuple(rest)), seated)

    def _switch(self, state: State, seat: int, player: Player) -> Transition:
        vacancy = _vacancy(state, seat)
        if has_stock_name(player.name) and player.name.startswith(HUMAN) == player.computer:
            # "Player 2" becomes "Comp 1" when the computer takes the seat, and back.
            player = replace(player, name=stock_player(vacancy.others, player.computer).name)
        return Stay(self, vacancy.fill(state, player))


class AskName(NameSeat):
    """Classic asks for each name in turn, and an empty one ends the list."""

    rules: Rules = field(kw_only=True)
    usual: tuple[Player, ...] = field(kw_only=True)  # they play if no name is given at all

    def title(self) -> str:
        return _("Name {number}?", number=len(self.vacancy.others) + 1)

    def _roll(self, state: State) -> Control:
        if self.name.strip():
            return super()._roll(state)
        if state.seating:
            return Control((_("No more players"), _("No more")), partial(_start, state, self.rules))
        names = name_lists(self.usual)[0]
        start = partial(_start, state._replace(seating=self.usual), self.rules)
        label = _("Play with {names}", names=names), _("Same players"), _("Start")
        return Control(label, start)

    def _seated(self, state: State) -> Transition:
        if len(state.seating) == MOST_PLAYERS:
            return _start(state, self.rules)
        vacancy = _vacancy(state, len(state.seating))
        return Replace(replace(self, vacancy=vacancy, name="", error=""), state)


def _start(state: State, rules: Rules) -> Transition:
    """Classic has no players' screen to choose on, and plays the original's six games."""
    games = MATCH_LENGTHS[-1] if state.is_classic(rules) else state.settings.match_games
    players = state.seating if len(state.seating) > 1 else _without_head_starts(state.seating)
    return Resume(state.begin_match(Match.new(rules, players, games=games)))


def _vacancy(state: State, seat: int) -> Vacancy:
    others = state.seating[:seat] + state.seating[seat + 1 :]
    return Vacancy(_("Seat {number}", number=seat + 1), others, partial(_seat_player, seat))


def _seat_player(seat: int, state: State, player: Player) -> State:
    return _with_seating(state, (*state.seating[:seat], player, *state.seating[seat + 1 :]))


def _with_seating(state: State, players: tuple[Player, ...]) -> State:
    return state._replace(seating=players)


def _without_head_starts(players: tuple[Player, ...]) -> tuple[Player, ...]:
    return tuple(replace(player, head_start=0) for player in players)
