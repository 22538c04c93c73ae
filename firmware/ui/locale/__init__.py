"""Every text that a player reads goes through these functions, and so through gettext.

A text is a whole sentence or label, with named fields: `_("{name} wins!", name=name)`. Call them
when the text is shown, not at import, so that it is in the language of that moment.
"""

import gettext

_catalogue = gettext.NullTranslations()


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
