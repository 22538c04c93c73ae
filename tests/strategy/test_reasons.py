"""Every figure in a reason, against a plain calculation that scores through the engine."""

import random
from dataclasses import replace
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
import pytest

from firmware.engine import Card, Cup, Game
from firmware.engine.dice import FACES
from firmware.engine.moves import Score
from firmware.facts import reasons
from firmware.strategy.coach import explain, judge
from firmware.strategy.coach.prospects import Prospects
from firmware.strategy.solver import bonus
from firmware.strategy.solver.model import banked
from firmware.ui.words.reasons import NOTE, SENTENCE, wordings
from tests.support.games import ALL_RULES
from tests.support.plain_solver import THROWN, PlainTurn
from tests.support.positions import at, hold
from tests.support.reason_checks import check_reasons
from tests.support.tables import advisor

CARDS, THROWS_A_CARD = 3, 10
POSITIONS_A_GAME = 30  # tests/checks/long has 500


class Figures(NamedTuple):
    """They can be averaged, and `max` compares the final score first."""

    final: float
    points: float  # this turn's, without the upper bonus
    bonus_chance: float

    def __add__(self, other):
        return Figures(self[0] + other[0], self[1] + other[1], self[2] + other[2])

    def __radd__(self, zero):
        return self

    def __truediv__(self, count):
        return Figures(self[0] / count, self[1] / count, self[2] / count)


def plain_turn(card):
    """Later turns come from the tables, which the first test shows to follow from this."""
    tables = advisor().tables(card.rules, coach=True)

    def worth(after):
        final = banked(after) + float(tables.means[tables.model.state(after)])
        points = after.entries[-1][1] + after.joker_bonus - card.joker_bonus
        return Figures(final, points, bonus.chance_of(tables.bonus_table, tables.model, after) or 0)

    turn = PlainTurn(card, worth)
    if not any(box.one_colour for box in card.open_boxes):
        turn.order = sorted  # which die shows a face cannot matter, and this is much faster
    return turn


class GoalTurn(PlainTurn):
    """A turn that is played for one goal alone."""

    def __init__(self, rules, goal):
        super().__init__(replace(Card.blank(rules), bonus_rolls=0), lambda _: 0)
        self.rules, self.goal = rules, goal
        if not (goal.box and goal.box.one_colour):
            self.order = sorted

    def scores(self, dice, throws):
        box, at_least, high = self.goal
        if box is None:
            return {None: len(set(dice)) == 1}
        points = self.rules.points(box, dice)
        return {
            None: points if high else dice.count(box.face) >= at_least if at_least else points > 0
        }


goal_turn = cache(GoalTurn)


def plain_chance_or_mean(game, move, goal):
    kept = tuple(face if p in move.positions else THROWN for p, face in enumerate(game.dice, 1))
    turn = goal_turn(game.rules, goal)
    return turn.mean(tuple(turn.order(kept)), game.throws)


def random_game(rules, chance):
    """Part of a game. Each turn fills a random box from the best of some throws."""
    coloured = len(set(rules.face_colours)) > 1  # the plain turn takes long on many such boxes
    left = chance.randint(1, 3 if coloured else len(rules.boxes))
    card, tries = Card.blank(rules), chance.choice([10, 60])  # behind the bonus, or ahead of it
    for box in rules.boxes if rules.in_order else chance.sample(rules.boxes, len(rules.boxes)):
        throws = (tuple(chance.choices(range(1, 7), k=5)) for _ in range(tries))
        dice = max((d for d in throws if not card.is_joker(d)), key=lambda d: rules.points(box, d))
        card = card.fill(box, dice) if len(card.open_boxes) > left else card
    return replace(Game.new(rules, ["Ann"]), cards=(card,))


def thrown(game, chance):
    game = game.throw(cup := Cup(chance.randrange(10**6)))
    for _ in range(chance.randrange(game.rules.throws)):
        commonest = max(game.dice, key=game.dice.count)
        alike = [p for p, face in enumerate(game.dice, 1) if face == commonest]
        game = game.hold(alike[:4]).throw(cup)
    return game


def near(figure):
    """Moves that tie may differ a little in their other figures."""
    return pytest.approx(figure, abs=0.003, rel=0.001)


def fields(fact):
    for field in vars(fact).values():
        yield from field if isinstance(field, tuple) else [field]


