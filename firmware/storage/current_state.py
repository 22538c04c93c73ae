"""The current state: the game and its match, the matches put aside, names, people and settings.

A game lives in one row that is rewritten as it goes on, so a throw writes one page. Only when it
is neither current nor put aside is it archived among the past games and in the records, so an undo
has nothing to take out of them. By its random id, `tag`, a repeated save archives it only once.
"""

import sqlite3
from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any, NamedTuple

from firmware.engine import Game, Match, Rules
from firmware.engine.moves import Enter, Throw, ThrowForStart
from firmware.facts.records import Outcome
from firmware.storage import formats, past_games, rows
from firmware.storage.errors import DamageError
from firmware.storage.formats import StoredGame, game_id, open_games
from firmware.storage.rows import Data, Rulebooks, Slot, get, get_aside, put

REPEAT_MARGIN = 8  # how many more past games are searched for a repeat than are being archived


class PutAside(NamedTuple):
    """An unfinished match that waits to be taken up again."""

    match: Match
    game: Game | None = None
    game_id: str = ""
    counted: bool = False


class Snapshot(NamedTuple):
    match: Match | None = None
    game: Game | None = None
    game_id: str = ""
    counted: bool = False  # the game is in the match table, so it is past undoing
    names: tuple[str, ...] = ()
    settings: Mapping[str, bool | int | str] = MappingProxyType({})
    replaced: tuple[StoredGame, ...] = ()  # gone since the last good save, oldest first
    people: Mapping[str, Mapping[str, bool | int | str]] = MappingProxyType({})  # own settings
    put_aside: tuple[PutAside, ...] = ()  # newest first
    ended: tuple[Match, ...] = ()  # finished matches that have gone since the last good save

    @property
    def matches(self) -> tuple["Snapshot | PutAside", ...]:
        """The matches put aside and then this one, oldest first."""
        return *reversed(self.put_aside), self

    @property
    def rules(self) -> set[Rules]:
        """Those of every game and match in it."""
        played: list[Game | Match | None] = [each.game for each in self.replaced]
        played += (part for each in self.matches for part in (each.match, each.game))
        return {each.rules for each in (*played, *self.ended) if each}


class LoadedKeys:
    """What the caller has loaded or saved. It cannot mean to remove the rest, so that stays."""

    def __init__(self) -> None:
        self.names: set[str] = set()
        self.people: set[str] = set()
        self.put_aside: set[str] = set()

    def add(self, snapshot: Snapshot) -> None:
        self.names.update(snapshot.names)
        self.people.update(snapshot.people)
        self.put_aside.update(
            each.game_id if each.game else match_key(None, formats.write_match(each.match))
            for each in snapshot.put_aside
        )


def read(db: sqlite3.Connection) -> tuple[Snapshot, str | None]:
    """What to resume, and the id of any saved game's rules that are missing."""
    books, game, match = Rulebooks.of(db), get(db, Slot.GAME), get(db, Slot.MATCH)
    aside = get_aside(db)
    snapshot = read_current_match(game, match, books)._replace(
        names=formats.read_names(get(db, Slot.NAMES)),
        settings=formats.read_settings(get(db, Slot.SETTINGS)),
        people=formats.read_people(get(db, Slot.PEOPLE)),
        put_aside=tuple(filter(None, (_read_aside(row, books) for row in aside))),
    )
    parts = [] if snapshot.game else [game, match]
    parts += (part for row in aside for part in formats.aside_parts(row))
    return snapshot, next(filter(None, map(books.missing, parts)), None)


