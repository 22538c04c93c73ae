"""Goals, chances and points in a child's words, as fields for the coach's sentences."""

from collections.abc import Callable

from firmware.engine import Box
from firmware.facts.reasons import Goal
from firmware.ui.locale import N_, _, figure, ngettext, percentage, pgettext

BoxName = Callable[[Box], str]  # gives its full name or its short one

_ALIKE = {
    1: (N_("one or more {face}s"), N_("one {face}")),
    2: (N_("two or more {face}s"), N_("two {face}s")),
    3: (N_("three or more {face}s"), N_("three {face}s")),
    4: (N_("four or more {face}s"), N_("four {face}s")),
    5: (N_("five {face}s"),),
}
_FRACTIONS = ((2, 3), (3, 4), (2, 5), (3, 5), (4, 5), (3, 10), (7, 10), (9, 10))  # and 1 in n
_FRACTION_ERROR = 0.02  # the most by which "2 in 3" may be off
_RELATIVE_ERROR = 0.07  # the same limit, as a share of the chance
_ROUNDING_ERROR = 1e-6
_SURE = 0.9999  # the bonus table is no more exact than this
_RARE = 0.005  # would print as 0%
_CLOSE_POINTS = 1.5


def goal_names(goal: Goal, name: BoxName) -> list[str]:
    """The fullest first, and the shortest last."""
    if goal.box is None:
        return [_("five alike")]
    if goal.at_least:
        return [_(text, face=goal.box.face) for text in _ALIKE[goal.at_least]]
    return [_("a high score in {box}", box=name(goal.box)) if goal.high else name(goal.box)]


def colour_name(colour: str) -> str:
    # Translators: the colours as they stand in "Collect red dice".
    return {
        "red": pgettext("of several dice", "red"),
        "green": pgettext("of several dice", "green"),
        "blue": pgettext("of several dice", "blue"),
        "black": pgettext("of several dice", "black"),
    }[colour]


def percent(chance: float) -> str:
    """Only a certainty is 100%."""
    return percentage(chance if chance > _SURE else min(chance, 0.99))


def full_percent(chance: float) -> str:
    """Like `percent`, for a sentence, which has room to say that a rare thing can happen."""
    return _("under 1%") if _ROUNDING_ERROR < chance <= _RARE else percent(chance)


def odds(chance: float) -> str:
    """`1 in 3`, or a percentage if no simple fraction is near."""
    if not (fraction := _fraction(chance)):
        return percent(chance)
    return _("{times} in {tries}", times=fraction[0], tries=fraction[1])


def how_often(chance: float, *, with_about: bool = True) -> str:
    """`1 time in 3`, `about 2 times in 5` or `56% of the time`."""
    if not (fraction := _fraction(chance)):
        return _("{percent} of the time", percent=full_percent(chance))
    times, tries = fraction
    if with_about and abs(times / tries - chance) > _ROUNDING_ERROR:
        return ngettext(
            "about {count} time in {tries}", "about {count} times in {tries}", times, tries=tries
        )
    return ngettext("{count} time in {tries}", "{count} times in {tries}", times, tries=tries)


def rounded(one: float, other: float) -> tuple[str, str]:
    """Two numbers of points, with decimals if they are close."""
    decimals = 0 if abs(one - other) > _CLOSE_POINTS else 1 + (round(one, 1) == round(other, 1))
    return figure(round(one, decimals), "g"), figure(round(other, decimals), "g")


def plural_count(number: str) -> int:
    """What to give `ngettext` for a `rounded` number. It knows no decimals, which count as two."""
    return int(number) if number.isdecimal() else 2


def _fraction(chance: float) -> tuple[int, int] | None:
    if chance < _ROUNDING_ERROR:
        return None
    times, tries = min(
        (*_FRACTIONS, (1, max(round(1 / chance), 2))),
        key=lambda fraction: abs(fraction[0] / fraction[1] - chance),
    )
    allowed = min(_FRACTION_ERROR, _RELATIVE_ERROR * chance)
    return (times, tries) if abs(times / tries - chance) <= allowed else None
