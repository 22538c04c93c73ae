"""The limits on a game as a whole: what a box can pay, and how large its tables may be."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, combinations_with_replacement, product

from firmware.engine.boxes import Box
from firmware.engine.dice import FACES, POSITIONS, Dice
from firmware.engine.errors import InvalidInputError
from firmware.engine.rules.rule_set import Rules
from firmware.engine.rules.table_size import MAX_TABLE_BYTES, most_points, table_bytes

MAX_POINTS = 250
MB = 2**20
SIXES = (6, 6, 6, 6, 6)
LIKELY_ROLLS = (SIXES, (2, 3, 4, 5, 6), (5, 5, 6, 6, 6))  # most boxes take one of these


def check_limits(rules: Rules) -> None:
    if (size := table_bytes(rules)) > MAX_TABLE_BYTES:
        problem = f"would take {-(-size // MB)} MB, but {MAX_TABLE_BYTES // MB} MB is the most"
        fixes = ", or ".join(_ways_to_fit(rules)) or "drop boxes and bonus_rolls"
        raise InvalidInputError(f"its strategy tables {problem}; {fixes}")
    for box in rules.boxes:
        _check_satisfiable(rules, box)
        _check_points(rules, box)


def _check_satisfiable(rules: Rules, box: Box) -> None:
    rolls = chain(box.dice, LIKELY_ROLLS, _rolls(box))
    if box.face or any(box.is_met(roll, rules.colours_of(roll)) for roll in rolls):
        return
    keys = " and ".join(k for k in ("groups", "run", "dice", "one_colour") if getattr(box, k))
    problem = f"no roll can satisfy its {keys}; change or remove a condition"
    raise InvalidInputError(f"boxes.{box.id}: {problem}")


def _check_points(rules: Rules, box: Box) -> None:
    if most_points(box) <= MAX_POINTS:
        return
    most = max(rules.points(box, roll, first_throw=True) for roll in _rolls(box))
    if rules.joker_box not in (None, box):
        most = max(most, rules.points(box, SIXES, first_throw=True, joker=True))
    if most > MAX_POINTS:
        parts = {"pays": box.points, "plus": box.plus, "first_throw": box.first_throw}
        keys = " and ".join(key for key, points in parts.items() if points)
        problem = f"can pay {most}, but {MAX_POINTS} is the most"
        raise InvalidInputError(f"boxes.{box.id} {problem}; take {most - MAX_POINTS} off {keys}")


def _rolls(box: Box) -> Iterator[Dice]:
    """Every roll that the box tells apart. Only colours depend on the order of the dice."""
    if box.one_colour:
        return product(FACES, repeat=len(POSITIONS))
    return combinations_with_replacement(FACES, len(POSITIONS))


def _ways_to_fit(rules: Rules) -> Iterator[str]:
    """Changes to rules whose tables are too large. Each is enough alone."""

    def fits(smaller: Rules) -> bool:
        return table_bytes(smaller) <= MAX_TABLE_BYTES

    lower = [box for box in rules.boxes if not box.face and box != rules.key_box]
    lower.sort(key=most_points)  # dropping these saves least, so any others will do too
    for count in range(1, len(lower) + 1):
        if fits(replace(rules, boxes=tuple(b for b in rules.boxes if b not in lower[:count]))):
            yield f"drop {count} of the boxes that have no face"
            break
    for count in reversed(range(rules.bonus_rolls)):
        if fits(replace(rules, bonus_rolls=count)):
            yield f"lower bonus_rolls.count to {count}"
            break
    if rules.joker_box and fits(replace(rules, joker_box=None, joker_bonus=0)):
        yield "set joker = false"
    if rules.upper_tiers and fits(replace(rules, upper_tiers=())):
        yield "set upper_bonus = []"
