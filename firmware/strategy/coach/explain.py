"""Picks the one fact that best explains why the best move beats another.

One move's lead over another has two parts: this turn's points, and all that come later. Some of
the second is the upper bonus. A reason is about the part that makes the difference.
"""

from collections.abc import Sequence

from firmware.engine import Game
from firmware.engine.dice import POSITIONS
from firmware.engine.moves import Hold, Score
from firmware.facts import reasons
from firmware.facts.reasons import Compared, Entry, Goal, Reason
from firmware.strategy.coach import aims
from firmware.strategy.coach.prospects import ROUNDING_ERROR, Prospects

# The smallest differences that a reason may rest on.
_CLEAR_BONUS = 0.04
_CLEAR_SAVING = 0.1  # in the chance that a box stays open


def best_move(prospects: Prospects, best: Hold | Score, worse: Sequence[Hold | Score]) -> Reason:
    """Why it beats the moves that a person might make instead. `worse` has the best first."""
    game = prospects.game
    rivals = [*worse[:1], *(move for move in _natural_moves(game) if move in worse)]
    if isinstance(best, Hold):
        return aims.aim(prospects, best, rivals) or reasons.BestOnAverage()
    if not rivals:
        return description(prospects, best)
    # A move that scores as much now is the tempting one, and another box more so than a throw.
    tempting = [move for move in rivals if prospects.points(move) >= prospects.points(best)]
    other = max(
        tempting,
        key=lambda move: (isinstance(move, Score), prospects.points(move)),
        default=worse[0],
    )
    most_for_bonus = max(prospects.bonus_chance(move) or 0 for move in rivals)
    fact = comparison(prospects, best, other)
    if isinstance(fact, reasons.BetterForBonus) and fact.chance.better < most_for_bonus:
        return _for_score(prospects, best, other)
    return fact


def description(prospects: Prospects, move: Hold | Score) -> Reason:
    """What a move does, with no claim that it is good."""
    game = prospects.game
    if isinstance(move, Hold):
        main_goal = next(prospects.goals(move), Goal(next(iter(game.choices))))
        return aims.aim(prospects, move, rivals=()) or aims.goes_for(prospects, move, main_goal)
    if won := _bonus_won(game, move):
        return reasons.WinsBonus(_entry(game, move), won)
    return reasons.FillsBox(_entry(game, move), is_forced=len(game.choices) == 1)


def comparison(prospects: Prospects, better: Hold | Score, other: Hold | Score) -> Reason:
    """Why `better` beats `other`."""
    for_bonus = _for_bonus(prospects, better, other)
    if isinstance(better, Hold):
        return _for_hold(prospects, better, other, for_bonus)
    game = prospects.game
    won = _bonus_won(game, better)
    if isinstance(other, Score):
        wins = won > _bonus_won(game, other)
    else:  # a throw may well win the upper bonus too
        wins = won > 0 and (for_bonus is not None or len(set(game.dice)) == 1)
    if wins:
        return reasons.WinsBonus(_entry(game, better), won)
    return for_bonus or _for_score(prospects, better, other)


def _natural_moves(game: Game) -> list[Hold | Score]:
    """Throwing all the dice, holding a commonest face, and taking a biggest score."""
    most_alike, most_points = max(map(game.dice.count, game.dice)), max(game.choices.values())
    faces = sorted({face for face in game.dice if game.dice.count(face) == most_alike})
    return [
        Hold(frozenset()),
        *(
            Hold(frozenset(p for p in POSITIONS if game.dice[p - 1] == face))
            for face in faces
            if most_alike > 1
        ),
        *(Score(box.id) for box, points in game.choices.items() if points == most_points),
    ]


