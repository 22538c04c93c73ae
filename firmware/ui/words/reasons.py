"""The coach's reasons, in words."""

from firmware.facts.advice import Reason


def wordings(why: Reason) -> tuple[str, ...]:
    """From a whole sentence down to one line of a small panel."""
    return why
