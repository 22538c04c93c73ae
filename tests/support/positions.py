"""Games and positions for the strategy's tests."""

import random
from dataclasses import replace

from firmware.engine import Cup, Game, Level, Player, rules_for
from firmware.engine.moves import Hold, Score
from firmware.strategy.coach.position import position
from tests.support.tables import advisor


def at(game_id, dice, level=Level.PERFECT, **described):
    game = position(rules_for(game_id), dice, **described)
    return replace(game, players=(Player("comp", True, level),))


def against(game, rival, lead):
    """Give a lone player a rival with this card, whose total is `lead` ahead."""
    chance = game.rules.box("chance")
    extra = game.card.total + lead - rival.total
    entries = tuple((box, points + extra * (box is chance)) for box, points in rival.entries)
    cards = (game.card, replace(rival, entries=entries))
    assert cards[1].total - cards[0].total == lead
    return replace(game, players=(*game.players, Player("Rival")), cards=cards)


def hold(*positions):
    return Hold(frozenset(positions))


def new(game_id, *levels, computer=True):
    players = [Player(f"P{seat}", computer, level) for seat, level in enumerate(levels)]
    return Game.new(game_id, players, first=0)


def usual_moves(game):
    """What people do: take the biggest score, throw all the dice, or hold the commonest face."""
    moves = [Score(max(game.choices, key=game.choices.get).id)]
    if game.has_free_throw or game.has_bonus_roll:
        face = max(game.dice, key=lambda face: (game.dice.count(face), face))
        alike = [p for p, shown in enumerate(game.dice, 1) if shown == face]
        moves += [hold(), hold(*alike)] if 1 < len(alike) < 5 else [hold()]
    return moves


def seeded_positions(rules, count):
    """From games in which most moves are the best, and the others are `usual_moves`."""
    chance, cup, game = random.Random(rules.id), Cup(count), None
    for _ in range(count):
        if game is None or game.finished:
            game = new(rules.id, Level.PERFECT)
        game = game.throw(cup)
        yield game
        is_careless = chance.random() < 0.3
        game = game.play(
            chance.choice(usual_moves(game)) if is_careless else advisor().choose(game)
        )


def played(game, cup):
    """Each position with dice on the table and the move made in it, then the finished game."""
    moves = []
    while not game.finished:
        game = game.throw(cup)
        moves.append((game, advisor().choose(game)))
        game = game.play(moves[-1][1])
    return moves, game
