"""Outcomes and records as JSON data. A reader raises `DamageError` at what makes no sense."""

from dataclasses import astuple
from functools import lru_cache
from sys import intern
from typing import Any

from firmware.engine.dice import FACES
from firmware.engine.players import MOST_PLAYERS
from firmware.facts.records import HighScore, Outcome, PlayerRecord, Records, Standing
from firmware.storage import fields
from firmware.storage.fields import MAX_PER_GAME, MAX_SUM, Data, checked, require


def write_outcome(outcome: Outcome) -> Data:
    return {
        "rules": outcome.rules,
        "finished": outcome.finished,
        "standings": [astuple(standing) for standing in outcome.standings],
        "faces": [outcome.human_faces, outcome.computer_faces],
    } | ({"title": outcome.title} if outcome.title else {})


@checked()
def read_outcome(data: Data) -> Outcome:
    standings = tuple(_standing(*row) for row in data["standings"])
    finished = fields.flag(data["finished"])
    require(finished <= len(standings) <= 2 * MOST_PLAYERS, "a wrong number of players")
    human, computer = (_face_counts(row, MAX_PER_GAME) for row in data["faces"])
    rules, title = fields.record_key(data["rules"]), fields.title(data.get("title"))
    return Outcome(intern(rules), finished, standings, human, computer, intern(title))


def write_records(records: Records) -> Data:
    return {
        "high_scores": [astuple(score) for score in records.high_scores],
        "players": [astuple(player) for player in records.players],
        "faces": [records.human_faces, records.computer_faces],
        "titles": records.titles,
    }


@checked()
def read_records(data: Data) -> Records:
    scores = tuple(
        HighScore(
            fields.record_key(rules), fields.name(name), fields.total(total), fields.flag(hinted)
        )
        for rules, name, total, hinted in data["high_scores"]
    )
    players = tuple(_player_record(*row) for row in data["players"])
    human, computer = (_face_counts(row, MAX_SUM) for row in data["faces"])
    titles = tuple(
        (fields.record_key(key), fields.title(title)) for key, title in data.get("titles", ())
    )
    return Records(scores, players, human, computer, titles).after(
        ()
    )  # sorted, with no player twice


@lru_cache(maxsize=4096, typed=True)  # shared objects keep a long history small
def _standing(name: Any, total: Any, computer: Any, hinted: Any) -> Standing:
    return Standing(
        fields.name(name), fields.total(total), fields.flag(computer), fields.flag(hinted)
    )


def _player_record(
    rules: Any, name: Any, games: Any, wins: Any, points: Any, best: Any
) -> PlayerRecord:
    games = fields.number(games, 1, MAX_SUM)
    wins, points = fields.number(wins, 0, games), fields.number(points, -MAX_SUM, MAX_SUM)
    return PlayerRecord(
        fields.record_key(rules), fields.name(name), games, wins, points, fields.total(best)
    )


def _face_counts(row: Any, most: int) -> tuple[int, ...]:
    require(len(row) == len(FACES), "not one count for each face")
    return tuple(fields.number(count, 0, most) for count in row)
