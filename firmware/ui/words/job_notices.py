"""Notices about background jobs, each a title and a text."""

from firmware.engine import Rules
from firmware.engine.rules.catalogue import Catalogue
from firmware.ui.locale import _
from firmware.ui.words.rule_files import bad_rule_files


def rule_files_notice(catalogue: Catalogue) -> tuple[str, str]:
    return _("House rules"), bad_rule_files(catalogue)


def table_rebuilt_notice(rules: Rules) -> tuple[str, str]:
    # Translators: a table of the computer's strategy for this game.
    text = _("The {game} table was damaged, so it has been rebuilt.", game=rules.name)
    return _("Computer"), text
