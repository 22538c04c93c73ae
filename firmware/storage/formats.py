"""Games, matches, names and settings as JSON data.

A save file can come from anywhere, so every reader checks what it is given: it returns a value
that is safe to play with, or raises `DamageError`.
"""

import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import Any, NamedTuple

from firmware.engine import Game, Level, Match, Player, Rules
from firmware.engine.dice import read_faces
from firmware.engine.match import MATCH_GAMES
from firmware.engine.moves import Hint, Hold, Move, Score, Switch, Throw, ThrowForStart
from firmware.engine.players import MOST_PLAYERS
from firmware.facts.records import NO_FACES, Outcome
from firmware.storage import fields
from firmware.storage.errors import DamageError
from firmware.storage.fields import MAX_SUM, Data, checked, encode, require
from firmware.storage.outcomes import read_outcome, write_outcome
from firmware.storage.rulebooks import Rulebooks, reference

MAX_MOVES = 10_000
MAX_NAMES = 1_000


class StoredGame(NamedTuple):
    id: str
    game: Game


class PutAside(NamedTuple):
    """An unfinished match that has left the table."""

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
    ended: tuple[Match, ...] = ()  # finished matches that left the table since the last good save

    @property
    def tables(self) -> tuple["Snapshot | PutAside", ...]:
        """The matches put aside and then this one, oldest first."""
        return *reversed(self.put_aside), self

    @property
    def rules(self) -> set[Rules]:
        """Those of every game and match in it."""
        played: list[Game | Match | None] = [each.game for each in self.replaced]
        played += (part for each in self.tables for part in (each.match, each.game))
        return {each.rules for each in (*played, *self.ended) if each}


def write_table(snapshot: Snapshot | PutAside) -> tuple[Data | None, Data | None]:
    """The rows of the game and the match."""
    game, match = snapshot.game, snapshot.match
    data = None
    if game:
        data = write_game(game) | {"tag": snapshot.game_id, "counted": snapshot.counted}
        if game.finished:  # so that it can be listed without its rules
            data |= write_outcome(Outcome.of(game))
    return data, write_match(match) if match else None


def read_table(game_data: Any, match_data: Any, books: Rulebooks) -> Snapshot:
    """The game and the match, which agree. One under unknown rules is left out."""
    match = (
        None if match_data is None or books.missing(match_data) else read_match(match_data, books)
    )
    if game_data is None or books.missing(game_data):
        return Snapshot(match)
    game, counted = read_game(game_data, books), bool(game_data.get("counted"))
    if books.missing(match_data):
        match = match_for(game, counted)
    if match is None or _lineup(match) != _lineup(game):
        raise DamageError("the game is not of this match")
    is_last_result = game.finished and match.results[-1:] == (game.totals,)
    if match.finished and not is_last_result:
        raise DamageError("the match ended before its game")
    return Snapshot(match, game, game_id(game_data), is_last_result and (counted or match.finished))


def write_aside(aside: PutAside) -> Data:
    game, match = write_table(aside)
    return {"game": game, "match": match}


@checked()
def aside_parts(data: Any) -> tuple[Data | None, Data]:
    """The rows of the game and the match."""
    game, match = data["game"], data["match"]
    require(isinstance(game, dict | None) and isinstance(match, dict), "not a game and a match")
    return game, match


def read_aside(data: Any, books: Rulebooks) -> PutAside | None:
    """None if its rules are unknown."""
    game, match = aside_parts(data)
    table = read_table(game, match, books)
    if table.match is None or (game and table.game is None):
        return None
    return PutAside(table.match, table.game, table.game_id, table.counted)


def match_for(game: Game, counted: bool) -> Match:
    """A new match, for a game that has lost its own."""
    match = Match.new(game.rules, game.players)
    return match.record(game) if counted and game.finished else match


def game_id(data: Any) -> str:
    """The row's tag. A row without one gets an id that is the same at every reading."""
    tag = data.get("tag") if isinstance(data, dict) else None
    return tag if isinstance(tag, str) else f"{zlib.crc32(encode(data).encode()):08x}"


def write_move(move: Move) -> str:
    match move:
        case ThrowForStart(throws):
            return f"start:{','.join(map(_digits, throws))}"
        case Hold(positions):
            return f"hold:{_digits(sorted(positions))}"
        case Throw(faces):
            return f"throw:{_digits(faces)}"
        case Score(box):
            return f"score:{box}"
        case Switch(seat, computer, level):
            return f"{'computer' if computer else 'human'}:{seat},{level}"
        case Hint():
            return "hint"


