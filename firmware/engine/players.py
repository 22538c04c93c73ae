"""Players, their names and the computer's levels."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import count

from firmware.engine.dice import is_iterable
from firmware.engine.errors import InvalidInputError
from firmware.engine.value import Value

MOST_PLAYERS = 5
LONGEST_NAME = 10


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"
    CHAMPION = "champion"


class Player(Value):
    name: str
    computer: bool = False
    level: Level = Level.MEDIUM  # how well the computer plays, whenever it has this seat


def read_level(text: str) -> Level:
    try:
        return Level(str(text).strip().lower())
    except ValueError:
        known = ", ".join(Level)
        raise InvalidInputError(f"unknown level {text!r}; the levels are {known}") from None


def read_name(text: str) -> str:
    if not isinstance(text, str):
        raise InvalidInputError(f"a name is text, not {text!r}")
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name:
        raise InvalidInputError("a name cannot be empty")
    if not name.isprintable():
        raise InvalidInputError(f"the name {name!r} has a character that cannot be shown")
    if len(name) > LONGEST_NAME:
        raise InvalidInputError(f"the name {name!r} is longer than {LONGEST_NAME} characters")
    return name


def named(text: str) -> Player:
    """A player with this name: a computer if the name begins with `comp`."""
    name = read_name(text)
    return Player(name, computer=name.lower().startswith("comp"))


def is_taken(name: str, players: Iterable[Player]) -> bool:
    return any(name.casefold() == player.name.casefold() for player in players)


def numbered(stem: str, players: Sequence[Player]) -> str:
    """A name such as `Comp 2`: the stem and the lowest number that is not taken."""
    names = (f"{stem[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(1))
    return next(name for name in names if not is_taken(name, players))


def read_players(entrants: Iterable[str | Player]) -> tuple[Player, ...]:
    """Validate a game's players, and number the computers that share a name."""
    if isinstance(entrants, str):
        raise InvalidInputError(f"give a list of players, such as [{entrants!r}]")
    if not is_iterable(entrants):
        raise InvalidInputError(f"give a list of players, such as ['Ann'], not {entrants!r}")
    given = [read_player(entrant) for entrant in entrants]
    if not 1 <= len(given) <= MOST_PLAYERS:
        raise InvalidInputError(f"a game takes 1 to {MOST_PLAYERS} players, not {len(given)}")
    seated: list[Player] = []
    for index, player in enumerate(given):
        if player.computer and is_taken(player.name, given[:index] + given[index + 1 :]):
            player = replace(player, name=numbered(player.name, given + seated))
        elif is_taken(player.name, seated):
            raise InvalidInputError(f"two players are called {player.name!r}")
        seated.append(player)
    return tuple(seated)


def read_player(player: str | Player) -> Player:
    if isinstance(player, str):
        return named(player)
    if not isinstance(player, Player):
        raise InvalidInputError(f"a player is a name or a Player, not {player!r}")
    return Player(read_name(player.name), read_computer(player.computer), read_level(player.level))


def read_computer(computer: object) -> bool:
    if computer not in (True, False, None):
        raise InvalidInputError(f"`computer` is True or False, not {computer!r}")
    return bool(computer)


def leaders(totals: Sequence[int]) -> tuple[int, ...]:
    """The seats that share the highest total."""
    return tuple(index for index, total in enumerate(totals) if total == max(totals))
