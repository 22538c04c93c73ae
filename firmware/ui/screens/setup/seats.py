"""Who plays: a person or a level of the computer in each seat, and who joins or leaves."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count

from firmware.engine import Level, Player
from firmware.engine.players import MOST_PLAYERS
from firmware.ui.locale import N_, _, pgettext
from firmware.ui.screens.common.base import BLANK, Control, Push, Resume, Stay, Transition
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.common.parts import cycle
from firmware.ui.screens.common.question import Question
from firmware.ui.screens.setup.head_starts import head_start_item
from firmware.ui.screens.setup.names import ChooseName, Vacancy
from firmware.ui.state import State
from firmware.ui.words.names import shown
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
        return on_change(replace(player, computer=bool(new), level=new or Level.MEDIUM))

    value = level_names(level)[-1] if level else _("Human")
    return Item(shown(player.name), choose, value, _(NOTES[level]), seat=seat).with_arrows(step)


class Seats(ListMenu):
    """A seat that is switched keeps its card and dice.

    In mid-game the list has no other rows, because released scripts step round it.
    """

    def title(self) -> str:
        return _("Players")

    def items(self, state: State) -> list[Item]:
        items = [self._item(state, *pair) for pair in _seats(state).items()]
        if state.counted and len(state.playing) > 1:
            rules = state.current_match.rules
            items.append(head_start_item(rules, state.playing, State.with_players))
        return items

    def _item(self, state: State, seat: int, player: Player) -> Item:
        def switch(player: Player) -> Transition:
            return Stay(self, state.with_switch(player))

        toggle = partial(switch, replace(player, computer=not player.computer))
        choose = Control(_("Take over") if player.computer else _("Hand over"), toggle)
        return seat_item(seat, player, choose, switch)


def join_key(state: State) -> Control:
    """For between games."""
    if len(state.playing) == MOST_PLAYERS:
        return BLANK
    note = _("Only those who play every game can win.")
    vacancy = Vacancy(_("Who joins?"), state.playing, _join, state.current_match.gone, note)
    # Translators: a key of about five letters: someone joins the match.
    return Control(pgettext("key", "Join"), partial(Push, ChooseName(vacancy)))


def leave_key(state: State) -> Control:
    if len(state.playing) < 2:
        return BLANK
    # Translators: a key of about five letters: someone leaves the match.
    return Control(pgettext("key", "Leave"), partial(Push, WhoLeaves()))


class WhoLeaves(ListMenu):
    def title(self) -> str:
        return _("Who leaves?")

    def items(self, state: State) -> list[Item]:
        def item(seat: int, player: Player) -> Item:
            name = shown(player.name)
            text = _("{name} can join again, but cannot win this match.", name=name)
            if state.in_play:
                text = _("{name} is out of this game, and cannot come back to it.", name=name)
            title = _("{name} leaves?", name=name), _("Leave?")
            question = Question(title, text, lambda: Resume(_leave(state, seat)), _("No, stay"))
            return Item(name, Control(_("Choose"), partial(Push, question)), seat=seat)

        return [item(*pair) for pair in _seats(state).items()]


def _seats(state: State) -> dict[int, Player]:
    numbers = state.game.playing if state.game and not state.counted else count()
    return dict(zip(numbers, state.playing, strict=False))


def _join(state: State, player: Player) -> State:
    return state.with_players((*state.playing, player))


def _leave(state: State, seat: int) -> State:
    if state.in_play:
        return state.with_game(state.current_game.leave(seat))
    return state.with_players(each for number, each in _seats(state).items() if number != seat)