def read_move(text: str) -> Move:
    kind, _, rest = text.partition(":")
    match kind:
        case "start":
            return ThrowForStart(tuple(map(read_faces, rest.split(","))))
        case "hold":
            return Hold(frozenset(map(int, rest)))
        case "throw":
            return Throw(read_faces(rest))
        case "score":
            return Score(rest)
        case "computer" | "human":
            seat, level = rest.split(",")
            return Switch(int(seat), kind == "computer", Level(level))
        case "hint":
            return Hint()
    raise ValueError(f"unknown move {text!r}")


def write_game(game: Game) -> Data:
    origin = game.origin
    return {
        **reference(game.rules),
        "players": _write_players(origin.players),
        "first": None if origin.contenders else origin.seat,
        "moves": " ".join(map(write_move, game.moves)),
    }


@checked()
def read_game(data: Data, books: Rulebooks) -> Game:
    first = None if data["first"] is None else fields.number(data["first"], 0, MOST_PLAYERS)
    moves = data["moves"].split()
    require(len(moves) <= MAX_MOVES, "too many moves")
    origin = Game.new(_rules(data, books), _read_players(data["players"]), first=first)
    return origin.replay(map(read_move, moves))


def write_match(match: Match) -> Data:
    return {
        **reference(match.rules),
        "players": _write_players(match.players),
        "results": match.results,
        "finished": match.finished,
    }


@checked()
def read_match(data: Data, books: Rulebooks) -> Match:
    new = Match.new(_rules(data, books), _read_players(data["players"]))
    results = tuple(tuple(map(fields.total, row)) for row in data["results"])
    require(all(len(row) == len(new.players) for row in results), "not one total for each seat")
    require(len(results) <= MATCH_GAMES, "too many results")
    finished = len(results) == MATCH_GAMES or (bool(results) and fields.flag(data["finished"]))
    return Match(new.rules, new.players, results, finished)


def write_past_game(stored: StoredGame) -> Data:
    return write_game(stored.game) | write_outcome(Outcome.of(stored.game)) | {"tag": stored.id}


def as_past_match(data: Data) -> Data:
    """A match's row for `games`, where it is no finished game. Its tag comes from its content."""
    return as_past_game({"rules": data["rules"], "match": data, "tag": game_id(data)})


def as_past_game(data: Data) -> Data:
    """A row under unknown rules, whole. It counts as abandoned unless it states its outcome."""
    with suppress(DamageError):
        read_outcome(data)
        return data
    return data | write_outcome(Outcome(data["rules"], False, (), NO_FACES, NO_FACES))


@checked()
def read_names(data: Any) -> tuple[str, ...]:
    """The valid names, each once."""
    require(isinstance(data, list), "the names are not a list")
    names: dict[str, str] = {}
    for name in data[:MAX_NAMES]:
        if isinstance(name, str) and fields.name(name) == name:
            names.setdefault(name.casefold(), name)
    return tuple(names.values())


@checked()
def read_settings(data: Any) -> dict[str, bool | int | str]:
    """The settings that are plain values. Which of those are allowed is up to the caller."""
    return {
        name: value
        for name, value in data.items()
        if isinstance(value, str) or (isinstance(value, int) and abs(value) <= MAX_SUM)
    }


@checked()
def read_people(data: Any) -> dict[str, dict[str, bool | int | str]]:
    """Each valid name's own settings."""
    people = {name: own for name, own in (data or {}).items() if isinstance(own, dict)}
    return {name: read_settings(people[name]) for name in read_names(list(people))}


def _rules(data: Data, books: Rulebooks) -> Rules:
    if (rules := books.find(data)) is None:
        raise DamageError("a row's rules are missing")
    return rules


def _write_players(players: Iterable[Player]) -> list[tuple[str, bool, str]]:
    return [(player.name, player.computer, player.level) for player in players]


def _read_players(rows: Any) -> list[Player]:
    return [
        Player(fields.name(name), fields.flag(computer), Level(level))
        for name, computer, level in rows
    ]


def _lineup(table: Game | Match) -> tuple[Rules, list[str]]:
    return table.rules, [player.name for player in table.players]


def _digits(numbers: Iterable[int]) -> str:
    return "".join(map(str, numbers))
