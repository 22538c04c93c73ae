"""Games, matches and records as JSON data.

A save file can come from anywhere, so every reader checks what it is given: it returns a value
that is safe to play with, or raises `DamageError`.
"""

import json
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import astuple
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from firmware.engine import Game, InvalidInputError, Level, Match, Player, rules_for
from firmware.engine.dice import FACES, read_faces
from firmware.engine.match import MATCH_GAMES
from firmware.engine.moves import Hint, Hold, Move, Score, Switch, Throw, ThrowForStart
from firmware.engine.players import LONGEST_NAME, MOST_PLAYERS, read_name
from firmware.engine.records import NO_FACES, HighScore, Outcome, PlayerRecord, Records, Standing
from firmware.storage.errors import DamageError

Data = dict[str, Any]

# Limits far beyond real play, so that no row can use up the memory, the stack or start-up time.
MAX_ROW_BYTES = 1 << 20
MAX_NESTING = 32
MAX_MOVES = 10_000
MAX_NAMES = 1_000
MAX_RULES_ID = 64
MAX_PER_GAME = 99_999  # a total, or a count of faces
MAX_SUM = 10**12  # of those, over all games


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


def encode(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


@contextmanager
def _checked() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise DamageError(f"a row makes no sense: {error!s:.200}") from error


@_checked()
def decode(text: object, crc: object) -> Any:
    """A row's data. Rows have checksums because SQLite cannot tell that a 3 has become a 7."""
    if not isinstance(text, bytes) or zlib.crc32(text) != crc:
        raise DamageError("a row does not match its checksum")
    _require(len(text) <= MAX_ROW_BYTES, "it is too long")
    data = json.loads(text)
    if text.count(b"[") + text.count(b"{") > MAX_NESTING:
        _check_nesting(data, MAX_NESTING)
    return data


def write_table(snapshot: Snapshot | PutAside) -> tuple[Data | None, Data | None]:
    """The rows of the game and the match."""
    game, match = snapshot.game, snapshot.match
    data = None
    if game:
        data = write_game(game) | {"tag": snapshot.game_id, "counted": snapshot.counted}
        if game.finished:  # so that a release without these rules can list it
            data |= write_outcome(Outcome.of(game))
    return data, write_match(match) if match else None


def read_table(game_data: Any, match_data: Any) -> Snapshot:
    """The game and the match, which agree. One under unknown rules is left out."""
    match = None if match_data is None or unknown_rules(match_data) else read_match(match_data)
    if game_data is None or unknown_rules(game_data):
        return Snapshot(match)
    game, counted = read_game(game_data), bool(game_data.get("counted"))
    if unknown_rules(match_data):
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


@_checked()
def aside_parts(data: Any) -> tuple[Data | None, Data]:
    """The rows of the game and the match."""
    game, match = data["game"], data["match"]
    _require(isinstance(game, dict | None) and isinstance(match, dict), "not a game and a match")
    return game, match


def read_aside(data: Any) -> PutAside | None:
    """None if its rules are unknown."""
    game, match = aside_parts(data)
    table = read_table(game, match)
    if table.match is None or (game and table.game is None):
        return None
    return PutAside(table.match, table.game, table.game_id, table.counted)


def match_for(game: Game, counted: bool) -> Match:
    """A new match, for a game that has lost its own."""
    match = Match.new(game.rules, game.players)
    return match.record(game) if counted and game.finished else match


def unknown_rules(data: Any) -> str | None:
    """The id of a game's or match's rules, if it is well formed but this release lacks them."""
    if isinstance(data, dict) and _is_rules_id(data.get("rules")):
        try:
            rules_for(data["rules"])
        except InvalidInputError:
            return str(data["rules"])
    return None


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
        "rules": game.rules.id,
        "players": _write_players(origin.players),
        "first": None if origin.contenders else origin.seat,
        "moves": " ".join(map(write_move, game.moves)),
    }


@_checked()
def read_game(data: Data) -> Game:
    first = None if data["first"] is None else _number(data["first"], 0, MOST_PLAYERS)
    moves = data["moves"].split()
    _require(len(moves) <= MAX_MOVES, "too many moves")
    origin = Game.new(data["rules"], _read_players(data["players"]), first=first)
    return origin.replay(map(read_move, moves))


def write_match(match: Match) -> Data:
    return {
        "rules": match.rules.id,
        "players": _write_players(match.players),
        "results": match.results,
        "finished": match.finished,
    }


@_checked()
def read_match(data: Data) -> Match:
    new = Match.new(data["rules"], _read_players(data["players"]))
    results = tuple(tuple(map(_total, row)) for row in data["results"])
    _require(all(len(row) == len(new.players) for row in results), "not one total for each seat")
    _require(len(results) <= MATCH_GAMES, "too many results")
    finished = len(results) == MATCH_GAMES or (bool(results) and _flag(data["finished"]))
    return Match(new.rules, new.players, results, finished)


def write_past_game(stored: StoredGame) -> Data:
    return write_game(stored.game) | write_outcome(Outcome.of(stored.game)) | {"tag": stored.id}


