"""What a hold is for. Each reason here accounts for every held die."""

from collections.abc import Sequence
from itertools import combinations

from firmware.engine import Box, Game
from firmware.engine.moves import Hold, Score
from firmware.facts import reasons
from firmware.facts.reasons import Compared, Goal, Reason, Spare
from firmware.strategy.coach.prospects import ROUNDING_ERROR, Prospects

# The smallest differences that a reason may rest on.
CLEAR_POINTS = 0.1
_CLEAR_CHANCE = 0.011
_MAIN_GOAL = 0.3  # a goal that matters less than this share of the first is no reason by itself
_SIDE_GOAL = 0.02  # the same limit, for a second box


def aim(prospects: Prospects, hold: Hold, rivals: Sequence[Hold | Score]) -> Reason | None:
    """A goal at which it beats a rival and loses to none, or else two boxes for its dice."""
    for goal in prospects.goals(hold, _MAIN_GOAL):
        figure = prospects.chance_or_mean(hold, goal)
        others = [prospects.chance_or_mean(move, goal) for move in rivals] or [0]
        leads = figure > min(others) + ROUNDING_ERROR and figure > max(others) - ROUNDING_ERROR
        if leads and _helping(prospects, hold, goal) == hold.positions:
            return goes_for(prospects, hold, goal)
    if len(hold.positions) < 2 or not prospects.game.has_free_throw:
        return None
    for (first, some), (second, more) in combinations(_uses(prospects, hold).items(), 2):
        if some | more == hold.positions:
            return reasons.TwoWays(first, second)
    return None


def goes_for(prospects: Prospects, hold: Hold, goal: Goal) -> Reason:
    game, safe = prospects.game, None
    stop = max(game.choices, key=lambda box: prospects.value(Score(box.id)))
    may_be_safe = game.has_free_throw and game.choices[stop] and not stop.face and stop != goal.box
    if may_be_safe and prospects.is_safe(hold, stop):
        safe = stop
    figure, colour = prospects.chance_or_mean(hold, goal), _colour(game, hold, goal)
    return reasons.GoesFor(goal, figure, colour, safe, buys_roll=not game.has_free_throw)


def better_at_goal(prospects: Prospects, better: Hold, other: Hold) -> Reason | None:
    """A goal that `better` is clearly better at; for choice, one that all its dice help."""
    found = []
    for goal in prospects.goals(better, _MAIN_GOAL, instead_of=other):
        figure = Compared(*(prospects.chance_or_mean(hold, goal) for hold in (better, other)))
        if figure.better - figure.other < (CLEAR_POINTS if goal.high else _CLEAR_CHANCE):
            continue
        colour = _colour(prospects.game, better, goal)
        left = better.positions - _helping(prospects, better, goal)
        if not left:
            return reasons.BetterAtGoal(goal, figure, colour)
        if left != better.positions and (spare := _spare(prospects, better, left)):
            found.append(reasons.BetterAtGoal(goal, figure, colour, spare))
    return found[0] if found else None


def _spare(prospects: Prospects, hold: Hold, positions: frozenset[int]) -> Spare | None:
    faces = tuple(prospects.game.dice[position - 1] for position in sorted(positions))
    uses = _uses(prospects, hold).items()
    return next((Spare(faces, box) for box, helping in uses if positions <= helping), None)


def _uses(prospects: Prospects, hold: Hold) -> dict[Box, frozenset[int]]:
    """The boxes that the held dice are for, the main one first, and the dice that help each."""
    goals = prospects.goals(hold, _SIDE_GOAL)
    return {
        goal.box: dice for goal in goals if goal.box and (dice := _helping(prospects, hold, goal))
    }


def _helping(prospects: Prospects, hold: Hold, goal: Goal) -> frozenset[int]:
    """The positions of the held dice without which the goal would be rarer, or pay less."""
    measures = (goal, Goal(goal.box, high=True)) if goal.box and not goal.at_least else (goal,)
    return frozenset(
        position
        for position in hold.positions
        if any(
            prospects.chance_or_mean(hold, measure) - ROUNDING_ERROR
            > prospects.chance_or_mean(Hold(hold.positions - {position}), measure)
            for measure in measures
        )
    )


def _colour(game: Game, hold: Hold, goal: Goal) -> str | None:
    if not (goal.box and goal.box.one_colour):
        return None
    colours = game.rules.colours_of(game.dice)
    held = {colours[position - 1] for position in hold.positions}
    return held.pop() if len(held) == 1 else None
