"""The message about rule files that cannot be played."""

from firmware.engine.rules.catalogue import Catalogue
from firmware.ui.locale import ngettext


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
