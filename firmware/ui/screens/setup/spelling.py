"""Spelling a name with two presses a letter, or typing it."""

from collections.abc import Sequence
from dataclasses import field, replace
from functools import partial
from typing import Self
from unicodedata import normalize

from firmware.engine.dice import POSITIONS
from firmware.engine.players import LONGEST_NAME, read_name
from firmware.languages import ENGLISH
from firmware.ui.locale import _, language, ngettext, pgettext
from firmware.ui.paging import chunks
from firmware.ui.screens.common.base import (
    BLANK,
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

SPACE, ACCENT, CASE, DELETE, MORE = "_", "accent", "case", "delete", "+"
GROUP = 6  # symbols: the second press is one of the five buttons, or ROLL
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
        note: TextVariants = _("Press Enter when done") if self.typing else cancel
        if self.group is not None and {ACCENT, CASE} & set(_groups()[self.group]):
            # Translators: the two keys that change an accent, and a capital.
            note = _("é, aA change the last letter"), _("é, aA: last letter")
        return SpellView(self.title(), self.name, note)

    def controls(self, state: State) -> Controls:
        cancel: Action
        if self.group is None:
            keys = [self._group_key(index) for index in range(len(POSITIONS))]
            roll, cancel = self._roll(state), Pop
        else:
            cancel = partial(Stay, replace(self, group=None))
            symbols = [*map(self._symbol_key, _groups()[self.group])]
            keys = [*symbols, *[BLANK] * GROUP][: len(POSITIONS)]
            roll = symbols[-1] if len(symbols) == GROUP else Control(_("Back"), cancel)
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
        label = _group_label(_groups()[index])
        return Control(label, lambda: Stay(replace(self, group=index, error="")))

    def _symbol_key(self, symbol: str) -> Control:
        if symbol == MORE:
            # Translators: it leads to the rest of a long alphabet, the space and Delete.
            label: TextVariants = _("More, or delete"), _("More")
            return Control(label, lambda: Stay(replace(self, group=len(POSITIONS))))
        stem, last = self.name[:-1], self.name[-1:]
        letter, accented = _symbol_label(symbol), _next_accent(last)
        added = self.name + (letter.lower() if last.strip() else letter.upper())
        # With no letter to change, the accent key types its own. In English it does nothing,
        # as released script lines expect.
        types_its_own = accented == last and language() != ENGLISH
        edits = {
            SPACE: self.name + " " if last.strip() else self.name,
            ACCENT: added if types_its_own else stem + accented,
            CASE: stem + last.swapcase(),
            DELETE: stem,
        }
        name = edits.get(symbol, added)
        is_on_roll = symbol == DELETE and len(_groups()[self.group or 0]) == GROUP
        label = _("Delete") if is_on_roll else letter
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


def _groups() -> list[tuple[str, ...]]:
    """A group for each of the five buttons. What a long alphabet leaves over is behind `MORE`."""
    # Translators: the capitals for spelling a name, 31 at most. Up to 26 need no third press.
    symbols = [*pgettext("alphabet", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), SPACE, ACCENT, CASE, DELETE]
    if len(symbols) > (room := GROUP * len(POSITIONS)):
        symbols.insert(room - 1, MORE)
    return chunks(symbols, GROUP)


def _symbol_label(symbol: str) -> str:
    labels = {
        # Translators: the key that gives the last letter an accent.
        ACCENT: pgettext("accent key", "é"),
        # Translators: the key that changes the last letter's case.
        CASE: pgettext("case key", "aA"),
        # Translators: the key that deletes the last letter, in three letters.
        DELETE: pgettext("delete key", "del"),
    }
    return labels.get(symbol, symbol)


def _group_label(group: Sequence[str]) -> str:
    """Three lines of two symbols. A wide one has its line to itself."""
    pairs = ([*map(_symbol_label, pair)] for pair in chunks(group, 2))
    return "\n".join("".join(pair) if len("".join(pair)) <= 2 else pair[-1] for pair in pairs)


def _next_accent(letter: str) -> str:
    # Translators: letters with the accents that your language gives them, which come first.
    own = pgettext("accents", "eé").split()
    rest = {family[0]: family for family in ACCENTS}
    lower = [*("".join(dict.fromkeys(each + rest.get(each[0], ""))) for each in own), *ACCENTS]
    families = (*lower, *("".join(c.upper() for c in each if c != "ß") for each in lower))
    return next((cycle(each, letter, 1) for each in families if letter and letter in each), letter)
