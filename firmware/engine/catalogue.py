"""The games on offer: the built-in ones, and house rules from a folder."""

import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

from firmware.engine import games
from firmware.engine.errors import InvalidInputError
from firmware.engine.rules import Rules


class Catalogue(NamedTuple):
    games: tuple[Rules, ...]  # the built-in ones, then the house rules
    errors: tuple[str, ...]  # one for each file that cannot be played


def built_in_ids() -> tuple[str, ...]:
    return games.IDS


def built_in_games() -> tuple[Rules, ...]:
    return tuple(map(_built_in, games.IDS))


def rules_for(game_id: str | Rules) -> Rules:
    """The built-in game with this id. A `Rules` is returned as it is."""
    if isinstance(game_id, Rules):
        return game_id
    if str(game_id).lower() not in games.IDS:
        raise InvalidInputError(f"unknown game {game_id!r}; the games are {', '.join(games.IDS)}")
    return _built_in(str(game_id).lower())


def load_rules(path: str | os.PathLike[str]) -> Rules:
    """The house rules in a file. A mistake in it raises InvalidInputError."""
    from firmware.engine.rule_file import read_rules

    return read_rules(Path(path))


def load_games(folder: Path | None) -> Catalogue:
    found, errors = list(built_in_games()), []
    for path in sorted(folder.glob("*.toml")) if folder else ():
        try:
            found.append(load_rules(path))
        except InvalidInputError as error:
            errors.append(str(error))
    return Catalogue(tuple(found), tuple(errors))


@cache
def _built_in(game_id: str) -> Rules:
    return load_rules(Path(games.__file__).with_name(f"{game_id}.toml"))
