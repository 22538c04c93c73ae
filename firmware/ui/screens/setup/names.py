"""A seat's name: choose a remembered one, or spell a new one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from unicodedata import normalize

from firmware.engine import Player
from firmware.engine.players import LONGEST_NAME, is_taken, named, numbered
from firmware.ui.locale import _, ngettext
from firmware.ui.screens.common.base import (
    Action,
    Control,
    Controls,
    Pop,
    Push,
    Screen,
    Stay,
    Transition,
)
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.common.parts import cycle
from firmware.ui.screens.common.question import Question
from firmware.ui.state import State
from firmware.ui.views import SpellView, TextVariants, Tone

HUMAN, COMPUTER = "Player", "Comp"  # stored and matched, so never translated
SPACE, ACCENT, CASE, DELETE = "_", "é", "aA", "del"
# Six symbols to a group: the second press is one of the five buttons, or ROLL.
GROUPS = ("ABCDEF", "GHIJKL", "MNOPQR", "STUVWX", ("Y", "Z", SPACE, ACCENT, CASE, DELETE))
ACCENTS = (
    *("aáàâäãåąæ", "cçćč", "dďđ", "eéèêëęě", "gğ", "iíìîï", "lł", "nñńň"),
    *("oóòôöõøő", "rř", "sśšş", "tťț", "uúùûüůű", "yý", "zźżž"),
)


def stock_player(state: State, seat: int, computer: bool) -> Player:
    """A player for a seat, with a name such as "Player 2" that no other seat has."""
    return Player(numbered(COMPUTER if computer else HUMAN, _others(state, seat)), computer)


def has_stock_name(player: Player) -> bool:
    stem, _space, number = player.name.rpartition(" ")
    return stem in (HUMAN, COMPUTER) and number.isdigit()


def seat_player(state: State, seat: int, player: Player) -> State:
    return state._replace(seating=(*state.seating[:seat], player, *state.seating[seat + 1 :]))


def _others(state: State, seat: int) -> tuple[Player, ...]:
    return state.seating[:seat] + state.seating[seat + 1 :]


class ChooseName(ListMenu):
    seat: int

    def title(self) -> str:
        return _("Seat {number}", number=self.seat + 1)

    def items(self, state: State) -> list[Item]:
        free = (name for name in state.names if not is_taken(name, _others(state, self.seat)))
        computer = stock_player(state, self.seat, computer=True)
        return [
            Item(_("New name…"), Control(_("Spell a name"), lambda: Push(Spell(self.seat)))),
            *(
                Item(name, self._choose(state, named(name)), less=_delete_key(state, name))
                for name in free
            ),
            Item(_("The computer"), self._choose(state, computer)),
        ]

    def controls(self, state: State) -> Controls:
        return super().controls(state)._replace(on_key=self._start_typing)

    def _choose(self, state: State, player: Player) -> Control:
        return Control(_("Choose"), lambda: Pop(seat_player(state, self.seat, player)))

    def _start_typing(self, key: str) -> Action | None:
        return partial(Push, Spell(self.seat).typed(key)) if _is_text(key) else None


def _delete_key(state: State, name: str) -> Control:
    forget = partial(Pop, state.forget(name))
    text = _("Take {name} off the list of names?", name=name)
    question = Question(_("Remove name?"), text, forget, _("No, keep it"))
    return Control(_("Del"), partial(Push, question))


class Spell(Screen):
    seat: int
    screens: int = 2  # to pop when done, to get back to the players
    name: str = ""
    group: int | None = None
    typing: bool = False  # the last letter came from a keyboard
    error: TextVariants = ""

    def title(self) -> str:
        return _("Seat {number}", number=self.seat + 1)

    def body(self, state: State, age: float) -> SpellView:
        if self.error:
            return SpellView(self.title(), self.name, self.error, Tone.WARNING)
        cancel = _("Long ROLL to cancel") if state.has_long_press else _("Type, or Esc to cancel")
        note = _("Press Enter when done") if self.typing else cancel
        if self.group == len(GROUPS) - 1:
            note = _("é, aA change the last letter")
        return SpellView(self.title(), self.name, note)

    def controls(self, state: State) -> Controls:
        cancel: Action
        if self.group is None:
            keys = [self._group_key(index) for index in range(len(GROUPS))]
            roll, cancel = self._roll(state), Pop
        else:
            *keys, roll = map(self._symbol_key, GROUPS[self.group])
            cancel = partial(Stay, replace(self, group=None))
        on_key = partial(self._on_key, state)
        return Controls(tuple(keys), roll, cancel, {"escape": cancel}, on_key, typing=self.typing)

    def _roll(self, state: State) -> Control:
        if self.error and not self.name:  # a second ROLL leaves, so that ROLL alone is never a trap
            return Control(_("Back"), Pop)
        return Control(_("Done"), partial(self._finish, state))

    def typed(self, key: str) -> "Spell":
        return self._with_name(self.name + (key if self.name else key.upper()), typing=True)

    def _on_key(self, state: State, key: str) -> Action | None:
        if key == "backspace":
            return partial(Stay, self._with_name(self.name[:-1], typing=len(self.name) > 1))
        if key == " " and self.name.endswith(" "):  # Space is ROLL everywhere else
            return partial(self._finish, state)
        return partial(Stay, self.typed(key)) if _is_text(key) else None

    def _group_key(self, index: int) -> Control:
        label = _group_label(GROUPS[index])
        return Control(label, lambda: Stay(replace(self, group=index, error="")))

    def _symbol_key(self, symbol: str) -> Control:
        stem, last = self.name[:-1], self.name[-1:]
        edits = {
            SPACE: self.name + " " if last.strip() else self.name,
            ACCENT: stem + _next_accent(last),
            CASE: stem + last.swapcase(),
            DELETE: stem,
        }
        name = edits.get(symbol, self.name + (symbol.lower() if last.strip() else symbol))
        label = _("Delete") if symbol == DELETE else symbol
        return Control(label, lambda: Stay(self._with_name(name)))

    def _with_name(self, name: str, typing: bool = False) -> "Spell":
        name = normalize("NFC", name)  # as the engine will, which may make it longer
        if len(name) > LONGEST_NAME:
            error = ngettext("{count} letter at most", "{count} letters at most", LONGEST_NAME)
            return replace(self, group=None, error=error)
        return replace(self, name=name, group=None, typing=typing, error="")

    def _finish(self, state: State) -> Transition:
        if not self.name.strip():
            return Stay(replace(self, name="", error=_("A name needs a letter")))
        player, others = named(self.name), _others(state, self.seat)
        if is_taken(player.name, others):
            if not player.computer:
                return Stay(replace(self, error=_("That name is taken")))
            player = replace(player, name=numbered(player.name, others))
        elif player.name.casefold() not in ("comp", "computer"):
            state = state.remember(player.name)
        return self._seated(seat_player(state, self.seat, player))

    def _seated(self, state: State) -> Transition:
        return Pop(state, self.screens)


def _is_text(key: str) -> bool:
    return len(key) == 1 and key.isprintable()


def _group_label(group: Sequence[str]) -> str:
    last_line = _("del") if DELETE in group else "".join(group[4:])
    return "\n".join(("".join(group[:2]), "".join(group[2:4]), last_line))


def _next_accent(letter: str) -> str:
    families = (*ACCENTS, *map(str.upper, ACCENTS))
    return next((cycle(each, letter, 1) for each in families if letter and letter in each), letter)
