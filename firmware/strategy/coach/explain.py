"""Picks the one fact that best explains a move, or why the best move beats another.

One move's lead over another has two parts: this turn's points, and all that come later. Some of
the second is the upper bonus. A reason is about the part that makes the difference.
"""

from firmware.engine import Game
from firmware.engine.moves import Hold, Score
from firmware.facts import reasons
from firmware.facts.advice import Reason
from firmware.facts.reasons import Compared, Entry
from firmware.strategy.coach.prospects import Prospects

# The smallest differences that a reason may rest on.
_CLEAR_BONUS = 0.04
_CLEAR_CHANCE = 0.015
_CLEAR_POINTS = 0.1


def best_move(prospects: Prospects, move: Hold | Score) -> Reason:
    game = prospects.game
    if isinstance(move, Hold):
        stop = max((Score(box.id) for box in game.choices), key=prospects.value)
        return _goes_for(prospects, move, "hold" if move.positions else "throw-all", stop)
    entry = _entry(game, move)
    if won := _bonus_won(game, entry):
        return reasons.WinsBonus(entry, won)
    if len(game.choices) == 1:
        return reasons.FillsBox(entry, "only")
    before, after = prospects.bonus_chance_before or 0, prospects.bonus_chance(move) or 0
    if entry.face_count and after - before >= _CLEAR_BONUS:
        return reasons.BonusChanceRises(entry, before, after)
    most = max(game.choices.values())
    if entry.points == most:
        return reasons.FillsBox(entry, "top")
    top_scores = (Score(box.id) for box, points in game.choices.items() if points == most)
    return mistake(prospects, max(top_scores, key=prospects.value), move)


def other_move(prospects: Prospects, move: Hold | Score, best: Hold | Score) -> Reason:
    """What a move does that is not the best."""
    if isinstance(move, Hold):
        return _goes_for(prospects, move, "hold", stop=None)
    entry = _entry(prospects.game, move)
    if won := _bonus_won(prospects.game, entry):
        return reasons.WinsBonus(entry, won)
    chance = _bonus_chances(prospects, move, best)
    if entry.box.face and chance.better - chance.made >= _CLEAR_BONUS:
        return reasons.BonusChanceFalls(chance, entry)
    return reasons.FillsBox(entry, "other")


def mistake(prospects: Prospects, made: Hold | Score, better: Hold | Score) -> Reason:
    """Why `better` beats `made`."""
    game = prospects.game
    lead = prospects.value(better) - prospects.value(made)
    points = Compared(prospects.points(better), prospects.points(made))
    now = points.better - points.made
    if fact := _about_the_bonus(prospects, made, better, max(lead, now)):
        return fact
    match made, better:
        case Score(), Score() if now > 0:
            return reasons.PaysMore(_entry(game, better), _entry(game, made))
        case Score(), Score():
            box = game.rules.box(made.box)
            return reasons.SavesBox(_entry(game, better), box, abs(now), lead - now)
        case Score(), Hold():
            box = game.rules.box(made.box)
            if now <= 0 and prospects.use_chance(better, box) < 0.5:
                return reasons.SavesBox(None, box, abs(now), lead - now)
            plan: reasons.Plan = "throw-again" if game.has_free_throw else "bonus-roll"
            return _goes_for(prospects, better, plan, made)
        case Hold(), Score() if now <= 0 and game.has_bonus_roll and game.rules.bonus_roll_points:
            price, goal = game.rules.bonus_roll_points, prospects.goal(made)
            return reasons.BonusRollNotWorthIt(price, goal, prospects.chance_or_mean(made, goal))
        case Hold(), Hold() if fact := _better_at_goal(prospects, made, better):
            return fact
    if now > 0 and (now >= lead / 2 or isinstance(better, Score)):
        aim = _entry(game, better) if isinstance(better, Score) else prospects.goal(better)
        return reasons.MorePointsNow(aim, points)
    box = max(
        game.card.open_boxes,
        key=lambda box: prospects.use_chance(better, box) - prospects.use_chance(made, box),
    )
    return reasons.MorePointsLater(box, isinstance(better, Score), lead - now)


def _about_the_bonus(
    prospects: Prospects, made: Hold | Score, better: Hold | Score, lead: float
) -> Reason | None:
    """A fact about the upper bonus, if that accounts for half of the lead."""
    game, chance = prospects.game, _bonus_chances(prospects, made, better)
    fall = chance.better - chance.made
    matters = fall >= _CLEAR_BONUS and fall * game.rules.upper_bonus >= lead / 2
    entry = _entry(game, made) if isinstance(made, Score) else None
    if isinstance(better, Hold):
        return reasons.BonusChanceFalls(chance, entry, prospects.goal(better)) if matters else None
    best = _entry(game, better)
    won, also_won = _bonus_won(game, best), _bonus_won(game, entry) if entry else 0
    if won > also_won and (matters or (entry and game.card.upper_bonus)):  # or a higher tier
        return reasons.WinsBonus(best, won)
    return reasons.BonusChanceFalls(chance, entry, best) if matters else None


def _goes_for(prospects: Prospects, hold: Hold, plan: reasons.Plan, stop: Score | None) -> Reason:
    """`stop` is the score that a player might take instead."""
    goal, safe = prospects.goal(hold), None
    if stop and prospects.game.has_free_throw:
        box, points, _ = _entry(prospects.game, stop)
        if points and not box.face and box != goal.box and prospects.is_safe(hold, box):
            safe = box
    return reasons.GoesFor(goal, prospects.chance_or_mean(hold, goal), plan, safe)


def _better_at_goal(prospects: Prospects, made: Hold, better: Hold) -> Reason | None:
    goal = prospects.goal(better, instead_of=made)
    figure = Compared(prospects.chance_or_mean(better, goal), prospects.chance_or_mean(made, goal))
    clear = figure.better - figure.made >= (_CLEAR_POINTS if goal.high else _CLEAR_CHANCE)
    return reasons.BetterAtGoal(goal, figure) if clear else None


def _bonus_chances(prospects: Prospects, made: Hold | Score, better: Hold | Score) -> Compared:
    return Compared(prospects.bonus_chance(better) or 0, prospects.bonus_chance(made) or 0)


def _bonus_won(game: Game, entry: Entry) -> int:
    upper_total = game.card.upper_total + (entry.points if entry.box.face else 0)
    return max(game.rules.upper_bonus_at(upper_total) - game.card.upper_bonus, 0)


def _entry(game: Game, score: Score) -> Entry:
    box = game.rules.box(score.box)
    return Entry(box, game.choices[box], game.dice.count(box.face))
