"""The games on offer: the built-in ones, and house rules from a folder."""

import os
from pathlib import Path
from typing import NamedTuple

from firmware.engine.errors import InvalidInputError
from firmware.engine.rules import games
from firmware.engine.rules.file import HouseRules, read_built_in, read_house_rules
from firmware.engine.rules.naming import distinct_ids, to_id
from firmware.engine.rules.rule_set import Rules
from firmware.tomlfile.errors import printable
from firmware.tomlfile.files import ADDED_SUFFIXES, file_title, rename_advice

ENDINGS = (".toml", *(f".toml{suffix}" for suffix in ADDED_SUFFIXES))
NOT_GAMES = (".", "~", "#")  # how the files begin that macOS and editors leave beside a real one


class Catalogue(NamedTuple):
    games: tuple[Rules, ...]  # the first built-in ones, the house rules by id, the later ones
    errors: tuple[str, ...]  # one for each file that cannot be played
    warnings: tuple[str, ...] = ()  # one for each file whose names may have been misread
    later: int = 0  # how many of the games come after the house rules


def built_in_ids() -> tuple[str, ...]:
    return games.IDS


def built_in_games() -> tuple[Rules, ...]:
    return tuple(map(read_built_in, games.IDS))


def rules_for(game_id: str | Rules) -> Rules:
    """The built-in game with this id. A `Rules` is returned as it is."""
    return game_id if isinstance(game_id, Rules) else find_game(game_id, None)


def load_rules(path: str | os.PathLike[str]) -> Rules:
    """The house rules in a file. Any mistake raises InvalidInputError, which names the file."""
    text = os.fspath(path) if isinstance(path, str | os.PathLike) else None
    if not isinstance(text, str) or "\0" in text:
        raise InvalidInputError(f"give the path of a rule file, not {path!r}")
    return read_house_rules(Path(text), to_id(file_title(Path(text)))).rules


def find_game(game_id: str, folder: Path | None) -> Rules:
    """The house rules with this id in the folder, or the built-in game. One file is read."""
    lowered = str(game_id).lower()
    if lowered in games.RESERVED_IDS:
        return read_built_in(lowered)
    files = _rule_files(folder)
    for wanted in (to_id(str(game_id), keep_marks=True), to_id(str(game_id))):
        if paths := files.get(wanted):
            return _read_game(wanted, paths[0], first_of_id=paths[0]).rules
    if lowered in games.LATER_GAMES:
        return read_built_in(lowered)
    known = ", ".join(dict.fromkeys(filter(None, [*games.IDS, *files])))
    raise InvalidInputError(f"unknown game {game_id!r}; the games are {known}")


def load_games(folder: Path | None) -> Catalogue:
    """Every game that can be played. A bad file stops no other game."""
    try:
        files = _rule_files(folder)
    except InvalidInputError as error:
        return Catalogue(built_in_games(), (str(error),), later=len(games.LATER_GAMES))
    found, errors = [], []
    for game_id, paths in files.items():
        for path in paths:
            try:
                found.append(_read_game(game_id, path, first_of_id=paths[0]))
            except InvalidInputError as error:
                errors.append(str(error))
    warnings = tuple(house.warning for house in found if house.warning)
    own = {house.rules.id: house.rules for house in found}
    # Scripts count the presses that reach a house game, so later games must not move it.
    later = [game_id for game_id in games.LATER_GAMES if game_id not in own]
    listed = *map(read_built_in, games.RESERVED_IDS), *own.values(), *map(read_built_in, later)
    return Catalogue(listed, tuple(errors), warnings, len(later))


def _rule_files(folder: Path | None) -> dict[str, list[Path]]:
    """The files meant as games, by id and in its order. Of an id's files, the first is played."""
    try:
        paths = list(folder.iterdir()) if folder else []
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        problem = f"cannot read this folder ({error.strerror}); check its permissions"
        raise InvalidInputError(printable(f"{folder}: {problem}")) from error
    paths = [p for p in paths if p.name.lower().endswith(ENDINGS) and p.name[0] not in NOT_GAMES]
    paths.sort(key=lambda path: (_is_misnamed(path), path.name))
    files: dict[str, list[Path]] = {}
    for game_id, path in zip(distinct_ids(map(file_title, paths)), paths, strict=True):
        files.setdefault(game_id, []).append(path)
    return dict(sorted(files.items()))


def _read_game(game_id: str, path: Path, first_of_id: Path) -> HouseRules:
    if _is_misnamed(path):
        raise InvalidInputError(rename_advice(path))
    if path != first_of_id:
        problem = f"it has the same id as {first_of_id.name}; rename or remove one of them"
        raise InvalidInputError(printable(f"{path}: {problem}"))
    return read_house_rules(path, game_id)


def _is_misnamed(path: Path) -> bool:
    return path.suffix.lower() != ".toml"
