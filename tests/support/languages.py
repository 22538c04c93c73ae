"""Made-up languages."""

import gettext
import re

from firmware.languages import ENGLISH
from firmware.ui import locale


class Rewritten(gettext.NullTranslations):
    """A catalogue that has every text, as `rewrite` makes it from the English."""

    def __init__(self, rewrite):
        super().__init__()
        self.gettext = rewrite

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def without_latin(message):
    return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "г", message)


def speak(monkeypatch, rewrite):
    """Put a made-up language in place of German, and use it. Returns its code."""
    english, made_up = locale.load(ENGLISH), Rewritten(rewrite)
    monkeypatch.setattr(locale, "load", lambda code: made_up if code == "de" else english)
    locale.use("de")
    return "de"
