"""All the texts to translate, each with a note on where it is shown and how much room it has."""

import gettext
from pathlib import Path
from unittest.mock import patch

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

from firmware import ui
from firmware.ui import locale
from tests.languages import tour
from tests.pictures.stage import Stage
from tests.support.games import ALL_RULES

UI = Path(ui.__file__).parent
# By the end of a text's path in a view. The characters are what the smallest panel always holds.
PLACES = {
    "Label.text": ("A button's label", 5),
    "View.roll": ("The ROLL bar", 17),
    "MenuView.rows Row.label": ("A menu's row, with any value", 18),
    "MenuView.rows Row.value": ("A value in a menu's row", 8),
    "MenuView.note": ("The note under a menu", 50),
    "MessageView.title": ("A message's title", 14),
    "MessageView.text": ("A message", 70),
    "GridRow.label": ("A row of a table", 7),
    "DiceView.note": ("Advice over the dice", 42),
    "DiceView.tip": ("A tip over the dice", 16),
    "DiceView.banner": ("A banner over the dice", 15),
    "Row.label": ("A line, with any value", 18),
    ".title": ("A title", 18),
    ".headline": ("A headline", 17),
    ".banner": ("A headline", 17),
    ".caption": ("A caption", 24),
    ".note": ("A line of help", 24),
}
BY_CONTEXT = {"key": PLACES["Label.text"], "box": ("A box", 16), "game": ("A game", 16)}
BY_CONTEXT |= {"summary": PLACES["MenuView.note"], "short": ("A box, in little room", 8)}
REASON = "The coach's reason. A sentence has 75 characters; a note, with no full stop, has 21."


def texts():
    """A catalogue with no translations."""
    catalogue = Catalog(project="yotbox", version="")
    found = extract_from_dir(UI, comment_tags=["Translators:"], strip_comment_tags=True)
    for file, _line, text, comments, context in found:
        catalogue.add(text, locations=[(file, None)], auto_comments=comments, context=context)
    for rules in ALL_RULES:
        named = [(rules.name, "game"), (rules.summary, "summary")]
        for box in rules.boxes:
            named += (box.name, "box"), (box.short_name, f"short for {box.name}")
        for text, context in named:
            catalogue.add(text, locations=[(f"{rules.id}.toml", None)], context=context)
    return catalogue


def annotated():
    catalogue, notes = texts(), {}
    with patch.object(locale, "load", lambda code: _Tracing()):
        for view in tour.views(Stage("yotbox", large_print=False)):
            _note_places(view, "", notes)
    for message in filter(lambda each: each.id, catalogue):
        english = message.id[0] if message.pluralizable else message.id
        by_context = BY_CONTEXT.get((message.context or "").partition(" for ")[0])
        found = [_room(*by_context)] if by_context else notes.get((message.context, english))
        if message.locations[0][0] == "words/reasons.py":
            found = [REASON]
        message.auto_comments += found or ["Room: about as much as the English takes, or a page."]
    return catalogue


class _Traced(str):
    """A text that remembers its entry in the catalogue."""

    def __new__(cls, text, entry):
        traced = super().__new__(cls, text)
        traced.entry = entry
        return traced

    def format(self, **fields):
        return _Traced(super().format(**fields), self.entry)


class _Tracing(gettext.NullTranslations):
    def gettext(self, message):
        return _Traced(message, (None, message))

    def pgettext(self, context, message):
        return _Traced(message, (context, message))

    def ngettext(self, singular, plural, count):
        return _Traced(singular if count == 1 else plural, (None, singular))


def _note_places(value, path, notes):
    if hasattr(value, "_fields"):
        for name, field in value._asdict().items():
            _note_places(field, f"{path} {type(value).__name__}.{name}", notes)
    elif isinstance(value, tuple) and not all(isinstance(each, str) for each in value):
        for each in value:
            _note_places(each, path, notes)
    elif place := next((each for end, each in PLACES.items() if path.endswith(end)), None):
        forms = value if isinstance(value, tuple) else (value,)
        for form in (each for each in forms if isinstance(each, _Traced)):
            note = _room(*place)
            if form != forms[-1]:
                note = f"{place[0]}. It may be long, as a short form follows it."
            elif form != forms[0] and isinstance(forms[0], _Traced):
                note = f'{note} The short form of "{forms[0].entry[1]}".'
            notes.setdefault(form.entry, {})[note] = None


def _room(place, characters):
    return f"{place}. Room: {characters} characters."
