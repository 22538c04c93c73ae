"""Picks the one fact that best explains a move, or why the best move beats another.

One move's lead over another has two parts: this turn's points, and all that come later. Some of
the second is the upper bonus. A reason is about the part that makes the difference.
"""

from firmware.engine import Game
from firmware.engine.moves import Hold, Score
from firmware.strategy.coach.reasons.bonus_facts import BonusCut, BonusLift, BonusWon
from firmware.strategy.coach.reasons.fact import Entry, Fact
from firmware.strategy.coach.reasons.hold_facts import Aim, DearRoll, Likelier
from firmware.strategy.coach.reasons.point_facts import (
    Fills,
    PaysMore,
    RicherLater,
    RicherTurn,
    Saves,
)
from firmware.strategy.coach.reasons.prospects import Prospects

# Smaller differences are not worth a word.
_CLEAR_BONUS = 0.04
_CLEAR_CHANCE = 0.015
_CLEAR_POINTS = 0.1


def for_best(prospects: Prospects, move: Hold | Score) -> Fact:
    game = prospects.game
    if isinstance(move, Hold):
        stop = max((Score(box.id) for box in game.choices), key=prospects.value)
        return _aim(
            prospects, move, "This goes for" if move.positions else "Start again and try for", stop
        )
    entry = _entry(game, move)
    if won := _bonus_won(game, entry):
        return BonusWon(entry, won)
    if len(game.choices) == 1:
        return Fills(entry, "only")
    before, after = prospects.bonus_chance_before or 0, prospects.bonus_chance(move) or 0
    if entry.of_face and after - before >= _CLEAR_BONUS:
        return BonusLift(entry, before, after)
    most = max(game.choices.values())
    if entry.points == most:
        return Fills(entry, "top")
    tempting = (Score(box.id) for box, points in game.choices.items() if points == most)
    return for_mistake(prospects, max(tempting, key=prospects.value), move)


def for_other(prospects: Prospects, move: Hold | Score, best: Hold | Score) -> Fact:
    """What a move does that is not the best."""
    if isinstance(move, Hold):
        return _aim(prospects, move, "This goes for")
    entry = _entry(prospects.game, move)
    if won := _bonus_won(prospects.game, entry):
        return BonusWon(entry, won)
    chance, worse = prospects.bonus_chance(best) or 0, prospects.bonus_chance(move) or 0
    if entry.box.face and chance - worse >= _CLEAR_BONUS:
        return BonusCut(chance, worse, entry)
    return Fills(entry, "other")


def for_mistake(prospects: Prospects, made: Hold | Score, better: Hold | Score) -> Fact:
    game = prospects.game
    lead = prospects.value(better) - prospects.value(made)
    now = prospects.points(better) - prospects.points(made)
    if fact := _about_the_bonus(prospects, made, better, max(lead, now)):
        return fact
    match made, better:
        case Score(), Score() if now > 0:
            return PaysMore(_entry(game, better), _entry(game, made))
        case Score(), Score():
            return Saves(_entry(game, better), game.rules.box(made.box), abs(now), lead - now)
        case Score(), Hold():
            box = game.rules.box(made.box)
            if now <= 0 and prospects.use_chance(better, box) < 0.5:
                return Saves(None, box, abs(now), lead - now)
            opening = "Throw again and try for" if game.has_free_throw else "Buy a bonus roll for"
            return _aim(prospects, better, opening, made)
        case Hold(), Score() if now <= 0 and game.has_bonus_roll and game.rules.bonus_roll_points:
            goal = prospects.goal(made)
            return DearRoll(game.rules.bonus_roll_points, goal, prospects.reach(made, goal))
        case Hold(), Hold() if likelier := _likelier(prospects, made, better):
            return likelier
    if now > 0 and (now >= lead / 2 or isinstance(better, Score)):
        plan = _entry(game, better) if isinstance(better, Score) else prospects.goal(better)
        return RicherTurn(plan, prospects.points(better), prospects.points(made))
    box = max(
        game.card.open_boxes,
        key=lambda box: prospects.use_chance(better, box) - prospects.use_chance(made, box),
    )
    return RicherLater(box, isinstance(better, Score), lead - now)


def _about_the_bonus(
    prospects: Prospects, made: Hold | Score, better: Hold | Score, lead: float
) -> Fact | None:
    """A fact about the upper bonus, if that accounts for half of the lead."""
    game = prospects.game
    chance, worse = prospects.bonus_chance(better) or 0, prospects.bonus_chance(made) or 0
    matters = (
        chance - worse >= _CLEAR_BONUS and (chance - worse) * game.rules.upper_bonus >= lead / 2
    )
    entry = _entry(game, made) if isinstance(made, Score) else None
    if isinstance(better, Hold):
        return BonusCut(chance, worse, entry, prospects.goal(better)) if matters else None
    best = _entry(game, better)
    won, also_won = _bonus_won(game, best), _bonus_won(game, entry) if entry else 0
    if won > also_won and (matters or (entry and game.card.upper_bonus)):  # or a higher tier
        return BonusWon(best, won)
    return BonusCut(chance, worse, entry, best) if matters else None


def _aim(prospects: Prospects, hold: Hold, opening: str, stop: Score | None = None) -> Aim:
    """`stop` is the score that a player might take instead."""
    goal, safe = prospects.goal(hold), None
    if stop and prospects.game.has_free_throw:
        box, points, _ = _entry(prospects.game, stop)
        if points and not box.face and box != goal.box and prospects.is_safe(hold, box):
            safe = box
    return Aim(goal, prospects.reach(hold, goal), opening, safe)


def _likelier(prospects: Prospects, made: Hold, better: Hold) -> Likelier | None:
    goal = prospects.goal(better, instead_of=made)
    reach, worse = prospects.reach(better, goal), prospects.reach(made, goal)
    clear = reach - worse >= (_CLEAR_POINTS if goal.high else _CLEAR_CHANCE)
    return Likelier(goal, reach, worse) if clear else None


def _bonus_won(game: Game, entry: Entry) -> int:
    upper_total = game.card.upper_total + (entry.points if entry.box.face else 0)
    return max(game.rules.upper_bonus_at(upper_total) - game.card.upper_bonus, 0)


def _entry(game: Game, score: Score) -> Entry:
    box = game.rules.box(score.box)
    return Entry(box, game.choices[box], game.dice.count(box.face))