def write(db: sqlite3.Connection, snapshot: Snapshot, loaded: LoadedKeys) -> None:
    """A game or match without rules stays current until another needs its place."""
    books = Rulebooks.of(db, snapshot.rules)
    stored_match = get(db, Slot.MATCH)
    game, match = _write_match_rows(snapshot)
    leaving = _unarchived(db, snapshot, loaded, books)
    game = game or _game_without_rules(db, snapshot, books)
    if match and match["finished"]:
        match["filed"] = game_id(match)
    if not match and books.missing(stored_match):
        match = stored_match
    elif books.missing(stored_match) and "filed" not in stored_match:
        leaving.append(formats.as_past_match(stored_match))
    if leaving:
        past_games.archive(db, leaving, books)
    put(db, Slot.GAME, game)
    put(db, Slot.MATCH, match)
    rows.put_aside(db, [*map(_write_aside, snapshot.put_aside), *_unloaded_aside(db, loaded)])
    books.save(db)
    _write_preferences(db, snapshot, loaded)


def attach_rules(db: sqlite3.Connection) -> None:
    """Give format 1's game and match their rulebook, so that resuming reads no rule file."""
    books = Rulebooks.of(db)
    for slot in (Slot.GAME, Slot.MATCH):
        data = get(db, slot)
        if isinstance(data, dict) and "rulebook" not in data and (rules := books.find(data)):
            tag = {"tag": game_id(data)} if slot is Slot.GAME else {}
            put(db, slot, data | tag | rows.reference(rules))
    books.save(db)


def _write_preferences(db: sqlite3.Connection, snapshot: Snapshot, loaded: LoadedKeys) -> None:
    """Names and people that the caller has never seen, and settings that it omits, are kept."""
    names, settings = get(db, Slot.NAMES), get(db, Slot.SETTINGS)
    people = get(db, Slot.PEOPLE) or {}
    if not (isinstance(names, list) and isinstance(settings, dict) and isinstance(people, dict)):
        raise DamageError("its names or settings make no sense")
    unknown = [name for name in names if not (isinstance(name, str) and name in loaded.names)]
    put(db, Slot.NAMES, [*snapshot.names, *unknown])
    put(db, Slot.SETTINGS, settings | dict(snapshot.settings))
    others = {name: own for name, own in people.items() if name not in loaded.people}
    put(db, Slot.PEOPLE, others | {name: dict(own) for name, own in snapshot.people.items()})


def newer(
    db: sqlite3.Connection, snapshot: Snapshot, loaded: LoadedKeys, books: Rulebooks
) -> list[Data]:
    """Rows for all that follows the past games once the snapshot is saved, oldest first."""
    found = _unarchived(db, snapshot, loaded, books)
    for game in open_games(None, _unloaded_aside(db, loaded)):
        found += as_past(game, books)
    games = (StoredGame(each.game_id, each.game) for each in snapshot.matches if each.game)
    found += map(formats.write_past_game, games)
    if unplayable := _game_without_rules(db, snapshot, books):
        found += as_past(unplayable, books)
    return found


def as_past(stored: Any, books: Rulebooks) -> list[Data]:
    """The past game that the stored one would become, if any."""
    if books.missing(stored):
        return [formats.as_past_game(stored) | {"tag": game_id(stored)}]
    if _has_begun(game := formats.read_game(stored, books)):
        return [formats.write_past_game(StoredGame(game_id(stored), game))]
    return []


def read_current_match(game_data: Any, match_data: Any, books: Rulebooks) -> Snapshot:
    """The game and the match, which agree. One under unknown rules is left out."""
    match = (
        None
        if match_data is None or books.missing(match_data)
        else formats.read_match(match_data, books)
    )
    if game_data is None or books.missing(game_data):
        return Snapshot(match)
    game, counted = formats.read_game(game_data, books), bool(game_data.get("counted"))
    if books.missing(match_data):
        match = match_for(game, counted)
    is_last_result = match is not None and match.ends_with(game)
    if match is None or not (match.is_next(game) or (is_last_result and counted)):
        raise DamageError("the game is not of this match")
    if match.finished and not is_last_result:
        raise DamageError("the match ended before its game")
    if is_last_result and counted and match.is_next(game) and not game.left:
        match = _with_switches(match, game)
    return Snapshot(match, game, game_id(game_data), is_last_result and (counted or match.finished))


