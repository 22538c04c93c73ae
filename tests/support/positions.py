"""Games and positions for the strategy's tests."""

from dataclasses import replace

from firmware.engine import Game, Level, Player, rules_for
from firmware.engine.moves import Hold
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


def played(game, cup):
    """Each position with dice on the table and the move made in it, then the finished game."""
    moves = []
    while not game.finished:
        game = game.throw(cup)
        moves.append((game, advisor().choose(game)))
        game = game.play(moves[-1][1])
    return moves, game
