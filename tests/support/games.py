"""The built-in games, for tests to name."""

from firmware.engine.rules.catalogue import built_in_games

ALL_RULES = built_in_games()
FIRST_GAMES = SUPER_YOT, YAHTZEE, YAHTZEE_OFFICIAL = ALL_RULES[:3]  # those of the first release
