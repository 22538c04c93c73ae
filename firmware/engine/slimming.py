"""What to drop from rules whose strategy tables would be too large."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from firmware.engine.rules import Rules
from firmware.engine.table_size import MAX_TABLE_BYTES, table_bytes

MB = 2**20


def too_large(rules: Rules) -> str:
    """The refusal. Each change that it lists is enough alone."""
    size = f"{ceil(table_bytes(rules) / MB)} MB, but {MAX_TABLE_BYTES // MB} MB is the most"
    return f"its strategy tables would take {size}; {', or '.join(_fixes(rules))}"


def _fixes(rules: Rules) -> Iterator[str]:
    def fits(smaller: Rules) -> bool:
        return table_bytes(smaller) <= MAX_TABLE_BYTES

    lower = [box for box in rules.boxes if not box.face and box != rules.joker_box]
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
