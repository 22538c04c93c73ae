"""Games, matches and records as JSON data. Changing what is written here needs a new format."""

from collections.abc import Iterable
from dataclasses import astuple
from typing import Any

from firmware.engine import Game, Level, Match, Player, rules_for
from firmware.engine.dice import read_faces
from firmware.engine.moves import Hint, Hold, Move, Score, Switch, Throw, ThrowForStart
from firmware.engine.records import HighScore, Outcome, PlayerRecord, Records, Standing

Data = dict[str, Any]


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


def read_game(data: Data) -> Game:
    origin = Game.new(data["rules"], _read_players(data["players"]), first=data["first"])
    return origin.replay(map(read_move, data["moves"].split()))


def write_match(match: Match) -> Data:
    return {
        "rules": match.rules.id,
        "players": _write_players(match.players),
        "results": match.results,
        "finished": match.finished,
    }


def read_match(data: Data) -> Match:
    results = tuple(map(tuple, data["results"]))
    players = _read_players(data["players"])
    return Match(rules_for(data["rules"]), players, results, data["finished"])


def write_outcome(outcome: Outcome) -> Data:
    return {
        "rules": outcome.rules,
        "finished": outcome.finished,
        "standings": [astuple(standing) for standing in outcome.standings],
        "faces": [outcome.human_faces, outcome.computer_faces],
    }


def read_outcome(data: Data) -> Outcome:
    standings = tuple(Standing(*row) for row in data["standings"])
    return Outcome(data["rules"], data["finished"], standings, *map(tuple, data["faces"]))


def write_records(records: Records) -> Data:
    return {
        "high_scores": [astuple(score) for score in records.high_scores],
        "players": [astuple(player) for player in records.players],
        "faces": [records.human_faces, records.computer_faces],
    }


def read_records(data: Data) -> Records:
    return Records(
        tuple(HighScore(*row) for row in data["high_scores"]),
        tuple(PlayerRecord(*row) for row in data["players"]),
        *map(tuple, data["faces"]),
    )


def _write_players(players: Iterable[Player]) -> list[tuple[str, bool, str]]:
    return [(player.name, player.computer, player.level) for player in players]


def _read_players(rows: Iterable[tuple[str, bool, str]]) -> tuple[Player, ...]:
    return tuple(Player(name, computer, Level(level)) for name, computer, level in rows)


def _digits(numbers: Iterable[int]) -> str:
    return "".join(map(str, numbers))
