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
MAX_HEAD_START = 150


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    PERFECT = "perfect"
    CHAMPION = "champion"


class Player(Value):
    name: str
    computer: bool = False
    level: Level = Level.MEDIUM  # how well the computer plays, whenever it has this seat
    head_start: int = 0  # points that count for who wins, and for nothing else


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
    name, computer = read_name(player.name), read_computer(player.computer)
    return Player(name, computer, read_level(player.level), read_head_start(player.head_start))


def read_head_start(points: int) -> int:
    if isinstance(points, bool) or points not in range(MAX_HEAD_START + 1):
        raise InvalidInputError(f"a head start is 0 to {MAX_HEAD_START} points, not {points!r}")
    return int(points)


def read_seat(seat: int, players: Sequence[Player]) -> int:
    if seat not in range(len(players)):
        raise InvalidInputError(f"the seats are 0 to {len(players) - 1}, not {seat!r}")
    return int(seat)


def read_computer(computer: object) -> bool:
    if computer not in (True, False, None):
        raise InvalidInputError(f"`computer` is True or False, not {computer!r}")
    return bool(computer)


def leaders(totals: Sequence[int | None]) -> tuple[int, ...]:
    """The seats that share the highest total. One with None is out of the running."""
    running = {seat: total for seat, total in enumerate(totals) if total is not None}
    return tuple(seat for seat, total in running.items() if total == max(running.values()))
