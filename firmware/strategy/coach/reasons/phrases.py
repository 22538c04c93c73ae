"""Figures in a child's words."""

COUNTS = ("no", "one", "two", "three", "four", "five")

_FRACTIONS = ((2, 3), (3, 4), (2, 5), (3, 5), (4, 5), (3, 10), (7, 10), (9, 10))  # and 1 in n
_FRACTION_ERROR = 0.02  # the most by which "2 in 3" may be off
_RELATIVE_ERROR = 0.07  # and as a share of the chance
_ROUNDING_ERROR = 1e-6
_SURE = 0.9999  # the bonus table is no more exact than this
_RARE = 0.005  # would print as 0%
_CLOSE_POINTS = 1.5


def percent(chance: float) -> str:
    """Only a certainty is 100%."""
    return f"{chance if chance > _SURE else min(chance, 0.99):.0%}"


def share(chance: float) -> str:
    """Like `percent`, for a sentence, which has room to say that a rare thing can happen."""
    return "under 1%" if _ROUNDING_ERROR < chance <= _RARE else percent(chance)


def odds(chance: float) -> str:
    """`1 in 3`, or a percentage if no simple fraction is near."""
    fraction = _fraction(chance)
    return f"{fraction[0]} in {fraction[1]}" if fraction else percent(chance)


def how_often(chance: float) -> str:
    """`1 time in 3`, `about 2 times in 5` or `56% of the time`."""
    if not (fraction := _fraction(chance)):
        return f"{share(chance)} of the time"
    times, tries = fraction
    about = "about " if abs(times / tries - chance) > _ROUNDING_ERROR else ""
    return f"{about}{counted(times, 'time')} in {tries}"


def apart(one: float, other: float) -> tuple[str, str]:
    """Two numbers of points, with decimals if they are close."""
    decimals = 0 if abs(one - other) > _CLOSE_POINTS else 1 + (round(one, 1) == round(other, 1))
    return f"{round(one, decimals):g}", f"{round(other, decimals):g}"


def counted(count: int | str, thing: str = "point") -> str:
    return f"{count} {thing}{'' if str(count) == '1' else 's'}"


def dice(count: int, face: int) -> str:
    """`three 6s`."""
    return f"{COUNTS[count]} {face}{'' if count == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _fraction(chance: float) -> tuple[int, int] | None:
    if chance < _ROUNDING_ERROR:
        return None
    times, tries = min(
        (*_FRACTIONS, (1, max(round(1 / chance), 2))),
        key=lambda fraction: abs(fraction[0] / fraction[1] - chance),
    )
    allowed = min(_FRACTION_ERROR, _RELATIVE_ERROR * chance)
    return (times, tries) if abs(times / tries - chance) <= allowed else None
