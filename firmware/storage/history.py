"""Reading the finished games from a directory. This takes no lock and changes no file."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from firmware.engine import Game
from firmware.facts.records import Outcome
from firmware.facts.saves import ReplayError, SaveCode, SaveNotice
from firmware.storage import current_state, formats, rows
from firmware.storage.database import DATABASE, Database
from firmware.storage.errors import ChangedError, DamageError, StorageError, diagnosed
from firmware.storage.rescue import Rescue
from firmware.storage.rows import Data, Rulebooks, Slot

ATTEMPTS = 3  # at a file that a game begins to write meanwhile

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
        found = [data for each, (data, _) in enumerate(games, 1) if each == number]
        return replay(found[0] if found else None, number, books)

    return _read(directory, pick)[0]


def replay(data: Data | None, number: int, books: Rulebooks) -> Game:
    """The game in a row, or a `ReplayError` that says why there is none."""
    if data is None:
        message = f"there is no finished game number {number}"
        raise ReplayError(message, SaveNotice(SaveCode.NO_SUCH_GAME, number))
    if rules := books.missing(data):
        message = f'game {number} cannot be replayed: the rules "{rules}" are lost'
        raise ReplayError(message, SaveNotice(SaveCode.RULES_LOST, number, rules))
    with suppress(DamageError):
        if (game := formats.read_game(data, books)).finished:
            return game
    message = f"game {number} cannot be replayed: its moves are damaged"
    raise ReplayError(message, SaveNotice(SaveCode.MOVES_DAMAGED, number))


def _read(directory: Path, take: Callable[[Finished, Rulebooks], T]) -> tuple[T, bool]:
    """What `take` makes of the finished games, and whether the file is damaged."""
    try:
        for _ in range(ATTEMPTS - 1):
            with suppress(ChangedError):
                return _read_once(Database(directory), take)
        return _read_once(Database(directory), take)
    except StorageError as error:
        raise StorageError(f"cannot read {directory / DATABASE}: {error}") from error


def _read_once(database: Database, take: Callable[[Finished, Rulebooks], T]) -> tuple[T, bool]:
    with suppress(DamageError), database.reading() as db:
        books, past = Rulebooks.of(db), (data for _, data in rows.numbered_games(db))
        newer = formats.open_games(rows.get(db, Slot.GAME), rows.get_aside(db))
        return take(_finished(past, newer, books), books), False
    with diagnosed(), closing(Rescue(database.latest, database.backup)) as found:
        newer = [each.game for each in (*reversed(found.aside), found.current) if each.game]
        return take(_finished(found.past_games(), newer, found.books), found.books), True


def _finished(past: Iterable[Data], newer: list[Any], books: Rulebooks) -> Finished:
    for data in chain(past, *(current_state.as_past(game, books) for game in newer)):
        if (outcome := formats.read_outcome(data)).finished:
            yield data, outcome
