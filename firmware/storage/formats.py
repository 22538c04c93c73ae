"""Games, matches, outcomes, records, names and settings as JSON data.

A save file can come from anywhere, so every reader checks what it is given: it returns a value
that is safe to play with, or raises `DamageError`. docs/saving.md gives the format.
"""

import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import astuple, replace
from functools import lru_cache
from sys import intern
from typing import Any, NamedTuple

from firmware.engine import Game, Level, Match, Player, Rules
from firmware.engine.dice import FACES, read_faces
from firmware.engine.match import MATCH_GAMES
from firmware.engine.moves import (
    Enter,
    Hint,
    Hold,
    Leave,
    Move,
    Score,
    Switch,
    Throw,
    ThrowForStart,
)
from firmware.engine.players import MOST_PLAYERS, read_head_start
from firmware.facts.records import NO_FACES, HighScore, Outcome, PlayerRecord, Records, Standing
from firmware.storage import rows
from firmware.storage.errors import DamageError
from firmware.storage.rows import MAX_PER_GAME, MAX_SUM, Data, Rulebooks, reads, require

MAX_MOVES = 10_000
MAX_NAMES = 1_000

# Shapes, for `reads`.
PLAYERS = [(str, bool, str)]
FACE_COUNTS = ([int], [int])
HIGH_SCORES = [(str, str, int, bool)]
PLAYER_RECORDS = [(str, str, int, int, int, int)]


class StoredGame(NamedTuple):
    id: str
    game: Game


def game_id(data: Any) -> str:
    """The row's tag. A row without one gets an id that is the same at every reading."""
    tag = data.get("tag") if isinstance(data, dict) else None
    return tag if isinstance(tag, str) else f"{zlib.crc32(rows.encode(data).encode()):08x}"


def write_move(move: Move) -> str:
    match move:
        case ThrowForStart(throws):
            return f"start:{','.join(map(_digits, throws))}"
        case Hold(positions):
            return f"hold:{_digits(sorted(positions))}"
        case Throw(faces):
            return f"throw:{_digits(faces)}"
        case Enter(faces, count):
            return f"enter:{_digits(faces)}" + (f",{count}" if count else "")
        case Score(box):
            return f"score:{box}"
        case Switch(seat, computer, level):
            return f"{'computer' if computer else 'human'}:{seat},{level}"
        case Leave(seat):
            return f"leave:{seat}"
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
        case "enter":
            faces, comma, count = rest.partition(",")
            return Enter(read_faces(faces), int(count) if comma else None)
        case "score":
            return Score(rest)
        case "computer" | "human":
            seat, level = rest.split(",")
            return Switch(int(seat), kind == "computer", Level(level))
        case "leave":
            return Leave(int(rest))
        case "hint":
            return Hint()
    raise ValueError(f"unknown move {text!r}")


def write_game(game: Game) -> Data:
    origin = game.origin
    return {
        **rows.reference(game.rules),
        **_write_players(origin.players),
        "first": None if origin.contenders else origin.seat,
        "moves": " ".join(map(write_move, game.moves)),
    }


@reads({"players": PLAYERS, "first": int | None, "moves": str})
def read_game(data: Data, books: Rulebooks) -> Game:
    first = None if data["first"] is None else rows.as_number(data["first"], 0, MOST_PLAYERS)
    moves = data["moves"].split()
    require(len(moves) <= MAX_MOVES, "too many moves")
    origin = Game.new(_rules(data, books), _read_players(data), first=first)
    return origin.replay(map(read_move, moves))


def write_match(match: Match) -> Data:
    return {
        **rows.reference(match.rules),
        **_write_players(match.everybody),
        "results": match.results,
        "finished": match.finished,
    } | _unless_empty(
        games=0 if match.games == MATCH_GAMES else match.games,
        gone=len(match.gone),
        computer_played=sorted(match.computer_played),
        people=sorted(match.people),
    )


