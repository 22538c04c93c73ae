from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from firmware.engine import Card, Cup, Level, rules_for
from firmware.engine.moves import Score
from firmware.strategy.players.levels import MAX_MISTAKE
from firmware.strategy.players.simulation import final_totals, play, shares_won, simulate
from tests.support.games import FIRST_GAMES, YAHTZEE
from tests.support.plain_solver import PlainTurn
from tests.support.positions import against, at, hold, new, played
from tests.support.tables import advisor


def choice(*args, **described):
    return advisor().choose(at(*args, **described))


def assert_best_moves(start, plain, close):
    cup = Cup(2)
    for throws, card in list(plain.cards.items()) * 25:
        game = replace(start, dice=cup.throw(5), throws=throws, cards=(card, *start.cards[1:]))
        moves = plain.moves(game.dice, throws)
        assert moves[advisor().choose(game)] == pytest.approx(max(moves.values()), abs=close)


def test_easy_makes_the_most_of_the_present_turn():
    boxes = ["twos", "flush", "straight"]
    start = at("superyot", "11111", Level.EASY, open_boxes=boxes, bonus_rolls=1)
    assert_best_moves(start, PlainTurn(start.card, lambda card: card.total), 1e-4)


@pytest.mark.parametrize(
    ("game", "dice", "described", "move"),
    [
        ("yahtzee", "23456", {}, Score("long-run")),
        ("yahtzee", "66654", {"throws": 3, "open_boxes": ["sixes", "chance"]}, Score("chance")),
        (  # the upper bonus is points now
            "yahtzee",
            "66654",
            {"throws": 3, "open_boxes": ["sixes", "chance"], "upper": 45},
            Score("sixes"),
        ),
        ("yahtzee", "22346", {"throws": 3, "open_boxes": ["ones", "fives"]}, Score("ones")),
        # One in three for 30 points only pays back the price; with a straight flush it is more.
        ("superyot", "12346", {"throws": 3, "open_boxes": ["flush"]}, Score("flush")),
        ("superyot", "12346", {"throws": 3, "open_boxes": ["flush", "straight"]}, hold(1, 2, 3, 4)),
    ],
)
def test_easy_moves(game, dice, described, move):
    assert choice(game, dice, Level.EASY, **described) == move


@pytest.mark.parametrize("rules", FIRST_GAMES, ids=repr)
def test_medium_slips_but_never_far(rules):
    moves, _ = played(new(rules.id, *[Level.MEDIUM] * 4), Cup(3))
    costs = [slip.cost for slip in (advisor().mistake(*move) for move in moves) if slip]
    assert len(costs) > 10
    assert max(costs) <= MAX_MISTAKE


def test_medium_keeps_from_a_blunder_that_easy_makes():
    described = {"throws": 3, "open_boxes": ["sixes", "chance", "ones"], "upper": 36}
    assert choice("yahtzee", "66665", Level.EASY, **described) == Score("chance")
    assert choice("yahtzee", "66665", Level.MEDIUM, **described) == Score("sixes")


def test_the_levels_rise_and_medium_is_near_nine_tenths_of_par():
    tables = advisor().tables(YAHTZEE)
    easy, medium, perfect = simulate(tables, [Level.EASY, Level.MEDIUM, Level.PERFECT], 1500, 1)
    assert easy.mean < medium.mean < perfect.mean
    assert medium.mean / tables.par == pytest.approx(0.9, abs=0.02)
    assert perfect.mean == pytest.approx(tables.par, abs=3 * perfect.sd / 1500**0.5)
    assert easy.win_share + medium.win_share + perfect.win_share == pytest.approx(1)


def full_card(rules):
    return Card(rules, 0, tuple((box, 0) for box in rules.boxes))


@pytest.mark.parametrize(
    ("lead", "move"),
    [(8, Score("four-of-a-kind")), (25, hold(5))],
)
def test_champion_takes_a_sure_win_and_gambles_for_a_lost_one(lead, move):
    game = at("yahtzee", "11115", Level.CHAMPION, open_boxes=["four-of-a-kind"], throws=2)
    assert advisor().choose(against(game, full_card(YAHTZEE), lead)) == move


@pytest.mark.parametrize("others", [["ones"], ["ones", "twos", "threes", "fours"]])
def test_champion_watches_the_other_card_before_the_last_round(others):
    boxes = ["full-house", "yahtzee", *others]
    game = at("yahtzee", "66655", Level.CHAMPION, open_boxes=boxes)
    rival = at("yahtzee", "11111", open_boxes=boxes[1:]).card
    assert advisor().choose(against(game, rival, 0)) == Score("full-house")
    assert advisor().choose(against(game, rival, 60)) == hold(1, 2, 3)


def test_champion_is_exact_against_the_best_reply_in_the_last_round():
    game = at("superyot", "11111", Level.CHAMPION, open_boxes=["straight"], bonus_rolls=0)
    game = against(game, at("superyot", "11111", open_boxes=["flush"], bonus_rolls=1).card, 15)

    @cache
    def chance(total):
        reply = PlainTurn(game.cards[1], lambda c: (c.total > total) + (c.total == total) / 2)
        return 1 - reply.value()

    assert_best_moves(game, PlainTurn(game.card, lambda card: chance(card.total)), 1e-8)


@pytest.mark.parametrize("lead", [0, 200])
def test_champion_plays_for_points_once_the_result_is_certain(lead):
    game = at("yahtzee", "66521", Level.CHAMPION, open_boxes=["chance"], throws=2)
    assert advisor().choose(against(game, full_card(YAHTZEE), lead)) == hold(1, 2, 3)


def test_a_lone_champion_plays_for_points():
    moves, _ = played(new("yahtzee", Level.CHAMPION), Cup(4))
    assert not any(advisor().mistake(*move) for move in moves)


@pytest.mark.parametrize("game_id", [*(rules.id for rules in FIRST_GAMES), "generala", "kismet"])
def test_simulated_games_are_those_that_the_box_would_play(game_id):
    """The engine is given the faces that the simulation threw, and must reach its totals."""
    tables, levels = advisor().tables(rules_for(game_id)), list(Level)
    generator, turns = np.random.default_rng(6), [[]]

    def throws(games):
        turns[-1].append(generator.integers(1, 7, (games, 5)))
        return turns[-1][-1]

    for standings in play(tables, levels, 3, throws):
        turns.append([])
        totals = final_totals(tables.model, standings)
    for number in range(3):
        game = new(game_id, *levels)
        for turn in turns[:-1]:
            for faces in turn:
                game = game.throw(Cup(loaded=[int(faces[number, p - 1]) for p in game.loose]))
                game = game.play(advisor().choose(game))
                if game.scored:
                    break
        assert game.finished
        assert game.totals == tuple(totals[:, number])


def test_a_tie_is_shared():
    assert shares_won(np.array([[5, 7], [5, 6], [4, 6]])).T.tolist() == [[0.5, 0.5, 0], [1, 0, 0]]


def test_champion_allows_for_a_head_start():
    game = at("yahtzee", "11115", Level.CHAMPION, open_boxes=["four-of-a-kind"], throws=2)
    game = against(game, full_card(YAHTZEE), 25)
    ahead = replace(game, players=(replace(game.players[0], head_start=17), game.players[1]))
    assert (advisor().choose(game), advisor().choose(ahead)) == (hold(5), Score("four-of-a-kind"))