def check(fact, game, plain, move, other):
    """`fact` is about `move`, and perhaps about why it beats `other`."""
    this, that = plain[move], plain.get(other)
    for entry in (getattr(fact, name, None) for name in ("entry", "other")):
        if isinstance(entry, reasons.Entry):
            assert Score(entry.box.id) in (move, other)
            assert entry.points == game.score(entry.box).card.boxes[entry.box.id]
    match fact:
        case reasons.GoesFor():
            assert fact.chance_or_mean == near(plain_chance_or_mean(game, move, fact.goal))
            assert fact.chance_or_mean > 0
            if fact.safe:
                faces = [[f] if p in move.positions else FACES for p, f in enumerate(game.dice, 1)]
                least = min(game.card.choices(dice).get(fact.safe, 0) for dice in product(*faces))
                assert least >= game.choices[fact.safe] > 0
        case reasons.BetterAtGoal():
            better, made = fact.chance_or_mean
            assert better == near(plain_chance_or_mean(game, move, fact.goal))
            assert made == near(plain_chance_or_mean(game, other, fact.goal))
            assert better > made
        case reasons.BonusRollNotWorthIt():
            assert fact.price == game.rules.bonus_roll_points
            if fact.long_shot:
                goal = reasons.Goal(fact.long_shot)
                assert fact.chance == near(plain_chance_or_mean(game, other, goal))
        case reasons.BetterForBonus():
            assert fact.chance == (near(this.bonus_chance), near(that.bonus_chance))
        case reasons.WinsBonus():
            after, before = game.play(move).card, game.card
            assert fact.bonus == after.total - before.total - fact.entry.points > 0
        case reasons.FillsBox():
            assert fact.is_forced == (len(game.choices) == 1)
        case reasons.PaysMore():
            assert fact.entry.points > fact.other.points
        case reasons.SavesBox():
            assert fact.less_now == near(that.points - this.points)
            assert fact.more_later == near(this.final - that.final + fact.less_now)
        case reasons.MorePointsNow():
            assert fact.mean == (near(this.points), near(that.points))
        case reasons.TwoWays():
            assert {fact.first, fact.second} <= set(game.card.open_boxes)
        case reasons.BestOnAverage():
            assert this.final == near(max(figures.final for m, figures in plain.items() if m))
        case _:
            pytest.fail(f"{fact} has no check")
    assert not any(isinstance(field, np.generic) for field in fields(fact))
    reason = wordings(fact)
    assert len(reason[0]) <= SENTENCE
    assert len(reason[-1]) <= NOTE
    assert not any("hold" in text.lower() for text in reason)


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_each_figure_agrees_with_a_plain_calculation(rules):
    chance, tables, kinds = random.Random(rules.id), advisor().tables(rules, coach=True), set()
    for number in range(4 * CARDS):
        if number >= CARDS and len(kinds) >= 5:  # a game with no bonus has fewer kinds to find
            break
        start = random_game(rules, chance)
        turn = plain_turn(start.card)
        for _ in range(THROWS_A_CARD):
            game = thrown(start, chance)
            plain = {None: turn.value(), **turn.moves(game.dice, game.throws)}
            prospects, ranked = Prospects(tables, game), judge.options(tables, game)
            if rules.upper_tiers:
                assert prospects.bonus_chance_before == pytest.approx(plain[None][2], abs=0.001)
                for move, note in judge.notes(tables, game, ranked).items():
                    assert note.bonus_chance == pytest.approx(plain[move][2], abs=0.003)
            best = ranked[0].move
            facts = [] if isinstance(best, Score) else [(judge.hint(tables, game).why, None)]
            worse = [o.move for o in ranked if ranked[0].expected - o.expected > 0.05]
            for made in worse[:3] + chance.sample(worse, min(len(worse), 3)):
                facts.append((explain.comparison(prospects, best, made), made))
            for fact, other in facts:
                check(fact, game, plain, best, other)
                kinds.add(type(fact))
    assert len(kinds) >= 5


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_each_reason_favours_the_best_move_and_calls_a_zero_a_zero(rules):
    check_reasons(rules, POSITIONS_A_GAME)


def test_the_bonus_comes_as_often_as_is_published():
    (outlook,) = advisor().outlook(Game.new("yahtzee-official", ["Ann"]))
    assert outlook.bonus_chance == pytest.approx(0.681, abs=0.002)


ONE_AND_FOUR = at(
    "yahtzee-official",
    "66141",
    throws=2,
    open_boxes=["ones", "short-run", "long-run", "yahtzee"],
    upper=63,
)


@pytest.mark.parametrize(
    ("game", "made", "why"),
    [
        (
            at("yahtzee", "23455", throws=2, open_boxes=["long-run", "ones"]),
            None,
            "Try for Long Run. It works 1 time in 3.",
        ),
        (
            at("yahtzee", "66612", throws=3, open_boxes=["sixes", "chance"], upper=45),
            None,
            "Scoring 18 in Sixes also wins 35 bonus points.",
        ),
        (
            at("yahtzee", "23446", throws=3, open_boxes=["yahtzee", "long-run"]),
            None,
            "A 0 here saves Long Run, which is worth more later.",
        ),
        (
            at("yahtzee", "26436", throws=3, open_boxes=["sixes", "yahtzee"], upper=45),
            Score("sixes"),
            "Take 0 here for a better chance of the bonus: 35% instead of 0%.",
        ),
        (
            at("yahtzee", "32265", throws=3),
            Score("chance"),
            "Save Chance. You get about 14 less now, but 18 more later.",
        ),
        (
            at("yahtzee", "35441"),
            hold(1, 2, 3),
            "This gives a better chance of three or more 4s: 67% instead of 24%.",
        ),
        (
            at("superyot", "11246", throws=3),
            hold(1, 2),
            "A bonus roll costs 10 points, and is not worth that here.",
        ),
        (at("superyot", "43232"), None, "Collect red dice for Flush. It works about 1 time in 6."),
        (
            at("superyot", "43232"),
            hold(1, 2, 5),
            "Collect red for a better chance of Flush: 18% instead of 11%.",
        ),
        (
            at("superyot", "62344", throws=3, open_boxes=["straight"]),
            None,
            "Take the 0. A bonus roll costs 10 and gets Straight only 1 time in 6.",
        ),
        (ONE_AND_FOUR, None, "This leaves two ways to score: Ones or Short Run."),
        (ONE_AND_FOUR, hold(4), "Chance of three 1s: 7%, up from 2%. The 4 is for Short Run."),
    ],
)
def test_a_hint_or_a_mistake_is_told_in_one_plain_line(game, made, why):
    advice = advisor().mistake(game, made) if made else advisor().hint(game)
    assert wordings(advice.why)[0] == why
