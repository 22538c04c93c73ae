"""Games whose tables are built at once, for tests that need tables of their own."""

from dataclasses import replace

from firmware.engine.rules.table_size import table_bytes
from firmware.strategy.tables.builder import MODEL_BYTES
from tests.support.games import YAHTZEE

# Rules are data, so a game of four boxes is solved like any other, and at once.
SMALL = replace(YAHTZEE, id="small", boxes=YAHTZEE.boxes[4:8], upper_tiers=((33, 35),))


def house(game_id, bonus):
    return replace(SMALL, id=game_id, upper_tiers=((33, bonus),))


OTHER = house("other", 50)


def room_for(*games):
    """The memory that holds just these games."""
    return sum(table_bytes(rules) + MODEL_BYTES for rules in games)


def files(directory):
    return sorted(path.name.split(".")[0] for path in directory.iterdir())


def builds(advisor, rules=SMALL, **how):
    """Whether preparing had to build, and whether it found damage."""
    reports = []
    damaged = advisor.prepare(rules, reports.append, **how)
    assert advisor.is_ready(rules)
    return bool(reports), damaged
