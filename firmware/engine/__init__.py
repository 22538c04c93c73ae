"""The rules of Super Yot and Yahtzee, as immutable games and moves."""

from firmware.engine.boxes import Box
from firmware.engine.card import Card
from firmware.engine.dice import Cup
from firmware.engine.errors import IllegalMoveError, InvalidInputError
from firmware.engine.game import Game
from firmware.engine.match import Match
from firmware.engine.players import Level, Player
from firmware.engine.rules import Rules, rules_for

__all__ = [
    "Box",
    "Card",
    "Cup",
    "Game",
    "IllegalMoveError",
    "InvalidInputError",
    "Level",
    "Match",
    "Player",
    "Rules",
    "rules_for",
]