@reads({"players": PLAYERS, "results": [[int | None]], "finished": bool})
def read_match(data: Data, books: Rulebooks) -> Match:
    players = _read_players(data)
    seats = len(players) - rows.as_number(data.get("gone", 0), 0, len(players))
    match = Match.new(_rules(data, books), players[:seats], data.get("games", MATCH_GAMES))
    results = tuple(
        tuple(None if total is None else rows.as_total(total) for total in row)
        for row in data["results"]
    )
    require(all(len(row) == len(players) for row in results), "not one total for each player")
    require(len(results) <= match.games, "too many results")
    match = replace(
        match,
        results=results,
        finished=len(results) == match.games or (bool(results) and rows.as_flag(data["finished"])),
        gone=tuple(players[seats:]),
        computer_played=_places(data, "computer_played", len(players)),
        people=_places(data, "people", len(players)),
    )
    names = {player.name.casefold() for player in match.everybody}
    require(len(names) == len(players), "a player is listed twice")
    return match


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


@reads({"game": dict | None, "match": dict})
def aside_parts(data: Any) -> tuple[Data | None, Data]:
    """The game and the match in the row of a match that is put aside."""
    game, match = data["game"], data["match"]
    require(isinstance(game, dict | None) and isinstance(match, dict), "not a game and a match")
    return game, match


def open_games(on_table: Any, aside: Iterable[Any]) -> list[Any]:
    """The rows of the games that are put aside or on the table, oldest first."""
    games = [on_table, *(aside_parts(row)[0] for row in aside)]
    return [game for game in reversed(games) if game is not None]


def is_finished(data: Data) -> bool:
    return bool(data.get("finished")) or is_counted(data)


def is_counted(data: Data) -> bool:
    """Whether a game is past undoing, so that it must never go missing."""
    return bool(data.get("counted"))


def write_outcome(outcome: Outcome) -> Data:
    seats = outcome.standings
    return {
        "rules": outcome.rules,
        "finished": outcome.finished,
        "standings": [(each.name, each.total, each.computer, each.hinted) for each in seats],
        "faces": [outcome.human_faces, outcome.computer_faces],
    } | _unless_empty(
        title=outcome.title,
        head_starts=_write_head_starts(seats),
        left=[seat for seat, each in enumerate(seats) if each.left],
        real_dice=[seat for seat, each in enumerate(seats) if each.real_dice],
    )


@reads(
    {"rules": str, "finished": bool, "standings": [(str, int, bool, bool)], "faces": FACE_COUNTS}
)
def read_outcome(data: Data) -> Outcome:
    count = len(data["standings"])
    left, real = _places(data, "left", count), _places(data, "real_dice", count)
    seats = enumerate(zip(data["standings"], _read_head_starts(data, count), strict=True))
    standings = tuple(
        _standing(name, total, computer, hinted, head_start, seat in left, seat in real)
        for seat, ((name, total, computer, hinted), head_start) in seats
    )
    finished = rows.as_flag(data["finished"])
    require(finished <= len(standings) <= 2 * MOST_PLAYERS, "a wrong number of players")
    human, computer = (_face_counts(row, MAX_PER_GAME) for row in data["faces"])
    key, title = rows.as_record_key(data["rules"]), rows.as_title(data.get("title"))
    return Outcome(intern(key), finished, standings, human, computer, intern(title))


def write_records(records: Records) -> Data:
    scores = records.high_scores
    return {
        "high_scores": [(each.rules, each.name, each.total, each.hinted) for each in scores],
        "players": [astuple(player) for player in records.players],
        "faces": [records.human_faces, records.computer_faces],
        "titles": records.titles,
    } | _unless_empty(real_dice=[place for place, each in enumerate(scores) if each.real_dice])


@reads({"high_scores": HIGH_SCORES, "players": PLAYER_RECORDS, "faces": FACE_COUNTS})
def read_records(data: Data) -> Records:
    real = _places(data, "real_dice", len(data["high_scores"]))
    scores = tuple(
        HighScore(
            rows.as_record_key(rules),
            rows.as_name(name),
            rows.as_total(total),
            rows.as_flag(hinted),
            place in real,
        )
        for place, (rules, name, total, hinted) in enumerate(data["high_scores"])
    )
    players = tuple(_player_record(*row) for row in data["players"])
    human, computer = (_face_counts(row, MAX_SUM) for row in data["faces"])
    records = Records(scores, players, human, computer, _titles(data.get("titles", ())))
    return records.after(())  # sorted, with no player twice


