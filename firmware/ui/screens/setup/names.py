"""A seat's name: choose a remembered one, or spell a new one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from firmware.engine import Player
from firmware.engine.players import is_taken, named, numbered
from firmware.facts.edits import is_nameless
from firmware.ui.locale import _, pgettext
from firmware.ui.screens.common.base import Action, Control, Controls, Pop, Push, Stay, Transition
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.common.question import Question
from firmware.ui.screens.setup.spelling import Spell, is_text
from firmware.ui.state import State
from firmware.ui.words.names import COMPUTER, HUMAN, shown


class Vacancy(NamedTuple):
    """A seat that needs a player."""

    title: str
    others: Sequence[Player]  # whose names are taken
    fill: Callable[[State, Player], State]
    away: Sequence[Player] = ()  # who left the match, and may come back
    note: str = ""


def stock_player(others: Sequence[Player], computer: bool) -> Player:
    """A player with a name such as "Player 2" that no other seat has."""
    return Player(numbered(COMPUTER if computer else HUMAN, others), computer)


class ChooseName(ListMenu):
    vacancy: Vacancy

    def title(self) -> str:
        return self.vacancy.title

    def items(self, state: State) -> list[Item]:
        away = [player for player in self.vacancy.away if not is_nameless(player.name)]
        taken = [*self.vacancy.others, *away]
        free = (name for name in state.names if not is_taken(name, taken))
        items = [
            *(Item(shown(player.name), self._choose(state, player)) for player in away),
            Item(_("New name…"), Control(_("Spell a name"), lambda: Push(NameSeat(self.vacancy)))),
            *(
                Item(shown(name), self._choose(state, named(name)), less=_delete_key(state, name))
                for name in free
            ),
            Item(_("The computer"), self._choose(state, stock_player(taken, computer=True))),
        ]
        return [item._replace(note=self.vacancy.note) for item in items]

    def controls(self, state: State) -> Controls:
        return super().controls(state)._replace(on_key=self._start_typing)

    def _choose(self, state: State, player: Player) -> Control:
        return Control(_("Choose"), lambda: Pop(self.vacancy.fill(state, player)))

    def _start_typing(self, key: str) -> Action | None:
        return partial(Push, NameSeat(self.vacancy).typed(key)) if is_text(key) else None


def _delete_key(state: State, name: str) -> Control:
    forget = partial(Pop, state.forget(name))
    text = _("Take {name} off this list? The scores stay.", name=shown(name))
    question = Question((_("Forget name?"), _("Forget?")), text, forget, _("No, keep it"))
    return Control(pgettext("key", "Del"), partial(Push, question))


class NameSeat(Spell):
    vacancy: Vacancy
    screens: int = 2  # to pop when done, to get back to the players

    def title(self) -> str:
        return self.vacancy.title

    def accept(self, state: State, name: str) -> Transition:
        player, others = named(name), self.vacancy.others
        if is_taken(name, others):
            if not player.computer:
                return Stay(replace(self, error=_("That name is taken")))
            player = replace(player, name=numbered(name, others))
        elif name.casefold() not in ("comp", "computer"):
            state = state.remember(name)
        return self._seated(self.vacancy.fill(state, player))

    def _seated(self, state: State) -> Transition:
        return Pop(state, self.screens)
