"""How large a game's strategy tables would be, worked out without building them."""

from firmware.engine.rules import Rules

MAX_TABLE_BYTES = 64 * 2**20
BYTES_PER_STATE = 8  # a mean and a variance, as 32-bit floats


def table_bytes(rules: Rules) -> int:
    upper_totals = rules.upper_tiers[-1][0] + 1 if rules.upper_tiers else 1
    joker_states = 2 if rules.joker_box else 1
    states: int = 2 ** len(rules.boxes) * upper_totals * (rules.bonus_rolls + 1) * joker_states
    return states * BYTES_PER_STATE
