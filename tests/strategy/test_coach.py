from itertools import pairwise

import pytest

from firmware.engine import Cup, Game, IllegalMoveError, Level
from firmware.engine.moves import Hint, Score
from firmware.strategy.coach import judge
from firmware.strategy.solver.model import banked
from tests.support.games import ALL_RULES
from tests.support.positions import at, hold, new, played
from tests.support.tables import advisor


def distinct_options(game):
    return list(judge.distinct(game, judge.options(advisor().tables(game.rules), game)))


def test_a_hint_is_the_best_move_and_like_dice_make_no_second_one():
    advice = advisor().hint(at("yahtzee", "11346"))
    assert advice.move == hold(3, 4)
    assert advice.expected == pytest.approx(242.206936, abs=0.002)
    best, second, *_ = distinct_options(at("yahtzee", "23345", open_boxes=["long-run"], throws=2))
    assert best.move == hold(1, 2, 4, 5)
    assert second.move != hold(1, 3, 4, 5)
    assert best.expected - second.expected == pytest.approx(40 / 3 - 40 * 4 / 36, abs=0.002)


def test_the_same_face_in_another_colour_is_another_move():
    game = at("superyot", "12335", open_boxes=["straight-flush"], throws=2)
    moves = [option.move for option in distinct_options(game)]
    assert moves[0] == hold(1, 2, 3, 5)
    assert hold(1, 2, 4, 5) in moves


def test_a_forced_move_is_the_only_option():
    game = at("yahtzee", "12346", open_boxes=["chance"], throws=3)
    assert [option.move for option in distinct_options(game)] == [Score("chance")]
    assert advisor().hint(game).move == Score("chance")


def test_a_move_that_is_as_good_is_no_mistake():
    game = at("yahtzee", "11223", open_boxes=["yahtzee"], throws=2)
    assert (advisor().hint(game).move, advisor().mistake(game, hold(3, 4))) == (hold(1, 2), None)


def test_a_mistake_has_its_cost_and_the_better_move():
    game = at("yahtzee", "66661", open_boxes=["yahtzee"], throws=2)
    mistake = advisor().mistake(game, Score("yahtzee"))
    assert (mistake.turn, mistake.throws, mistake.dice) == (13, 2, (6, 6, 6, 6, 1))
    assert (mistake.made, mistake.better) == (Score("yahtzee"), hold(1, 2, 3, 4))
    assert mistake.cost == pytest.approx(50 / 6, abs=0.002)


def test_a_move_as_good_as_the_best_is_no_mistake():
    game = at("yahtzee", "23345", open_boxes=["long-run"])
    assert advisor().mistake(game, hold(1, 3, 4, 5)) is None


@pytest.mark.parametrize("move", [hold(1), Score("ones")])
def test_an_illegal_move_is_not_judged(move):
    with pytest.raises(IllegalMoveError, match="cannot be played"):
        advisor().mistake(at("yahtzee", "12346", open_boxes=["chance"], throws=3), move)


def test_advice_needs_dice_and_a_review_a_result():
    game = Game.new("yahtzee", ["Ann"])
    for ask in (advisor().hint, advisor().choose):
        with pytest.raises(IllegalMoveError, match="until dice are thrown"):
            ask(game)
    with pytest.raises(IllegalMoveError, match="finished"):
        advisor().review(game)


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_a_review_adds_up_and_its_luck_is_what_the_throws_brought(rules):
    moves, game = played(new(rules.id, Level.EASY, Level.PERFECT, computer=False), Cup(7))
    tables = advisor().tables(rules)
    sloppy, flawless = advisor().review(game)
    for review in (sloppy, flawless):
        assert review.par + review.luck + review.decisions == game.totals[review.seat]
        luck, expected = 0, tables.par
        for position, move in (made for made in moves if made[0].seat == review.seat):
            totals = {
                option.move: banked(position.card) + option.expected
                for option in judge.options(tables, position)
            }
            luck, expected = luck + max(totals.values()) - expected, totals[move]
        assert float(review.luck) == pytest.approx(luck, abs=0.11)
    assert (str(flawless.decisions), flawless.mistakes) == ("0.0", ())
    slips = [advisor().mistake(*made) for made in moves]
    worst = sorted(filter(None, slips), key=lambda slip: -slip.cost)[:1]
    assert list(sloppy.mistakes[:1]) == worst
    assert all(one.cost >= other.cost for one, other in pairwise(sloppy.mistakes))


def test_a_review_passes_over_computers_undone_scores_and_idle_holds():
    cup = Cup(1, loaded="66666")
    game = Game.new("yahtzee", ["Ann", "comp"]).switch(0, computer=False, level="perfect")
    game = game.throw(cup).hold(2).play(Hint()).score("ones").undo().score("yahtzee")
    (review,) = advisor().review(played(game, cup)[1])
    assert (review.seat, review.decisions, review.mistakes) == (0, 0, ())


def test_a_computers_slips_in_a_humans_seat_count_but_are_not_shown():
    cup = Cup(1, loaded="66666")
    game = Game.new("yahtzee", ["Ann"]).throw(cup).score("yahtzee")
    (review,) = advisor().review(played(game.switch(0, computer=True, level="easy"), cup)[1])
    assert review.decisions < 0
    assert review.mistakes == ()