def _with_switches(match: Match, game: Game) -> Match:
    """Format 2 kept a seat's switch between games in the last game alone."""
    seats = zip(match.players, game.players, strict=True)
    players = (replace(own, computer=last.computer, level=last.level) for own, last in seats)
    return replace(match, players=tuple(players))


def match_for(game: Game, counted: bool) -> Match:
    """A new match, for a game that has lost its own."""
    match = Match.new(game.rules, game.players)
    return match.record(game) if counted and game.finished else match


def _read_aside(data: Any, books: Rulebooks) -> PutAside | None:
    """None if its rules are unknown."""
    game, match = formats.aside_parts(data)
    found = read_current_match(game, match, books)
    if found.match is None or (game and found.game is None):
        return None
    return PutAside(found.match, found.game, found.game_id, found.counted)


def _write_aside(aside: PutAside) -> Data:
    game, match = _write_match_rows(aside)
    return {"game": game, "match": match}


def _write_match_rows(snapshot: Snapshot | PutAside) -> tuple[Data | None, Data | None]:
    """The rows of the game and the match."""
    game, match = snapshot.game, snapshot.match
    data = None
    if game:
        data = formats.write_game(game) | {"tag": snapshot.game_id, "counted": snapshot.counted}
        if game.finished:  # so that it can be listed without its rules
            data |= formats.write_outcome(Outcome.of(game))
    return data, formats.write_match(match) if match else None


def _unarchived(
    db: sqlite3.Connection, snapshot: Snapshot, loaded: LoadedKeys, books: Rulebooks
) -> list[Data]:
    """Rows for the games that have gone and the matches that have ended, but are not in `games`.

    A save that reported failure may have landed all the same, and the file may hold a game that
    the caller has never seen, because it could not be read or played at start-up.
    """
    skip = {each.game_id for each in snapshot.matches if each.game}
    staying = open_games(_game_without_rules(db, snapshot, books), _unloaded_aside(db, loaded))
    skip.update(map(game_id, staying))
    games = dict(snapshot.replaced)
    stored = open_games(get(db, Slot.GAME), get_aside(db))
    unseen = [row for row in stored if game_id(row) not in skip.union(games)]
    if count := len(games) + len(snapshot.ended):
        after = max(rows.count_games(db) - count - REPEAT_MARGIN, 0)
        skip.update(game_id(data) for _, data in rows.numbered_games(db, after))
    left = (StoredGame(*each) for each in games.items())
    return [
        *(data for row in unseen for data in as_past(row, books)),
        *(formats.write_past_game(e) for e in left if e.id not in skip and _has_begun(e.game)),
        *_unarchived_matches(db, snapshot, skip),
    ]


def _has_begun(game: Game) -> bool:
    return any(isinstance(move, Throw | Enter | ThrowForStart) for move in game.moves)


def _unarchived_matches(db: sqlite3.Connection, snapshot: Snapshot, recent: set[str]) -> list[Data]:
    """A match is archived as it ends. While it stays current, the key "filed" says so."""
    ended = [row for row in map(formats.write_match, snapshot.ended) if game_id(row) not in recent]
    if snapshot.match:
        ended.append(formats.write_match(snapshot.match))
    stored = get(db, Slot.MATCH)
    filed = stored.get("filed") if isinstance(stored, dict) else None
    return [
        formats.as_past_match(row) for row in ended if row["finished"] and game_id(row) != filed
    ]


def _game_without_rules(db: sqlite3.Connection, snapshot: Snapshot, books: Rulebooks) -> Any:
    """The stored game, if it lacks its rules and nothing needs its place."""
    stored = None if snapshot.game or snapshot.match else get(db, Slot.GAME)
    return stored if books.missing(stored) else None


def _unloaded_aside(db: sqlite3.Connection, loaded: LoadedKeys) -> list[Data]:
    return [
        row for row in get_aside(db) if match_key(*formats.aside_parts(row)) not in loaded.put_aside
    ]


def match_key(game: Data | None, match: Data) -> str:
    """What tells one match that is current or put aside from another."""
    return (
        game_id(game) if game else rows.encode([match.get(key) for key in ("players", "results")])
    )
