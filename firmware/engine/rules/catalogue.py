"""The games on offer: the built-in ones, and house rules from a folder.

The reader is imported only when a file is read, because resuming a saved game needs none.
"""

import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

from firmware.engine.errors import InvalidInputError
from firmware.engine.rules import games
from firmware.engine.rules.rule_set import Rules


class Catalogue(NamedTuple):
    games: tuple[Rules, ...]  # the built-in ones, then the house rules by id
    errors: tuple[str, ...]  # one for each file that cannot be played


def built_in_ids() -> tuple[str, ...]:
    return games.IDS


def built_in_games() -> tuple[Rules, ...]:
    return tuple(map(_built_in, games.IDS))


def rules_for(game_id: str | Rules) -> Rules:
    """The built-in game with this id. A `Rules` is returned as it is."""
    return game_id if isinstance(game_id, Rules) else find_game(game_id, None)


def load_rules(path: str | os.PathLike[str]) -> Rules:
    """The house rules in a file. Any mistake raises InvalidInputError, which names the file."""
    from firmware.engine.rules.file import read_house_rules

    text = os.fspath(path) if isinstance(path, str | os.PathLike) else None
    if not isinstance(text, str) or "\0" in text:
        raise InvalidInputError(f"give the path of a rule file, not {path!r}")
    return read_house_rules(Path(text))


def find_game(game_id: str, folder: Path | None) -> Rules:
    """The built-in game with this id, or the house rules in the folder. One file is read."""
    if str(game_id).lower() in games.IDS:
        return _built_in(str(game_id).lower())
    from firmware.engine.rules.folder import read_game, rule_files
    from firmware.engine.rules.naming import to_id

    files = rule_files(folder) if folder else {}
    if paths := files.get(to_id(str(game_id))):
        return read_game(paths[0], paths)
    known = ", ".join(dict.fromkeys(filter(None, [*games.IDS, *files])))
    raise InvalidInputError(f"unknown game {game_id!r}; the games are {known}")


def load_games(folder: Path | None) -> Catalogue:
    """Every game that can be played. A bad file stops no other game."""
    from firmware.engine.rules.folder import read_game, rule_files

    found, errors = list(built_in_games()), []
    try:
        files = rule_files(folder) if folder else {}
    except InvalidInputError as error:
        return Catalogue(tuple(found), (str(error),))
    for paths in files.values():
        for path in paths:
            try:
                found.append(read_game(path, paths))
            except InvalidInputError as error:
                errors.append(str(error))
    return Catalogue(tuple(found), tuple(errors))


@cache
def _built_in(game_id: str) -> Rules:
    from firmware.engine.rules.file import read_built_in

    return read_built_in(game_id)
