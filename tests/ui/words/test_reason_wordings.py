"""The words for each kind of reason. tests/strategy/test_reasons.py checks the figures."""

import gettext
import re
from typing import get_args

import pytest

from firmware.facts import reasons as r
from firmware.facts.advice import Reason
from firmware.facts.reasons import Compared, Entry, Goal
from firmware.ui import locale
from firmware.ui.words.reasons import NOTE, SENTENCE, wordings
from tests.support.games import YAHTZEE

SIXES, CHANCE, SHORT, LONG = map(YAHTZEE.box, ("sixes", "chance", "short-run", "long-run"))
RUN, JOKER, THREE_SIXES, HIGH = Goal(LONG), Goal(None), Goal(SIXES, 3), Goal(CHANCE, high=True)
IN_SIXES, IN_CHANCE, ZERO = Entry(SIXES, 18, 3), Entry(CHANCE, 21, 0), Entry(LONG, 0, 0)
FALL = Compared(0.5, 0.25)

FACTS = [
    (
        r.GoesFor(RUN, 1 / 3, "hold", safe=SHORT),
        "Short Run is safe, so try for Long Run. It works 1 time in 3.",
        "Long Run, 1 in 3",
    ),
    (
        r.GoesFor(JOKER, 0.046, "throw-all", safe=None),
        "Start again and try for five alike, a joker. It works about 1 time in 22.",
        "A joker, 1 in 22",
    ),
    (
        r.GoesFor(THREE_SIXES, 0.56, "bonus-roll", safe=None),
        "Buy a bonus roll for three or more 6s. It works 56% of the time.",
        "Try for three 6s: 56%",
    ),
    (
        r.GoesFor(HIGH, 23.3, "throw-again", safe=None),
        "Throw again and try for a high score in Chance. Expect about 23 points.",
        "Chance, about 23",
    ),
    (
        r.FillsBox(IN_CHANCE, "only"),
        "Chance is the only box you can use. It scores 21.",
        "The only box to use",
    ),
    (
        r.FillsBox(IN_CHANCE, "top"),
        "Chance pays 21. No other box pays more for these dice.",
        "No box pays more",
    ),
    (r.FillsBox(IN_CHANCE, "other"), "This uses up Chance for 21 points.", "21 in Chance"),
    (r.FillsBox(ZERO, "other"), "This gives up Long Run for 0.", "Give up Long Run"),
    (
        r.WinsBonus(IN_SIXES, 1),
        "Scoring 18 in Sixes also wins 1 bonus point.",
        "Wins 1 bonus point",
    ),
    (
        r.BonusChanceRises(IN_SIXES, 0.001, 0.3),
        "Scoring 18 in Sixes lifts your bonus chance from under 1% to 30%.",
        "Bonus up 0% to 30%",
    ),
    (
        r.BonusChanceFalls(FALL, Entry(SIXES, 6, 1), IN_CHANCE),
        "Use Chance. Just one 6 cuts your bonus chance from 50% to 25%.",
        "Bonus 50% to 25%",
    ),
    (
        r.BonusChanceFalls(FALL, IN_CHANCE, THREE_SIXES),
        "Throw again. Using Chance cuts your bonus chance from 50% to 25%.",
        "Bonus 50% to 25%",
    ),
    (
        r.BonusChanceFalls(FALL, ZERO),
        "A 0 in Long Run cuts your bonus chance from 50% to 25%.",
        "Bonus 50% to 25%",
    ),
    (
        r.BonusChanceFalls(FALL, None, THREE_SIXES),
        "Go for 6s. Your move cuts your bonus chance from 50% to 25%.",
        "Bonus 50% to 25%",
    ),
    (
        r.BetterAtGoal(Goal(SIXES, 5), FALL),
        "Chance of five 6s: 50% with the best move, 25% with yours.",
        "Five 6s: 50%, not 25%",
    ),
    (
        r.BetterAtGoal(HIGH, Compared(23.3, 22.5)),
        "The best move scores about 23.3 in Chance; yours about 22.5.",
        "23.3, not 22.5",
    ),
    (
        r.BonusRollNotWorthIt(10, RUN, 0.17),
        "A bonus roll costs 10 points, and gets Long Run only 1 time in 6.",
        "Not worth 10 points",
    ),
    (
        r.BonusRollNotWorthIt(1, HIGH, 22),
        "A bonus roll costs 1 point, and is not worth that here.",
        "Not worth 1 point",
    ),
    (
        r.PaysMore(IN_CHANCE, IN_SIXES),
        "These dice score 21 in Chance, but only 18 in Sixes.",
        "21 in Chance, not 18",
    ),
    (
        r.PaysMore(IN_CHANCE, ZERO),
        "These dice score 21 in Chance, but 0 in Long Run.",
        "21 in Chance, not 0",
    ),
    (
        r.SavesBox(ZERO, SIXES, less_now=0, more_later=1.02),
        "Give up Long Run to save Sixes. You get about 1 point more later.",
        "Save Sixes for later",
    ),
    (
        r.SavesBox(None, CHANCE, less_now=4.2, more_later=9),
        "Throw again and save Chance. You get about 4 less now, but 9 more later.",
        "Save Chance for later",
    ),
    (
        r.MorePointsNow(IN_CHANCE, Compared(21, 15.2)),
        "Take the 21 for Chance. Throwing again scores only about 15.",
        "A sure 21 is more",
    ),
    (
        r.MorePointsNow(THREE_SIXES, Compared(1, 0.5)),
        "Going for 6s scores about 1 this turn, and yours about 0.5.",
        "1 point, not 0.5",
    ),
    (
        r.MorePointsLater(SIXES, at_once=True, more_later=0.4),
        "Use Sixes now, and save better boxes. You get about 0.4 points more later.",
        "0.4 more later",
    ),
    (
        r.MorePointsLater(SIXES, at_once=False, more_later=3),
        "Aim to use Sixes, and save better boxes. You get about 3 points more later.",
        "3 more later",
    ),
]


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


def test_every_kind_of_reason_is_tried():
    assert {type(fact) for fact, *_ in FACTS} == set(get_args(Reason))


def test_every_word_comes_through_gettext(monkeypatch):
    monkeypatch.setattr(locale, "_catalogue", Marking())
    for fact, *_ in FACTS:
        for text in wordings(fact):
            while "<" in text:  # take out each translated text, the innermost first
                text = re.sub("<[^<>]*>", "", text)
            assert text in ("", " ", ". ", ": ")


def test_a_translation_that_is_too_long_is_still_shown(monkeypatch):
    monkeypatch.setattr(locale, "_catalogue", Marking())
    monkeypatch.setattr(Marking, "gettext", lambda self, message: message + "!" * SENTENCE)
    assert wordings(r.FillsBox(IN_CHANCE, "only"))[0].startswith("Chance is the only box")
