"""The words for each kind of reason. tests/strategy/test_reasons.py checks the figures."""

import gettext
import re
from dataclasses import replace
from typing import get_args

import pytest

from firmware.engine.rules.data import MAX_BOX_NAME, MAX_SHORT_NAME
from firmware.facts import reasons as r
from firmware.facts.advice import Reason
from firmware.facts.reasons import Entry, Goal, Spare
from firmware.ui import locale
from firmware.ui.words.ideas import idea
from firmware.ui.words.reasons import NOTE, SENTENCE, wordings
from tests.support.sample_reasons import FACTS, IN_CHANCE, LONG


class Marking(gettext.NullTranslations):
    """Translates each text into itself, between marks."""

    def gettext(self, message):
        return f"<{message}>"

    def ngettext(self, singular, plural, count):
        return f"<{singular if count == 1 else plural}>"


@pytest.mark.parametrize(("fact", "sentence", "note"), FACTS)
def test_a_reason_shrinks_from_a_sentence_to_a_note(fact, sentence, note):
    texts = wordings(fact)
    assert (texts[0], texts[-1]) == (sentence, note)
    lengths = [len(text) for text in texts]
    assert lengths[0] <= SENTENCE
    assert lengths[-1] <= NOTE
    assert lengths == sorted(set(lengths), reverse=True)


def with_longest_names(field):
    if isinstance(field, type(LONG)):
        return replace(field, name="n" * MAX_BOX_NAME, short_name="s" * MAX_SHORT_NAME)
    if isinstance(field, Goal | Entry | Spare):
        return type(field)(*map(with_longest_names, field))
    return field


def test_the_longest_box_names_fit():
    for fact, *_ in FACTS:
        texts = wordings(type(fact)(*map(with_longest_names, vars(fact).values())))
        assert len(texts[0]) <= SENTENCE
        assert len(texts[-1]) <= NOTE


def test_every_reason_has_a_idea_that_says_something_else():
    for fact, *_ in FACTS:
        assert idea(fact).endswith(".")
        assert idea(fact) not in wordings(fact)


def test_every_kind_of_reason_is_tried():
    assert {type(fact) for fact, *_ in FACTS} == set(get_args(Reason))


def test_every_word_comes_through_gettext(monkeypatch):
    monkeypatch.setattr(locale, "_catalogue", Marking())
    for fact, *_ in FACTS:
        for text in wordings(fact):
            while "<" in text:  # take out each translated text, the innermost first
                text = re.sub("<[^<>]*>", "", text)
            assert text in ("", " ")


def test_a_translation_that_is_too_long_is_still_shown(monkeypatch):
    monkeypatch.setattr(locale, "_catalogue", Marking())
    monkeypatch.setattr(Marking, "gettext", lambda self, message: message + "!" * SENTENCE)
    assert wordings(r.FillsBox(IN_CHANCE, is_forced=True))[0].startswith("Chance is the only box")