def as_past_game(data: Data) -> Data:
    """A row under unknown rules, whole. It counts as abandoned unless it states its outcome."""
    with suppress(DamageError):
        read_outcome(data)
        return data
    return data | write_outcome(Outcome(data["rules"], False, (), NO_FACES, NO_FACES))


def write_outcome(outcome: Outcome) -> Data:
    return {
        "rules": outcome.rules,
        "finished": outcome.finished,
        "standings": [astuple(standing) for standing in outcome.standings],
        "faces": [outcome.human_faces, outcome.computer_faces],
    }


@_checked()
def read_outcome(data: Data) -> Outcome:
    standings = tuple(_standing(*row) for row in data["standings"])
    finished = _flag(data["finished"])
    _require(finished <= len(standings) <= 2 * MOST_PLAYERS, "a wrong number of players")
    human, computer = (_face_counts(row, MAX_PER_GAME) for row in data["faces"])
    return Outcome(_rules_id(data["rules"]), finished, standings, human, computer)


def write_records(records: Records) -> Data:
    return {
        "high_scores": [astuple(score) for score in records.high_scores],
        "players": [astuple(player) for player in records.players],
        "faces": [records.human_faces, records.computer_faces],
    }


@_checked()
def read_records(data: Data) -> Records:
    scores = tuple(
        HighScore(_rules_id(rules), _name(name), _total(total), _flag(hinted))
        for rules, name, total, hinted in data["high_scores"]
    )
    players = tuple(_player_record(*row) for row in data["players"])
    human, computer = (_face_counts(row, MAX_SUM) for row in data["faces"])
    return Records(scores, players, human, computer).after(())  # sorted, with no player twice


@_checked()
def read_names(data: Any) -> tuple[str, ...]:
    """The valid names, each once."""
    _require(isinstance(data, list), "the names are not a list")
    names: dict[str, str] = {}
    for name in data[:MAX_NAMES]:
        if isinstance(name, str) and _name(name) == name:
            names.setdefault(name.casefold(), name)
    return tuple(names.values())


@_checked()
def read_settings(data: Any) -> dict[str, bool | int | str]:
    """The settings that are plain values. Which of those are allowed is up to the caller."""
    return {
        name: value
        for name, value in data.items()
        if isinstance(value, str) or (isinstance(value, int) and abs(value) <= MAX_SUM)
    }


@_checked()
def read_people(data: Any) -> dict[str, dict[str, bool | int | str]]:
    """Each valid name's own settings."""
    people = {name: own for name, own in (data or {}).items() if isinstance(own, dict)}
    return {name: read_settings(people[name]) for name in read_names(list(people))}


def _write_players(players: Iterable[Player]) -> list[tuple[str, bool, str]]:
    return [(player.name, player.computer, player.level) for player in players]


def _read_players(rows: Any) -> list[Player]:
    return [Player(_name(name), _flag(computer), Level(level)) for name, computer, level in rows]


def _lineup(table: Game | Match) -> tuple[str, list[str]]:
    return table.rules.id, [player.name for player in table.players]


@lru_cache(maxsize=4096, typed=True)  # shared objects keep a long history small
def _standing(name: Any, total: Any, computer: Any, hinted: Any) -> Standing:
    return Standing(_name(name), _total(total), _flag(computer), _flag(hinted))


def _player_record(
    rules: Any, name: Any, games: Any, wins: Any, points: Any, best: Any
) -> PlayerRecord:
    games = _number(games, 1, MAX_SUM)
    wins, points = _number(wins, 0, games), _number(points, -MAX_SUM, MAX_SUM)
    return PlayerRecord(_rules_id(rules), _name(name), games, wins, points, _total(best))


def _face_counts(row: Any, most: int) -> tuple[int, ...]:
    _require(len(row) == len(FACES), "not one count for each face")
    return tuple(_number(count, 0, most) for count in row)


def _name(text: Any) -> str:
    """A valid name. A newer Python may have accepted characters that this one does not know."""
    shown = "".join(c if c.isprintable() else "?" for c in unicodedata.normalize("NFC", text))
    return read_name(shown[:LONGEST_NAME].strip() or "?")


def _is_rules_id(value: Any) -> bool:
    return isinstance(value, str) and 0 < len(value) <= MAX_RULES_ID and value.isprintable()


def _rules_id(value: Any) -> str:
    _require(_is_rules_id(value), "not the id of any rules")
    return str(value)


def _total(value: Any) -> int:
    return _number(value, -MAX_PER_GAME, MAX_PER_GAME)


def _number(value: Any, least: int, most: int) -> int:
    _require(type(value) is int and least <= value <= most, "not a whole number in its range")
    return int(value)


def _flag(value: Any) -> bool:
    _require(value in (False, True), "neither true nor false")
    return bool(value)


def _check_nesting(data: Any, levels: int) -> None:
    if isinstance(data, list | dict):
        _require(levels > 0, "it is nested too deeply")
        for item in data.values() if isinstance(data, dict) else data:
            _check_nesting(item, levels - 1)


def _require(condition: bool, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def _digits(numbers: Iterable[int]) -> str:
    return "".join(map(str, numbers))
