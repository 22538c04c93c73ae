"""Every roll in every box, against the rules written out a second time in the plainest way."""

from collections import Counter
from itertools import product

import pytest

from firmware.engine import InvalidInputError, rules_for
from firmware.engine.rules.catalogue import built_in_ids

ROLLS = list(product(range(1, 7), repeat=5))
UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
SUPER_YOT_COLOURS = ("RBGRBG", "GRBGRB", "BGRBGR", "RBGRBG", "GRBGRB")
KISMET_COLOURS = "KRGGRK"


def by_the_book(game, roll, first_throw):
    """The boxes below Sixes, in card order."""
    counts, total = sorted(Counter(roll).values()), sum(roll)
    faces = "".join(map(str, sorted(set(roll))))
    three, four, five, house = counts[-1] >= 3, counts[-1] >= 4, counts == [5], counts == [2, 3]
    short_run = any(run in faces for run in ("1234", "2345", "3456"))
    straight = faces in ("12345", "23456")
    middle = sorted(roll)[2]  # the face of any three or more alike
    pairs = [face for face in range(1, 7) if roll.count(face) >= 2]
    match game:
        case "superyot":
            flush = len({d[face - 1] for d, face in zip(SUPER_YOT_COLOURS, roll, strict=True)}) == 1
            return {
                "four-of-a-kind": total * four,
                "full-house": 25 * house,
                "flush": 30 * flush,
                "straight": 40 * straight,
                "straight-flush": 60 * (straight and flush),
                "yacht": 50 * five,
                "chance": total,
            }
        case "yahtzee" | "yahtzee-official" | "kniffel":
            return {
                "three-of-a-kind": total * three,
                "four-of-a-kind": total * four,
                "full-house": 25 * house,
                "short-run": 30 * short_run,
                "long-run": 40 * straight,
                "yahtzee": 50 * five,
                "chance": total,
            }
        case "yatzy" | "yatzy-forced":
            return {
                "pair": 2 * max(pairs, default=0),
                "two-pairs": 2 * sum(pairs) * (len(pairs) == 2),
                "three-of-a-kind": 3 * middle * three,
                "four-of-a-kind": 4 * middle * four,
                "small-straight": 15 * (faces == "12345"),
                "large-straight": 20 * (faces == "23456"),
                "full-house": total * house,
                "chance": total,
                "yatzy": 50 * five,
            }
        case "yacht":
            return {
                "full-house": total * house,
                "four-of-a-kind": 4 * middle * four,
                "little-straight": 30 * (faces == "12345"),
                "big-straight": 30 * (faces == "23456"),
                "choice": total,
                "yacht": 50 * five,
            }
        case "yacht-dice":
            return {
                "choice": total,
                "four-of-a-kind": total * four,
                "full-house": total * (house or five),
                "small-straight": 15 * short_run,
                "large-straight": 30 * straight,
                "yacht": 50 * five,
            }
        case "generala":
            return {
                "straight": (25 if first_throw else 20) * (straight or faces == "13456"),
                "full-house": (35 if first_throw else 30) * house,
                "four-of-a-kind": (45 if first_throw else 40) * four,
                "generala": (120 if first_throw else 50) * five,
            }
        case "generala-doble":
            return by_the_book("generala", roll, first_throw) | {"doble": 0}
        case "kismet":
            flush = len({KISMET_COLOURS[face - 1] for face in roll}) == 1
            matching = len(pairs) == 2 and sum(pairs) == 7  # opposite faces share a colour
            return {
                "two-pairs-one-colour": total * (matching or four),
                "three-of-a-kind": total * three,
                "straight": 30 * straight,
                "flush": 35 * flush,
                "full-house": (total + 15) * (house or five),
                "full-house-one-colour": (total + 20) * ((house or five) and flush),
                "four-of-a-kind": (total + 25) * four,
                "yarborough": total,
                "kismet": (total + 50) * five,
            }


@pytest.mark.parametrize("game", built_in_ids())
def test_all_7776_rolls_score_by_the_book(game):
    rules = rules_for(game)
    for roll in ROLLS:
        upper = [(name, face * roll.count(face)) for face, name in enumerate(UPPER, 1)]
        for first in (False, True):
            expected = [*upper, *by_the_book(game, roll, first).items()]
            assert list(rules.pays(roll, first).items()) == expected, roll


@pytest.mark.parametrize(
    ("game", "bonuses"),
    [
        *((game, [0] * 6) for game in ("superyot", "yacht", "generala")),
        *((game, [0] + [35] * 5) for game in ("yahtzee", "yahtzee-official", "yacht-dice")),
        ("yatzy", [0] + [50] * 5),
        ("kismet", [0, 35, 35, 55, 55, 75]),
    ],
)
def test_the_highest_tier_reached_is_paid(game, bonuses):
    assert [rules_for(game).upper_bonus_at(total) for total in (62, 63, 70, 71, 77, 78)] == bonuses


def test_how_many_rolls_pay_in_each_box():
    paying = Counter()
    for roll in ROLLS:
        pays = rules_for("yahtzee").pays(roll) | rules_for("superyot").pays(roll)
        paying.update(box for box, points in pays.items() if points)
    assert paying == dict.fromkeys(UPPER, 4651) | {
        "three-of-a-kind": 1656,
        "four-of-a-kind": 156,
        "full-house": 300,
        "short-run": 1200,
        "long-run": 240,
        "straight": 240,
        "yahtzee": 6,
        "yacht": 6,
        "flush": 96,
        "straight-flush": 8,
        "chance": 7776,
    }


def test_the_eight_straight_flushes_are_red_or_blue():
    rules = rules_for("superyot")
    found = {
        "".join(map(str, roll)): rules.colours(roll)[0]
        for roll in ROLLS
        if rules.pays(roll)["straight-flush"]
    }
    red = dict.fromkeys(["12345", "15342", "42315", "45312"], "red")
    assert found == red | dict.fromkeys(["23456", "26453", "53426", "56423"], "blue")


@pytest.mark.parametrize(
    ("game", "dice", "box", "points"),
    [
        pytest.param("yahtzee", "12334", "short-run", 30, id="a pair does not break a run"),
        pytest.param("yahtzee", "12346", "short-run", 30, id="a stray die does not break a run"),
        pytest.param("yahtzee", "33345", "three-of-a-kind", 18, id="all dice are summed"),
        pytest.param("yahtzee", "14444", "full-house", 0, id="two faces are no full house"),
        pytest.param("yahtzee", "44444", "full-house", 0, id="five alike are no full house"),
        pytest.param("yahtzee", "65431", "long-run", 0, id="five faces are no long run"),
        pytest.param("superyot", "21345", "flush", 0, id="a straight is no flush"),
        pytest.param("superyot", "21345", "straight", 40, id="order does not matter to a straight"),
        pytest.param("superyot", "21345", "straight-flush", 0, id="order matters to colour"),
    ],
)
def test_rolls_that_other_programs_have_got_wrong(game, dice, box, points):
    assert rules_for(game).pays(dice)[box] == points


@pytest.mark.parametrize("dice", ["3533", "353366", "35337", "3533x", "", [1, 2, 3, 4, 0]])
def test_wrong_dice_are_refused(dice):
    with pytest.raises(InvalidInputError, match=r"1 to 6|five dice"):
        rules_for("yahtzee").pays(dice)
