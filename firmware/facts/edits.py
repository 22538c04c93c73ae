"""Changes to what is saved: to people, to past games, and to all of it."""

from collections import Counter
from collections.abc import Container
from itertools import count
from typing import TypeAlias

from firmware.engine.value import Value

NAMELESS = "\N{EM DASH}"  # in other people's games, the seat of a person who was removed


class Rename(Value):
    """Onto a name that is in use, this joins two people, but for any game or match with both."""

    name: str
    to: str


class Remove(Value):
    """A person's games go too, but for those of other people, where the seat loses its name."""

    name: str


class DeleteGame(Value):
    id: str


class EraseEverything(Value):
    pass


Edit: TypeAlias = Rename | Remove | DeleteGame | EraseEverything


class Person(Value):
    """Someone whom the box knows, and what an edit of them would touch."""

    name: str
    games: int  # finished ones
    alone: int  # of those, the ones with no other person
    matches_alone: int  # unfinished, and with no other person
    met: Counter[str]  # games and unfinished matches with each other name, in folded case


def nameless(taken: Container[str]) -> str:
    names = (f"{NAMELESS} {number}" if number > 1 else NAMELESS for number in count(1))
    return next(name for name in names if name not in taken)


def is_nameless(name: str) -> bool:
    return name.partition(" ")[0] == NAMELESS
