"""A seat's name: choose a remembered one, or spell a new one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from firmware.engine import Player
from firmware.engine.players import LONGEST_NAME, is_taken, named, numbered
from firmware.ui.screens.base import Action, Control, Controls, Next, Overlay
from firmware.ui.screens.lists import Item, Menu
from firmware.ui.screens.question import Question
from firmware.ui.state import State
from firmware.ui.views import SpellView, TextVariants, Tone

HUMAN, COMPUTER = "Player", "Comp"
SPACE, ACCENT, CASE, DELETE = "_", "é", "aA", "del"
# Six symbols to a group: the second press is one of the five buttons, or ROLL.
GROUPS = ("ABCDEF", "GHIJKL", "MNOPQR", "STUVWX", ("Y", "Z", SPACE, ACCENT, CASE, DELETE))
ACCENTS = (
    *("aáàâäãåąæ", "cçćč", "dďđ", "eéèêëęě", "gğ", "iíìîï", "lł", "nñńň"),
    *("oóòôöõøő", "rř", "sśšş", "tťț", "uúùûüůű", "yý", "zźżž"),
)

Done = Callable[[State, Player], Next]


def stock_player(others: Sequence[Player], computer: bool) -> Player:
    return Player(numbered(COMPUTER if computer else HUMAN, others), computer)


@dataclass(frozen=True, kw_only=True)
class ChooseName(Menu):
    seat: int
    others: tuple[Player, ...]
    done: Done

    def title(self) -> str:
        return f"Player {self.seat + 1}"

    def items(self) -> list[Item]:
        computer = partial(self.done, self.state, stock_player(self.others, computer=True))
        return [
            Item("New name…", Control("Spell a name", self._spell)),
            *(self._remembered(n) for n in self.state.names if not is_taken(n, self.others)),
            Item("The computer", Control("Choose", computer)),
        ]

    def on_key(self, key: str) -> Action | None:
        return self._spell().on_key(key) if len(key) == 1 else super().on_key(key)

    def _remembered(self, name: str) -> Item:
        choose = Control("Choose", partial(self.done, self.state, named(name)))
        return Item(name, choose, less=Control("Del", partial(self._ask_to_forget, name)))

    def _spell(self) -> "Spell":
        return Spell(self.state, self, self.title(), self.others, self.done)

    def _ask_to_forget(self, name: str) -> Next:
        state = replace(self.state, names=tuple(n for n in self.state.names if n != name))
        text = f"Take {name} off the list of names?"
        forget = partial(self.resumed, state)
        return Question(self.state, self, "Remove name?", text, forget, "No, keep it")


@dataclass(frozen=True)
class Spell(Overlay):
    title: str
    others: tuple[Player, ...]
    done: Done
    name: str = ""
    group: int | None = None
    keyboard: bool = False  # the last letter was typed
    complaint: TextVariants = ""

    @property
    def typing(self) -> bool:
        return self.keyboard

    def body(self, age: float) -> SpellView:
        if self.complaint:
            return SpellView(self.title, self.name, self.complaint, Tone.WARNING)
        cancel = "Long ROLL to cancel" if self.state.room.long_presses else "Type, or Esc to cancel"
        note = "Press Enter when done" if self.keyboard else cancel
        if self.group == len(GROUPS) - 1:
            note = "é, aA change the last letter"
        return SpellView(self.title, self.name, note)

    def controls(self) -> Controls:
        if self.group is not None:
            *keys, last = (Control(s, partial(self._apply, s)) for s in GROUPS[self.group])
            close = partial(replace, self, group=None)
            roll = replace(last, label="Delete") if last.label == DELETE else last
            return Controls(tuple(keys), roll, close, {"escape": close})
        groups = tuple(
            Control(_group_label(group), partial(replace, self, group=index, complaint=""))
            for index, group in enumerate(GROUPS)
        )
        # With nothing spelt, a second ROLL leaves, so that ROLL alone is never a trap.
        leave = self.complaint and not self.name
        roll = Control("Back", self.back) if leave else Control("Done", self._finish)
        return Controls(groups, roll, self.back, {"escape": self.back})

    def on_key(self, key: str) -> Action | None:
        if key == "backspace":
            return partial(self._spelt, self.name[:-1], keyboard=len(self.name) > 1)
        if key == " " and self.name.endswith(" "):  # Space is ROLL everywhere else
            return self._finish
        if len(key) == 1 and key.isprintable():
            return partial(self._spelt, self.name + (key if self.name else key.upper()), True)
        return super().on_key(key)

    def _apply(self, symbol: str) -> Next:
        stem, last = self.name[:-1], self.name[-1:]
        letter = symbol.lower() if last.strip() else symbol
        edits = {
            SPACE: self.name + " " if last.strip() else self.name,
            ACCENT: stem + _next_accent(last),
            CASE: stem + last.swapcase(),
            DELETE: stem,
        }
        return self._spelt(edits.get(symbol, self.name + letter))

    def _spelt(self, name: str, keyboard: bool = False) -> Next:
        if len(name) > LONGEST_NAME:
            return replace(self, group=None, complaint=f"{LONGEST_NAME} letters at most")
        return replace(self, name=name, group=None, keyboard=keyboard, complaint="")

    def _finish(self) -> Next:
        if not self.name.strip():
            return replace(self, name="", complaint="A name needs a letter")
        player, state = named(self.name), self.state
        if is_taken(player.name, self.others):
            if not player.computer:
                return replace(self, complaint="That name is taken")
            player = replace(player, name=numbered(player.name, self.others))
        elif player.name.casefold() not in ("comp", "computer"):
            earlier = (n for n in state.names if n.casefold() != player.name.casefold())
            state = replace(state, names=(player.name, *earlier))
        return self.done(state, player)


def _group_label(group: Sequence[str]) -> str:
    last_line = DELETE if DELETE in group else "".join(group[4:])
    return "\n".join(("".join(group[:2]), "".join(group[2:4]), last_line))


def _next_accent(letter: str) -> str:
    for family in (*ACCENTS, *map(str.upper, ACCENTS)):
        if letter and letter in family:
            return family[(family.index(letter) + 1) % len(family)]
    return letter
