"""Why a move is good, or better than another."""

from firmware.engine.moves import Hold, Score
from firmware.strategy.prospects import Goal, Prospects


def for_best(prospects: Prospects, move: Hold | Score) -> tuple[str, ...]:
    game = prospects.game
    if isinstance(move, Score):
        box = game.rules.box(move.box)
        points = game.choices[box]
        return f"{box.name} scores {points} with these dice.", f"{points} in {box.short_name}"
    worth = prospects.outcomes(move) * prospects.points
    box = max(game.card.open_boxes, key=lambda box: worth[prospects.in_box(box)].sum())
    chance = f"{prospects.goal_chance(move, Goal(box, 1)):.0%}"
    return f"This goes for {box.name}, with a {chance} chance.", f"{box.short_name}, {chance}"


def for_mistake(prospects: Prospects, made: Hold | Score, better: Hold | Score) -> tuple[str, ...]:
    kept, left = prospects.bonus_chance(better) or 0, prospects.bonus_chance(made) or 0
    if kept - left > 0.02:
        change = f"{kept:.0%} to {left:.0%}"
        return f"Your move cuts the chance of the bonus from {change}.", f"Bonus {change}"
    return for_best(prospects, better)
