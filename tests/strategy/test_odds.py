from dataclasses import replace
from math import erf

import numpy as np
import pytest

from firmware.engine import Card, Cup, Game, Level, Player
from firmware.strategy.coach.odds import normal_cdf, win_shares
from tests.support.games import ALL_RULES, YAHTZEE
from tests.support.positions import against, at, new, played
from tests.support.tables import advisor

FULL = Card(YAHTZEE, 0, tuple((box, 0) for box in YAHTZEE.boxes))


def chances(game):
    return [outlook.chance for outlook in advisor().outlook(game)]


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
@pytest.mark.parametrize("players", [1, 2, 5])
def test_a_new_game_is_even(rules, players):
    outlooks = advisor().outlook(Game.new(rules, ["comp"] * players))
    assert [o.chance for o in outlooks] == pytest.approx([1 / players] * players)
    assert outlooks[0].expected == pytest.approx(advisor().tables(rules).par, abs=0.002)


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_the_outlook_follows_a_game_to_its_result(rules):
    moves, end = played(new(rules.id, Level.PERFECT, Level.EASY, Level.MEDIUM), Cup(1))
    for game, _ in moves[::3]:
        expected = advisor().outlook(game)[game.seat].expected
        assert expected == pytest.approx(advisor().hint(game).expected, abs=0.002)
    assert tuple(outlook.expected for outlook in advisor().outlook(end)) == end.totals
    assert chances(end) == [(seat in end.winners) / len(end.winners) for seat in range(3)]


@pytest.mark.parametrize(
    ("throws", "lead", "chance"),
    [(1, 49, 11 / 36), (2, 49, 1 / 6), (2, 50, 1 / 12), (2, 0, 7 / 12), (3, 1, 0), (3, 0, 0.5)],
)
def test_the_last_turn_has_its_exact_chance(throws, lead, chance):
    game = against(at("yahtzee", "66661", open_boxes=["yahtzee"], throws=throws), FULL, lead)
    assert chances(game) == pytest.approx([chance, 1 - chance], abs=1e-6)


def test_chances_stay_with_their_seats():
    game = against(at("yahtzee", "66661", open_boxes=["yahtzee"], throws=2), FULL, 49)
    swapped = replace(game, cards=game.cards[::-1], seat=1)
    assert chances(swapped) == pytest.approx([5 / 6, 1 / 6])


def test_a_tie_of_five_is_shared_five_ways():
    assert win_shares(np.array([[0.0, 1, 0]] * 4)) == pytest.approx([0, 1 / 5, 1])


def test_the_bell_is_the_normal_distribution():
    deviations = np.linspace(-6, 6, 121)
    normal = [(1 + erf(z / 2**0.5)) / 2 for z in deviations]
    assert normal_cdf(deviations) == pytest.approx(normal, abs=0.0002)


def test_a_head_start_moves_the_chances_and_a_seat_that_left_has_none():
    game = Game.new("yahtzee", ["Ann", Player("Mia", head_start=56), "Cy"]).leave(2)
    ann, mia, cy = advisor().outlook(game)
    assert mia.expected - ann.expected == pytest.approx(56)
    assert (mia.chance, cy.chance) == pytest.approx((0.84, 0), abs=0.02)  # one standard deviation
