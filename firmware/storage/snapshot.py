"""All that is needed to carry on after a power cut."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from firmware.engine import Game, Match


class StoredGame(NamedTuple):
    id: str
    game: Game


class Snapshot(NamedTuple):
    match: Match | None = None
    game: Game | None = None
    game_id: str = ""
    counted: bool = False  # the game is in the match table, so it is past undoing
    names: tuple[str, ...] = ()
    settings: Mapping[str, bool | int | str] = MappingProxyType({})
    replaced: tuple[StoredGame, ...] = ()  # left the table since the last good save, oldest first
