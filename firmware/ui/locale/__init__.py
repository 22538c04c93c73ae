"""Every text that a player reads goes through these functions, and so through gettext.

A text is a whole sentence or label, with named fields: `_("{name} wins!", name=name)`. Call them
when the text is shown, not at import, so that it is in the language of that moment.
"""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import cache

from firmware.languages import CATALOGUES, ENGLISH

_language = ENGLISH
_catalogue = gettext.NullTranslations()


def language() -> str:
    return _language


def use(code: str) -> None:
    """Only the console's thread may call this, or translate."""
    global _language, _catalogue
    _language, _catalogue = code, load(code)


@contextmanager
def using(code: str) -> Iterator[None]:
    """Speak this language for a while, and then the earlier one again."""
    earlier = _language
    use(code)
    try:
        yield
    finally:
        use(earlier)


@cache
def load(code: str) -> gettext.NullTranslations:
    """A text that the catalogue lacks stays in English."""
    if code == ENGLISH:
        return gettext.NullTranslations()
    with (CATALOGUES / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def _(message: str, /, **fields: object) -> str:
    text = _catalogue.gettext(message)
    return text.format(**fields) if fields else text


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For a word with several meanings, such as "Throw" as a noun and as an order."""
    text = _catalogue.pgettext(context, message)
    return text.format(**fields) if fields else text


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The wording that suits `count`, which fills the field `{count}`."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **fields)


def N_(message: str) -> str:  # noqa: N802
    """Marks a text in a constant for the catalogue. Pass it to `_` where it is shown."""
    return message


def figure(value: float | Decimal, style: str = ".1f") -> str:
    """A number with the language's decimal sign."""
    # Translators: the sign before the decimals of a number.
    return format(value, style).replace(".", pgettext("decimal sign", "."))


def percentage(share: float, decimals: int = 0) -> str:
    # Translators: a percentage. A space in it must be a no-break space.
    return _("{number}%", number=figure(100 * share, f".{decimals}f"))
