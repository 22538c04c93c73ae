"""What the box says about rule files that cannot be played."""

from firmware.engine.rules.catalogue import Catalogue


def bad_rule_files(catalogue: Catalogue) -> str:
    return " ".join(f"{error}." for error in catalogue.errors)
