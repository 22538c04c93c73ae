"""People: each one's own settings, and renaming or removing them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from firmware.engine.players import is_taken
from firmware.facts.edits import Person, Remove, Rename
from firmware.ui.locale import _, ngettext, pgettext
from firmware.ui.requests import ReadPeople
from firmware.ui.screens.common.base import (
    Control,
    Pop,
    Push,
    Query,
    Replace,
    Screen,
    Stay,
    Transition,
)
from firmware.ui.screens.common.editing import Editing
from firmware.ui.screens.common.list_menu import Item, ListMenu, link, stepper
from firmware.ui.screens.common.pages import Loading, notice
from firmware.ui.screens.common.parts import cycle
from firmware.ui.screens.common.question import Question
from firmware.ui.screens.scores.progress import progress
from firmware.ui.screens.setup.spelling import Spell
from firmware.ui.settings import PERSONAL
from firmware.ui.state import State
from firmware.ui.words.names import shown
from firmware.ui.words.settings import setting_texts


def people(state: State, for_scores: bool = False) -> Screen:
    def show(known: Sequence[Person]) -> Screen:
        if known:
            return People(known, for_scores)
        return notice(state, _("People"), _("Nobody has played yet."))

    return Loading(_("People"), ReadPeople(), show)


class People(ListMenu):
    known: Sequence[Person]
    for_scores: bool  # ROLL shows a person's progress, and not their menu
    stale: bool = False

    def title(self) -> str:
        return _("People")

    def items(self, state: State) -> list[Item]:
        """Those who are playing come first, and then the remembered names."""
        first = [*(p.name for p in state.next_players if not p.computer), *state.names]
        places = {name.casefold(): n for n, name in reversed(list(enumerate(first)))}
        ranked = sorted(self.known, key=lambda each: places.get(each.name.casefold(), len(first)))
        return [self._item(state, person) for person in ranked]

    def query(self, state: State) -> Query[list[Person]] | None:
        def on_answer(known: list[Person]) -> Transition:
            return Stay(replace(self, known=known, stale=False)) if known else Pop()

        return Query(ReadPeople(), on_answer) if self.stale else None

    def on_return(self, state: State) -> Transition:
        return Stay(replace(self, stale=True))

    def _item(self, state: State, person: Person) -> Item:
        menu = partial(Push, PersonMenu(person, self.known))
        note = ngettext("{count} finished game.", "{count} finished games.", person.games)
        if self.for_scores:
            show = Control(_("Progress"), lambda: Push(progress(state, person.name)))
            # Translators: a key of about five letters, which leads to Rename and Remove.
            edit = Control(pgettext("key", "Edit"), menu)
            return Item(shown(person.name), show, note=note, more=edit)
        own = pgettext("own settings", "Own") if state.own_settings(person.name) else ""
        return Item(shown(person.name), Control(pgettext("verb", "Open"), menu), own, note)


class PersonMenu(ListMenu):
    """Each setting is the person's own choice, or else "Usual": whatever Settings says."""

    person: Person
    known: Sequence[Person]

    def title(self) -> str:
        return shown(self.person.name)

    def items(self, state: State) -> list[Item]:
        rename = partial(Push, ChooseNewName(self.person, self.known))
        remove = partial(Push, _remove_question(state, self.person))
        return [
            *(self._item(state, setting) for setting in PERSONAL),
            link(_("Rename"), rename, _("Mend the name, or join two names.")),
            link(_("Remove"), remove, _("With all their scores.")),
        ]

    def _item(self, state: State, setting: str) -> Item:
        name, (label, _note, values) = self.person.name, setting_texts(setting)
        default, own = getattr(state.settings, setting), state.own_settings(name)
        # What differs from the default comes first, so that one press changes something.
        choices: list[Any] = [None, *sorted(values, key=lambda value: value == default)]

        def step(by: int) -> Transition:
            value = cycle(choices, own.get(setting), by)
            return Stay(self, state.with_own_setting(name, setting, value))

        value, note = _("Usual"), _("As in Settings: {value}.", value=values[default])
        if setting in own:
            value, note = values[own[setting]], _("Only in this person's turns.")
        return stepper(label, value, note, step)


class ChooseNewName(ListMenu):
    person: Person
    known: Sequence[Person]

    def title(self) -> str:
        return _("Rename")

    def items(self, state: State) -> list[Item]:
        def item(other: Person) -> Item:
            join = Control(_("Choose"), lambda: Push(_join_question(state, self.person, other)))
            return Item(shown(other.name), join, note=_("The same person, under two names."))

        spell = partial(Push, NewName(self.person, self.known))
        return [
            Item(_("New name…"), Control(_("Spell a name"), spell)),
            *(item(other) for other in self.known if other is not self.person),
        ]


class NewName(Spell):
    person: Person
    known: Sequence[Person]

    def title(self) -> str:
        return _("Rename")

    def accept(self, state: State, name: str) -> Transition:
        person, key = self.person, name.casefold()
        if name == person.name:
            return Pop()
        for other in self.known:
            if other is not person and other.name.casefold() == key:
                return Replace(_join_question(state, person, other))
        if person.met[key]:  # a computer's
            return Stay(replace(self, error=_("That name is taken")))
        text = _("{name} becomes {to}, in all games.", name=shown(person.name), to=name)
        rename = partial(Replace, Editing(Rename(person.name, name), then=Pop(screens=3)))
        return Replace(Question(_("Rename?"), text, rename, _("No, go back")))


def _join_question(state: State, person: Person, other: Person) -> Screen:
    names = {"name": shown(person.name), "to": shown(other.name)}
    if person.met[other.name.casefold()]:
        text = _("{name} and {to} have played each other, so they cannot be one person.", **names)
        return notice(state, _("Rename"), text)
    text = _("{name} becomes {to}. Their scores are joined for good.", **names)
    join = partial(Replace, Editing(Rename(person.name, other.name), then=Pop(screens=3)))
    return Question((_("One person?"), _("Join?")), text, join, _("No, keep both"))


def _remove_question(state: State, person: Person) -> Screen:
    text = _("The name, scores and settings go for good.")
    if count := person.alone + person.matches_alone:
        text = ngettext(
            "The name, scores and {count} game go for good.",
            "The name, scores and {count} games go for good.",
            count,
        )
    elif state.in_match and is_taken(person.name, state.playing):
        text = _("The seat in this match, the name and the scores go for good.")
    title = _("Remove {name}?", name=shown(person.name)), _("Remove?")
    remove = partial(Replace, Editing(Remove(person.name), then=Pop(screens=2)))
    return Question(title, text, remove, _("No, go back"))
