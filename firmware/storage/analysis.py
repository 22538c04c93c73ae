"""The coach's analysis of past games: what each person's decisions cost, and where.

It can always be worked out again. So its rows have no checksums, one that makes no sense is passed
over, and a rescue leaves them all behind.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from itertools import chain

from firmware.engine import Game, InvalidInputError
from firmware.facts.past import Analysis, Practice, analysed_seats
from firmware.storage import formats
from firmware.storage.errors import DamageError
from firmware.storage.formats import StoredGame
from firmware.storage.past_games import is_listed, tag
from firmware.storage.rows import (
    MAX_GAMES,
    MAX_PER_GAME,
    Data,
    Rulebooks,
    Slot,
    count_games,
    get,
    get_aside,
    get_row,
)

NOT_ARCHIVED = MAX_GAMES + 1  # the place of a game that is newer than every past game
VALID_COST = f"cost BETWEEN 0 AND {MAX_PER_GAME}"


def unanalysed(db: sqlite3.Connection) -> Iterator[StoredGame]:
    """Newest first. Past games wait until they are all listed, or the oldest would come first."""
    books, query = Rulebooks.of(db), "SELECT 1 FROM costs WHERE tag = ?"
    counted = (
        data
        for game_id, data in _counted(db).items()
        if not db.execute(query, (tag(game_id),)).fetchall()
    )
    for data in chain(counted, _unanalysed_past(db) if is_listed(db) else ()):
        game = _finished_game(data, books)
        if game and analysed_seats(game):
            yield StoredGame(formats.game_id(data), game)


def put(db: sqlite3.Connection, game_id: str, seats: Iterable[Analysis]) -> None:
    place, data = _find(db, game_id)
    game = _finished_game(data, Rulebooks.of(db))
    if game is None:
        return
    key = tag(game_id)
    db.execute("DELETE FROM positions WHERE tag = ?", (key,))
    for seat, cost, positions in seats:
        if seat not in analysed_seats(game):
            raise InvalidInputError(f"no person played seat {seat!r} out with the box's dice")
        name = game.players[seat].name.casefold()
        row = key, name, game.rules.record_key, place, _cost(cost)
        db.execute("REPLACE INTO costs VALUES (?, ?, ?, ?, ?)", row)
        for move, lost in positions:
            if _position(game, move, name) is None:
                raise InvalidInputError(f"move {move!r} was no decision of seat {seat}")
            db.execute(
                "REPLACE INTO positions VALUES (?, ?, ?, ?)", (key, int(move), name, _cost(lost))
            )
    db.execute("UPDATE listing SET unanalysed = 0 WHERE tag = ?", (key,))


def recent_costs(db: sqlite3.Connection, name: str, record_key: str, count: int) -> list[float]:
    """Oldest first."""
    query = (
        f"SELECT cost FROM costs WHERE name = ? AND rules = ? AND {VALID_COST}"
        " ORDER BY place DESC, rowid DESC LIMIT ?"
    )
    rows = db.execute(query, (name.casefold(), record_key, count)).fetchall()
    return [cost for (cost,) in reversed(rows)]


def practice_positions(db: sqlite3.Connection, name: str, count: int) -> list[Practice]:
    """The costliest first."""
    books, found = Rulebooks.of(db), list[Practice]()
    query = (
        f"SELECT tag, move, cost FROM positions WHERE name = ? AND {VALID_COST} ORDER BY cost DESC"
    )
    with closing(db.execute(query, (name.casefold(),))) as rows:
        for key, move, cost in rows:
            if len(found) >= count:
                break
            with suppress(DamageError, ValueError, TypeError):
                game_id = json.loads(key)
                game = _finished_game(_find(db, game_id)[1], books)
                if game and (before := _position(game, move, name.casefold())):
                    found.append(Practice(game_id, before, cost))
    return found


def mark_mastered(db: sqlite3.Connection, game_id: str, move: int) -> None:
    db.execute("DELETE FROM positions WHERE tag = ? AND move = ?", (tag(game_id), move))


def _find(db: sqlite3.Connection, game_id: str) -> tuple[int, Data | None]:
    """A game's place in `games`, and its row."""
    (place,) = db.execute("SELECT max(id) FROM listing WHERE tag = ?", (tag(game_id),)).fetchone()
    if place is None:
        return NOT_ARCHIVED, _counted(db).get(game_id)
    return place, get_row(db, "games", place)


def _unanalysed_past(db: sqlite3.Connection) -> Iterator[Data]:
    """Newest first."""
    place = count_games(db) + 1
    query = "SELECT max(id) FROM listing WHERE unanalysed AND id < ?"
    while place := db.execute(query, (place,)).fetchone()[0]:
        yield get_row(db, "games", place)


def _counted(db: sqlite3.Connection) -> dict[str, Data]:
    """The games, current or put aside, that are past undoing, by id and newest first."""
    games = reversed(formats.open_games(get(db, Slot.GAME), get_aside(db)))
    return {formats.game_id(data): data for data in games if data.get("counted")}


def _finished_game(data: Data | None, books: Rulebooks) -> Game | None:
    with suppress(DamageError):
        if data and (game := formats.read_game(data, books)).finished:
            return game
    return None


def _position(game: Game, move: int, name: str) -> Game | None:
    """The game before a move, if this person then had dice to decide on."""
    if move not in range(len(game.moves)):
        return None
    before = game.origin.replay(game.moves[:move])
    return before if before.throws and before.player.name.casefold() == name else None


def _cost(value: float) -> float:
    if not 0 <= value <= MAX_PER_GAME:
        raise InvalidInputError(f"a cost is from 0 to {MAX_PER_GAME} points, not {value!r}")
    return float(value)