@reads(list)
def read_names(data: Any) -> tuple[str, ...]:
    """The valid names, each once."""
    require(isinstance(data, list), "the names are not a list")
    names: dict[str, str] = {}
    for name in data[:MAX_NAMES]:
        if isinstance(name, str) and rows.as_name(name) == name:
            names.setdefault(name.casefold(), name)
    return tuple(names.values())


@reads(dict)
def read_settings(data: Any) -> dict[str, bool | int | str]:
    """The settings that are plain values. Which of those are allowed is up to the caller."""
    return {
        name: value
        for name, value in data.items()
        if isinstance(value, str) or (isinstance(value, int) and abs(value) <= MAX_SUM)
    }


@reads(dict | None)
def read_people(data: Any) -> dict[str, dict[str, bool | int | str]]:
    """Each valid name's own settings."""
    people = {name: own for name, own in (data or {}).items() if isinstance(own, dict)}
    return {name: read_settings(people[name]) for name in read_names(list(people))}


def _rules(data: Data, books: Rulebooks) -> Rules:
    if (rules := books.find(data)) is None:
        raise DamageError("a row's rules are missing")
    return rules


def _unless_empty(**fields: object) -> Data:
    """The keys that format 2 lacks are left out where they can be, so its rows keep their tags."""
    return {key: value for key, value in fields.items() if value}


def _optional_list(data: Data, key: str) -> list[Any]:
    require(isinstance(items := data.get(key, []), list), f"{key} is not a list")
    return list(items)


def _places(data: Data, key: str, count: int) -> frozenset[int]:
    """An optional list of places in another list, which has `count` items."""
    return frozenset(rows.as_number(place, 0, count - 1) for place in _optional_list(data, key))


def _write_players(players: Sequence[Player]) -> Data:
    seats = [(player.name, player.computer, player.level) for player in players]
    return {"players": seats} | _unless_empty(head_starts=_write_head_starts(players))


def _read_players(data: Data) -> list[Player]:
    seats = zip(data["players"], _read_head_starts(data, len(data["players"])), strict=True)
    return [
        Player(rows.as_name(name), rows.as_flag(computer), Level(level), head_start)
        for (name, computer, level), head_start in seats
    ]


def _write_head_starts(seats: Sequence[Player | Standing]) -> list[int]:
    points = [each.head_start for each in seats]
    return points if any(points) else []


def _read_head_starts(data: Data, count: int) -> list[int]:
    return [*map(read_head_start, _optional_list(data, "head_starts"))] or [0] * count


@lru_cache(maxsize=4096, typed=True)  # shared objects keep a long history small
def _standing(name: Any, total: Any, computer: Any, hinted: Any, *checked: Any) -> Standing:
    flags = rows.as_flag(computer), rows.as_flag(hinted)
    return Standing(rows.as_name(name), rows.as_total(total), *flags, *checked)


def _player_record(
    rules: Any, name: Any, games: Any, wins: Any, points: Any, best: Any
) -> PlayerRecord:
    games = rows.as_number(games, 1, MAX_SUM)
    wins, points = rows.as_number(wins, 0, games), rows.as_number(points, -MAX_SUM, MAX_SUM)
    return PlayerRecord(
        rows.as_record_key(rules), rows.as_name(name), games, wins, points, rows.as_total(best)
    )


def _face_counts(row: Any, most: int) -> tuple[int, ...]:
    require(len(row) == len(FACES), "not one count for each face")
    return tuple(rows.as_number(count, 0, most) for count in row)


@reads([(str, str)])
def _titles(pairs: Any) -> tuple[tuple[str, str], ...]:
    return tuple((rows.as_record_key(key), rows.as_title(title)) for key, title in pairs)


def _digits(numbers: Iterable[int]) -> str:
    return "".join(map(str, numbers))