def _for_hold(
    prospects: Prospects,
    better: Hold,
    other: Hold | Score,
    for_bonus: reasons.BetterForBonus | None,
) -> Reason:
    if for_bonus and (for_bonus.face or for_bonus.saved):
        return for_bonus
    points = _points(prospects, better, other)
    saves = _saves_box(prospects, better, other)
    if isinstance(other, Hold):
        aim = aims.better_at_goal(prospects, better, other)
    elif saves and prospects.use_chance(better, saves.saved) < 0.5:
        return saves
    else:
        aim = aims.aim(prospects, better, [other])
    if fact := aim or for_bonus or saves:
        return fact
    if points.better - points.other >= aims.CLEAR_POINTS:
        return reasons.MorePointsNow(None, points)
    return reasons.BestOnAverage()


def _for_score(prospects: Prospects, better: Score, other: Hold | Score) -> Reason:
    game, points = prospects.game, _points(prospects, better, other)
    entry = _entry(game, better)
    if isinstance(other, Score):
        if entry.points > _entry(game, other).points:
            return reasons.PaysMore(entry, _entry(game, other))
    elif entry.points and points.better - points.other >= aims.CLEAR_POINTS:
        return reasons.MorePointsNow(entry, points)
    elif game.has_bonus_roll and game.rules.bonus_roll_points:
        goal = next(prospects.goals(other), Goal(None))
        chance = prospects.chance_or_mean(other, goal)
        long_shot = goal.box if not (goal.at_least or goal.high) and 0 < chance < 0.5 else None
        return reasons.BonusRollNotWorthIt(entry, game.rules.bonus_roll_points, long_shot, chance)
    if saves := _saves_box(prospects, better, other):
        return saves
    return reasons.BestOnAverage() if entry.points else description(prospects, better)


def _for_bonus(
    prospects: Prospects, better: Hold | Score, other: Hold | Score
) -> reasons.BetterForBonus | None:
    """The chance of the upper bonus, if that accounts for half of the lead."""
    game, chance = prospects.game, _bonus_chances(prospects, better, other)
    points = _points(prospects, better, other)
    lead = max(prospects.value(better) - prospects.value(other), points.better - points.other)
    rise = chance.better - chance.other
    if rise < _CLEAR_BONUS or rise * game.rules.upper_bonus < lead / 2:
        return None
    saved = game.rules.box(other.box) if isinstance(other, Score) else None
    if saved and not (saved.face and prospects.use_chance(better, saved) < 0.5):
        saved = None
    if isinstance(better, Score):
        return reasons.BetterForBonus(chance, _entry(game, better), saved=saved)
    held = {game.dice[position - 1] for position in better.positions}
    face = next((box.face for box in game.card.open_boxes if held == {box.face}), 0)
    return reasons.BetterForBonus(chance, None, face, saved)


def _saves_box(
    prospects: Prospects, better: Hold | Score, other: Hold | Score
) -> reasons.SavesBox | None:
    """The box that `other` is likelier to use up, if all of the lead comes later."""
    game, points = prospects.game, _points(prospects, better, other)
    savings = {
        box: prospects.use_chance(other, box) - prospects.use_chance(better, box)
        for box in game.card.open_boxes
    }
    saved, less_now = max(savings, key=savings.__getitem__), points.other - points.better
    if less_now < -ROUNDING_ERROR or savings[saved] < _CLEAR_SAVING:
        return None
    entry = _entry(game, better) if isinstance(better, Score) else None
    lead = prospects.value(better) - prospects.value(other)
    return reasons.SavesBox(entry, saved, abs(less_now), lead + less_now)


def _points(prospects: Prospects, better: Hold | Score, other: Hold | Score) -> Compared:
    return Compared(prospects.points(better), prospects.points(other))


def _bonus_chances(prospects: Prospects, better: Hold | Score, other: Hold | Score) -> Compared:
    return Compared(prospects.bonus_chance(better) or 0, prospects.bonus_chance(other) or 0)


def _bonus_won(game: Game, score: Score) -> int:
    box = game.rules.box(score.box)
    return game.gains[box] - game.choices[box]


def _entry(game: Game, score: Score) -> Entry:
    box = game.rules.box(score.box)
    return Entry(box, game.choices[box])
