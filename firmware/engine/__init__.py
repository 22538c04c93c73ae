"""The rules of five-dice games, as immutable games and moves."""

from firmware.engine.boxes import Box
from firmware.engine.card import Card
from firmware.engine.dice import Cup
from firmware.engine.errors import IllegalMoveError, InvalidInputError
from firmware.engine.game import Game
from firmware.engine.match import Match
from firmware.engine.players import Level, Player
from firmware.engine.rules.catalogue import load_rules, rules_for
from firmware.engine.rules.rule_set import Rules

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
    "load_rules",
    "rules_for",
]
