"""Spelling a name with two presses a letter, or typing it."""

from collections.abc import Sequence
from dataclasses import field, replace
from functools import partial
from typing import Self
from unicodedata import normalize

from firmware.engine.players import LONGEST_NAME, read_name
from firmware.ui.locale import _, ngettext
from firmware.ui.screens.common.base import (
    Action,
    Control,
    Controls,
    Pop,
    Screen,
    Stay,
    Transition,
)
from firmware.ui.screens.common.parts import cycle
from firmware.ui.state import State
from firmware.ui.views import SpellView, TextVariants, Tone

SPACE, ACCENT, CASE, DELETE = "_", "é", "aA", "del"
# Six symbols to a group: the second press is one of the five buttons, or ROLL.
GROUPS = ("ABCDEF", "GHIJKL", "MNOPQR", "STUVWX", ("Y", "Z", SPACE, ACCENT, CASE, DELETE))
ACCENTS = (
    *("aáàâäãåąæ", "cçćč", "dďđ", "eéèêëęě", "gğ", "iíìîï", "lł", "nñńň"),
    *("oóòôöõøő", "rř", "sśšş", "tťț", "uúùûüůű", "yý", "zźżž"),
)


class Spell(Screen):
    name: str = field(default="", kw_only=True)
    group: int | None = field(default=None, kw_only=True)
    typing: bool = field(default=False, kw_only=True)  # the last letter came from a keyboard
    error: TextVariants = field(default="", kw_only=True)

    def title(self) -> str:
        raise NotImplementedError

    def accept(self, state: State, name: str) -> Transition:
        raise NotImplementedError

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

    def typed(self, key: str) -> Self:
        return self._with_name(self.name + (key if self.name else key.upper()), typing=True)

    def _on_key(self, state: State, key: str) -> Action | None:
        if key == "backspace":
            return partial(Stay, self._with_name(self.name[:-1], typing=len(self.name) > 1))
        if key == " " and self.name.endswith(" "):  # Space is ROLL everywhere else
            return partial(self._finish, state)
        return partial(Stay, self.typed(key)) if is_text(key) else None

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

    def _with_name(self, name: str, typing: bool = False) -> Self:
        name = normalize("NFC", name)  # as the engine will, which may make it longer
        if len(name) > LONGEST_NAME:
            error = ngettext("{count} letter at most", "{count} letters at most", LONGEST_NAME)
            return replace(self, group=None, error=error)
        return replace(self, name=name, group=None, typing=typing, error="")

    def _finish(self, state: State) -> Transition:
        if not self.name.strip():
            return Stay(replace(self, name="", error=_("A name needs a letter")))
        return self.accept(state, read_name(self.name))


def is_text(key: str) -> bool:
    return len(key) == 1 and key.isprintable()


def _group_label(group: Sequence[str]) -> str:
    last_line = _("del") if DELETE in group else "".join(group[4:])
    return "\n".join(("".join(group[:2]), "".join(group[2:4]), last_line))


def _next_accent(letter: str) -> str:
    families = (*ACCENTS, *map(str.upper, ACCENTS))
    return next((cycle(each, letter, 1) for each in families if letter and letter in each), letter)
