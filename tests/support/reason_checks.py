"""Checks that the coach's reasons favour the best move, over the moves that people make.

Goals' chances are worked out here from the rules alone. The other figures are the solver's, which
tests/strategy/test_reasons.py compares with a plain calculation.
"""

import re
from functools import cache
from itertools import islice, product

import numpy as np
import pytest

from firmware.engine.dice import FACES
from firmware.engine.moves import Hold, Score
from firmware.facts import reasons
from firmware.strategy.coach import judge
from firmware.strategy.coach.prospects import Prospects
from firmware.ui.words.reasons import NOTE, SENTENCE, wordings
from tests.support.positions import seeded_positions, usual_moves
from tests.support.tables import advisor

ERROR = 1e-3
KEPT = list(product([False, True], repeat=5))


def check_reasons(rules, count):
    tables = advisor().tables(rules, coach=True)
    for game in seeded_positions(rules, count):
        advice, prospects = judge.hint(tables, game), Prospects(tables, game)
        best_two = islice(judge.distinct(game, judge.options(tables, game)), 2)
        others = [*(option.move for option in best_two), *usual_moves(game)]
        mistakes = list(filter(None, (judge.mistake(tables, game, move) for move in others)))
        check_words(game, advice.move, advice.why)
        for mistake in mistakes:
            check_words(game, mistake.better, mistake.why)
            told = game.dice, game.throws, mistake.made
            assert lead(prospects, mistake.why, mistake.better, mistake.made) > 0, (
                told,
                mistake.why,
            )
            assert lead(prospects, advice.why, advice.move, mistake.made) > -ERROR, (
                told,
                advice.why,
            )


def lead(prospects, why, best, other):
    """How far `best` is ahead of `other`, in what the reason is about."""
    game = prospects.game
    match why:
        case reasons.GoesFor() | reasons.BetterAtGoal():
            figure = goal_figure(game, best, why.goal)
            assert np.ravel(why.chance_or_mean)[0] == pytest.approx(figure, abs=ERROR)
            return figure - goal_figure(game, other, why.goal)
        case reasons.TwoWays():
            goals = [reasons.Goal(box, high=True) for box in (why.first, why.second)]
            return max(goal_figure(game, best, g) - goal_figure(game, other, g) for g in goals)
        case reasons.BetterForBonus():
            return prospects.bonus_chance(best) - prospects.bonus_chance(other)
        case reasons.WinsBonus():
            return bonus_won(game, best) - bonus_won(game, other)
        case reasons.PaysMore() | reasons.MorePointsNow():
            return prospects.points(best) - prospects.points(other)
        case reasons.SavesBox():
            return prospects.use_chance(other, why.saved) - prospects.use_chance(best, why.saved)
        case reasons.BonusRollNotWorthIt():
            return isinstance(other, Hold) - isinstance(best, Hold)
    return prospects.value(best) - prospects.value(other)


def check_words(game, best, why):
    texts = wordings(why)
    assert len(texts[0]) <= SENTENCE
    assert len(texts[-1]) <= NOTE
    if isinstance(best, Score) and not game.choices[game.rules.box(best.box)]:
        assert all(re.search(r"(?<![\d.])0(?![\d%]|\.\d)", text) for text in texts), texts
    if colour := getattr(why, "colour", None):
        assert {game.rules.colours(game.dice)[p - 1] for p in best.positions} == {colour}
    if isinstance(why, reasons.GoesFor | reasons.BetterAtGoal) and why.goal.at_least:
        spare = why.spare.faces if getattr(why, "spare", None) else ()
        assert {game.dice[p - 1] for p in best.positions} <= {why.goal.box.face, *spare}


def bonus_won(game, move):
    if isinstance(move, Hold):
        return 0
    return game.play(move).card.total - game.card.total - game.choices[game.rules.box(move.box)]


def goal_figure(game, move, goal):
    """The chance of a goal, or a high one's mean points, for a player who wants nothing else."""
    throws = 0 if isinstance(move, Score) else max(game.rules.throws - game.throws, 1)
    dice = tuple(
        face - 1 if isinstance(move, Score) or position in move.positions else slice(None)
        for position, face in enumerate(game.dice, 1)
    )
    return float(by_dice(game.rules, goal, max(throws - 1, 0))[dice].mean())


@cache
def by_dice(rules, goal, throws_left):
    """The goal's figure for all dice, with an axis for each die."""
    if not throws_left:
        figures = [reached(rules, goal, dice) for dice in product(FACES, repeat=5)]
        return np.reshape(figures, (6,) * 5).astype(float)
    later = best = by_dice(rules, goal, throws_left - 1)
    for kept in KEPT:
        thrown = tuple(die for die in range(5) if not kept[die])
        best = np.maximum(best, later.mean(axis=thrown, keepdims=True))
    return best


def reached(rules, goal, dice):
    if goal.box is None:
        return len(set(dice)) == 1
    if goal.at_least:
        return dice.count(goal.box.face) >= goal.at_least
    points = rules.points(goal.box, dice)
    return points if goal.high else points > 0
