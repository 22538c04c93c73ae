"""Who sits at the table, and what they may be called."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count

from firmware.engine.errors import InvalidInputError

MOST_PLAYERS = 5
LONGEST_NAME = 10


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"
    CHAMPION = "champion"


@dataclass(frozen=True)
class Player:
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
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name:
        raise InvalidInputError("a name cannot be empty")
    if not name.isprintable():
        raise InvalidInputError(f"the name {name!r} has a character that cannot be shown")
    if len(name) > LONGEST_NAME:
        raise InvalidInputError(f"the name {name!r} is longer than {LONGEST_NAME} characters")
    return name


def named(text: str) -> Player:
    """The player that a name seats: a computer if it begins with `comp`."""
    name = read_name(text)
    return Player(name, computer=name.lower().startswith("comp"))


def is_taken(name: str, players: Iterable[Player]) -> bool:
    return any(name.casefold() == player.name.casefold() for player in players)


def numbered(stem: str, players: Sequence[Player]) -> str:
    """The stem with the lowest number that none of the players has."""
    names = (f"{stem[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(1))
    return next(name for name in names if not is_taken(name, players))


def seat(entrants: Iterable[str | Player]) -> tuple[Player, ...]:
    """Check a table of players, and number the computers that share a name."""
    if isinstance(entrants, str):
        raise InvalidInputError(f"give a list of players, such as [{entrants!r}]")
    given = [named(e) if isinstance(e, str) else _checked(e) for e in entrants]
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


def _checked(player: Player) -> Player:
    return replace(player, name=read_name(player.name), level=read_level(player.level))


def leaders(totals: Sequence[int]) -> tuple[int, ...]:
    """The seats that share the highest total."""
    return tuple(index for index, total in enumerate(totals) if total == max(totals))
