"""How much memory a game's strategy tables would need, worked out without building them."""

from functools import lru_cache
from math import comb

from firmware.engine.boxes import Box
from firmware.engine.dice import FACES, POSITIONS
from firmware.engine.rules.rule_set import Rules

# With the program and a build's working arrays, the process then stays under 150 MB.
MAX_TABLE_BYTES = 40 * 2**20
ENDING_BOXES = 2  # with at most this many boxes open, a state's whole distribution is stored

_FLOAT = 4
_STATE_BYTES = _FLOAT + 1  # a mean, and a count of open boxes
_CHANCE_BYTES = 2  # for the coach's chance of the upper bonus
_STEP_BYTES = 2 * _FLOAT  # a bonus and the next state, for each upper state
_SUMS = 27  # the different scores of a box that pays a sum: 5 to 30, or 0


@lru_cache(maxsize=16)
def table_bytes(rules: Rules) -> int:
    """An upper bound, and a close one for large tables."""
    uppers = [totals.bit_count() + 1 for totals in live_totals(rules)]
    lower_boxes = sum(not box.face for box in rules.boxes)

    def masks(boxes: int, open_boxes: int) -> int:
        return min(comb(boxes, open_boxes), 1) if rules.in_order else comb(boxes, open_boxes)

    def lowers(open_boxes: int) -> int:
        key_box = rules.key_box
        paid = masks(lower_boxes - (not key_box.face), open_boxes) if key_box else 0
        return masks(lower_boxes, open_boxes) + paid

    all_lowers = sum(map(lowers, range(lower_boxes + 1)))
    endings = sum(
        count * lowers(open_boxes)
        for mask, count in enumerate(uppers)
        for open_boxes in range(ENDING_BOXES - mask.bit_count() + 1)
    )
    state_bytes = _STATE_BYTES + _CHANCE_BYTES * bool(rules.upper_tiers)
    for_each_bonus_roll = all_lowers * sum(uppers) * state_bytes + endings * _width(rules) * _FLOAT
    variances = all_lowers * len(uppers) * _FLOAT
    steps = sum(uppers) * _step_count(rules) * _STEP_BYTES
    return for_each_bonus_roll * (rules.bonus_rolls + 1) + variances + steps


def live_totals(rules: Rules) -> list[int]:
    """For each mask of open upper boxes, the totals so far that have a further tier within reach.

    A set of totals is a number with a bit for each.
    """
    totals, most = [1], [0]
    for box in rules.boxes:
        if box.face:
            filled = [_add(before, upper_scores(box)) for before in totals]
            if rules.in_order:  # no box before it can be open
                filled[1:] = [0] * len(filled[1:])
            totals, most = filled + totals, most + [n + most_points(box) for n in most]
    return [
        possible & _within_reach(rules, reach) for possible, reach in zip(totals, most, strict=True)
    ]


def most_points(box: Box) -> int:
    """The most that the box could pay, if any five dice were to meet its conditions."""
    paid = box.payout if isinstance(box.payout, int) else (box.face or max(FACES)) * len(POSITIONS)
    return paid + box.plus + box.first_throw


def upper_scores(box: Box) -> set[int]:
    extras = (box.plus, box.plus + box.first_throw)
    return {0, *(box.face * count + extra for count in POSITIONS for extra in extras)}


def _add(totals: int, scores: set[int]) -> int:
    sums = 0
    for score in scores:
        sums |= totals << score
    return sums


def _within_reach(rules: Rules, reach: int) -> int:
    totals = 0
    for at, _ in rules.upper_tiers:
        totals |= (1 << at) - (1 << max(at - reach, 0))
    return totals


def _width(rules: Rules) -> int:
    """The number of different scores that an ending may have to come."""
    boxes = sorted(map(most_points, rules.boxes))[-ENDING_BOXES:]
    bonus = max((points for _, points in rules.upper_tiers), default=0)
    bonus += ENDING_BOXES * rules.joker_bonus + rules.bonus_rolls * rules.bonus_roll_points
    return sum(boxes) + bonus + 1


def _step_count(rules: Rules) -> int:
    steps = sum(len(upper_scores(box)) if box.face else 1 for box in rules.boxes)
    if rules.joker_box:
        jokers = sum(len(FACES) * (2 if box.first_throw else 1) for box in rules.boxes)
        steps += jokers
    for box in rules.boxes:
        if box.after or box == rules.key_box:
            steps += 2 * (_SUMS if isinstance(box.payout, str) else 1)
    return steps
