"""Notices that come unasked, each a title and a text."""

from collections.abc import Sequence

from firmware.engine import Rules
from firmware.engine.rules.catalogue import Catalogue
from firmware.facts.saves import Rescued, SaveNotice
from firmware.ui.locale import _, ngettext
from firmware.ui.views import TextVariants
from firmware.ui.words.names import game_name
from firmware.ui.words.players import all_of
from firmware.ui.words.saves import save_notice


def rule_files_notice(catalogue: Catalogue) -> tuple[str, str]:
    return _("House rules"), bad_rule_files(catalogue)


def table_rebuilt_notice(rules: Rules) -> tuple[str, str]:
    # Translators: a table of the computer's strategy for this game.
    text = _("The {game} table was damaged, so it has been rebuilt.", game=game_name(rules))
    return _("Computer"), text


def saves_notice(news: Sequence[SaveNotice | Rescued]) -> tuple[str, str]:
    return _("Saved games"), " ".join(map(save_notice, news))


def config_notice(error: str) -> tuple[TextVariants, str]:
    return (_("Configuration"), _("Config")), error


def stuck_notice(buttons: Sequence[int]) -> tuple[str, str]:
    return _("Stuck?"), ngettext(
        "Button {numbers} is held down. The others still work.",
        "Buttons {numbers} are held down. The others still work.",
        len(buttons),
        numbers=all_of(map(str, buttons)),
    )


def bad_rule_files(catalogue: Catalogue) -> str:
    first = catalogue.errors[0]
    fault = first if first.endswith("?") else f"{first}."
    if len(catalogue.errors) == 1:
        return fault
    return ngettext(
        "{count} file cannot be played. The first: {fault} "
        "Mend it to see the next, or run yotbox games to see all.",
        "{count} files cannot be played. The first: {fault} "
        "Mend it to see the next, or run yotbox games to see all.",
        len(catalogue.errors),
        fault=fault,
    )
