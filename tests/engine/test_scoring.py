"""Every roll in every box, against the rules written out a second time in the plainest way."""

from collections import Counter
from itertools import product

import pytest

from firmware.engine import InvalidInputError, rules_for

GAMES = ("superyot", "yahtzee", "yahtzee-official")
ROLLS = list(product(range(1, 7), repeat=5))
UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
COLOURS = ("RBGRBG", "GRBGRB", "BGRBGR", "RBGRBG", "GRBGRB")


def by_the_book(game, roll):
    counts, text = sorted(Counter(roll).values()), "".join(map(str, sorted(set(roll))))
    flush = len({die[face - 1] for die, face in zip(COLOURS, roll, strict=True)}) == 1
    straight = text in ("12345", "23456")
    both = {name: face * roll.count(face) for face, name in enumerate(UPPER, 1)} | {
        "four-of-a-kind": sum(roll) * (counts[-1] >= 4),
        "full-house": 25 * (counts == [2, 3]),
        "chance": sum(roll),
    }
    if game == "superyot":
        return both | {
            "flush": 30 * flush,
            "straight": 40 * straight,
            "straight-flush": 60 * (straight and flush),
            "yacht": 50 * (counts == [5]),
        }
    return both | {
        "three-of-a-kind": sum(roll) * (counts[-1] >= 3),
        "short-run": 30 * any(run in text for run in ("1234", "2345", "3456")),
        "long-run": 40 * straight,
        "yahtzee": 50 * (counts == [5]),
    }


@pytest.mark.parametrize("game", GAMES)
def test_all_7776_rolls_score_by_the_book(game):
    rules = rules_for(game)
    assert [roll for roll in ROLLS if rules.pays(roll) != by_the_book(game, roll)] == []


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
