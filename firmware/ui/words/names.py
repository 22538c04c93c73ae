"""The names of games, boxes and players, in the language of the moment.

A rule file's own translation comes first. Otherwise a name that a built-in game has is looked up
in the catalogue, and any other stays as it was written.
"""

from firmware.engine import Box, Rules
from firmware.engine.rules.catalogue import Catalogue
from firmware.ui.locale import _, language, pgettext

HUMAN, COMPUTER = "Player", "Comp"  # a stock name is stored and matched in English


def game_name(rules: Rules) -> str:
    return _own(rules, "name") or pgettext("game", rules.name)


def recorded_name(games: Catalogue, record_key: str, name: str) -> str:
    """The name that a past game was recorded with. It is translated while its rules are there."""
    same = (rules for rules in games.games if (rules.record_key, rules.name) == (record_key, name))
    return next(map(game_name, same), name)


def game_summary(rules: Rules) -> str:
    return _own(rules, "summary") or (rules.summary and pgettext("summary", rules.summary))


def full_name(box: Box) -> str:
    return _own(box, "name") or pgettext("box", box.name)


def short_name(box: Box) -> str:
    context = f"short for {box.name}"
    return _own(box, "short_name") or pgettext(context, box.short_name)


def box_name(box: Box) -> tuple[str, str]:
    return full_name(box), short_name(box)


def has_stock_name(name: str) -> bool:
    stem, _space, number = name.rpartition(" ")
    return stem in (HUMAN, COMPUTER) and number.isdigit()


def shown(name: str) -> str:
    """A player's name. Only a stock one is translated."""
    if not has_stock_name(name):
        return name
    stem, _space, number = name.rpartition(" ")
    if stem == HUMAN:
        # Translators: the name of a seat that nobody has named, in ten characters at most.
        return _("Player {number}", number=number)
    # Translators: a computer's name, in ten characters at most.
    return _("Comp {number}", number=number)


def _own(named: Box | Rules, key: str) -> str:
    wanted = key, language()
    return next((text for *where, text in named.translations if tuple(where) == wanted), "")
