"""Reading the finished games from a directory. This takes no lock and changes no file."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from firmware.engine import Game, InvalidInputError
from firmware.facts.records import Outcome
from firmware.storage import formats, present
from firmware.storage.database import DATABASE, Database, Slot, get, get_aside, past_games
from firmware.storage.errors import DamageError, StorageError, diagnosed
from firmware.storage.fields import Data
from firmware.storage.outcomes import read_outcome
from firmware.storage.rulebooks import Rulebooks

T = TypeVar("T")

Finished = Iterator[tuple[Data, Outcome]]


class History(NamedTuple):
    games: list[Outcome]  # the finished ones, oldest first
    damaged: bool  # so some may be missing


def read_history(directory: Path) -> History:
    return History(*_read(directory, lambda games, _: [outcome for _, outcome in games]))


def read_game(directory: Path, number: int) -> Game:
    """The game that `read_history` has at this number, counted from 1."""

    def pick(games: Finished, books: Rulebooks) -> Game:
        # All are read, because damage anywhere decides how `read_history` numbers them.
        rows = [data for each, (data, _) in enumerate(games, 1) if each == number]
        return replay(rows[0] if rows else None, number, books)

    return _read(directory, pick)[0]


def replay(data: Data | None, number: int, books: Rulebooks) -> Game:
    """The game in a row, or an `InvalidInputError` that says why there is none."""
    if data is None:
        raise InvalidInputError(f"there is no finished game number {number}")
    if rules := books.missing(data):
        raise InvalidInputError(f'game {number} cannot be replayed: the rules "{rules}" are lost')
    with suppress(DamageError):
        if (game := formats.read_game(data, books)).finished:
            return game
    raise InvalidInputError(f"game {number} cannot be replayed: its moves are damaged")


def _read(directory: Path, take: Callable[[Finished, Rulebooks], T]) -> tuple[T, bool]:
    """What `take` makes of the finished games, and whether the file is damaged."""
    with closing(Database(directory)) as database:
        try:
            with suppress(DamageError), database.reading() as db:
                books = Rulebooks.of(db)
                games = _finished(past_games(db), get(db, Slot.GAME), get_aside(db), books)
                return take(games, books), False
            from firmware.storage.recovery import Salvage

            with diagnosed():
                found = Salvage(database.latest)
                on_table = found.rows.get(Slot.GAME)
                games = _finished(found.past_games(), on_table, found.aside, found.books)
                return take(games, found.books), True
        except StorageError as error:
            raise StorageError(f"cannot read {directory / DATABASE}: {error}") from error


def _finished(past: Iterable[Data], on_table: Any, aside: list[Any], books: Rulebooks) -> Finished:
    newer = (present.as_past(game, books) for game in present.open_games(on_table, aside))
    for data in chain(past, *newer):
        if (outcome := read_outcome(data)).finished:
            yield data, outcome
