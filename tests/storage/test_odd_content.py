"""Rows with a good checksum and content that this release would never write."""

import json
import logging
import random
import shutil
from contextlib import closing, suppress
from copy import deepcopy
from zlib import crc32

import pytest

from firmware.app.display import Display
from firmware.app.wiring import build_console
from firmware.app.workers import Worker
from firmware.cli import main
from firmware.engine import InvalidInputError, Match
from firmware.engine.players import read_name
from firmware.facts.past import Analysis
from firmware.facts.records import Outcome
from firmware.storage import backup, current_state, database, rows
from firmware.storage import past_games as derived
from firmware.storage.errors import DamageError
from firmware.storage.rows import reference
from firmware.storage.store import PutAside, Snapshot, Store, read_history
from firmware.ui.text.sheet import PAGE_SIZE, plain_lines
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice
from tests.support.handheld import Handheld, dependencies
from tests.support.saves import (
    at,
    catch_up,
    finished,
    forge,
    house_rules,
    keep,
    past_games,
    records_in,
    reopened,
    row_in,
    run_sql,
    thrown,
    told,
)

PAST = [finished(0), finished(1)]
MATCH = Match.new("yahtzee", PAST[0].players).record(PAST[1])
NAMES, SETTINGS = ("Ann", "Bob"), {"sound": False, "brightness": 3}
TABLES = {
    "playing": Snapshot(MATCH, thrown(), "a", False, NAMES, SETTINGS),
    "counted": Snapshot(MATCH.record(finished(2)), finished(2), "a", True, NAMES, SETTINGS),
}
GAME_ROW, MATCH_ROW = ("present", 1), ("present", 2)
ROWS = [GAME_ROW, MATCH_ROW, ("present", 3), ("present", 4), ("records", 1), ("games", 1)]
ODD = [
    *(
        "null",
        "true",
        "false",
        "0",
        "1",
        "-1",
        "1.0",
        "7",
        "99999",
        "1000000000000",
        "1e999",
        "NaN",
    ),
    *("9" * 400, "9" * 5000, "[]", "{}", "[[]]", "[1,2,3]", '{"volume":3}'),
    *('""', '" "', '"Ann"', '"ann"', '"superyot"', '"maxi"', '"hint"', '"\\ud800\\u001b"'),
    *(f'"{"W" * 64}"', f'"{"W" * 5000}"', *("[" * n + "]" * n for n in (31, 950, 100_000))),
]
FUZZ_TRIALS = 3  # for each row and table, with a console or a whole store
READER_TRIALS = 60  # for each row, with the readers alone


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    root = tmp_path_factory.mktemp("sound")
    for name, snapshot in TABLES.items():
        keep(root / name, *map(at, PAST), snapshot)
    return root


@pytest.fixture
def data(sound, tmp_path):
    return shutil.copytree(sound / "counted", tmp_path / "data")


def change(directory, row, **fields):
    content = row_in(directory, *row) | fields
    forge(directory, *row, content)
    return content


def history(directory, *flags):
    assert main(["history", "--data-dir", str(directory), *flags]) == 0


def test_odd_names_and_settings_are_passed_over_but_kept(data):
    forge(data, "present", 3, ["Ann", 7, "ann", "", ["Bob"], "Much too long", "Cy"])
    forge(data, "present", 4, {"sound": {"volume": 3}, "pace": "Slow", "n": 10**30})
    store = reopened(data)
    assert told(store) is None
    assert (store.snapshot.names, store.snapshot.settings) == (("Ann", "Cy"), {"pace": "Slow"})
    keep(data, store.snapshot._replace(settings={"pace": "Fast"}))
    assert row_in(data, "present", 3) == ["Ann", "Cy", 7, "ann", "", ["Bob"], "Much too long"]
    assert row_in(data, "present", 4) == {"sound": {"volume": 3}, "pace": "Fast", "n": 10**30}


@pytest.mark.parametrize(
    "fields",
    [{"rules": "superyot"}, {"results": [[1]]}, {"results": [[1, 2]] * 7}, {"results": [[1, "2"]]}],
)
def test_an_odd_match_costs_only_the_match(data, fields):
    change(data, MATCH_ROW, **fields)
    store = reopened(data)
    assert store.snapshot == at(
        finished(2), game_id="a", counted=True, names=NAMES, settings=SETTINGS
    )
    assert "Rescued: this game, 2 past games, names, settings." in told(store)


def test_odd_records_and_totals_are_worked_out_again(data):
    expected = records_in(data)
    change(data, ("records", 1), players=[["yahtzee", "Ann", 0, 0, 0, 0]])
    change(data, ("games", 1), standings=[["Ann", None, False, False]])
    assert records_in(data) == expected


def test_a_game_numbered_at_sqlites_limit_stops_no_save(data):
    forge(data, "games", 2**63 - 1, row_in(data, "games", 1))
    keep(data, at(thrown()))
    assert read_history(data).games == [Outcome.of(game) for game in (*PAST, finished(2))]


@pytest.mark.parametrize("table", TABLES)
def test_a_game_under_unknown_rules_waits_and_is_then_filed_whole(sound, tmp_path, table):
    data = shutil.copytree(sound / table, tmp_path / "data")
    game = change(data, GAME_ROW, rules="maxi", moves="throw:123456 swap:1", dice=6)
    match = change(data, MATCH_ROW, rules="maxi")
    keep(data, Snapshot(names=NAMES, settings={"pace": "Fast"}))
    assert (row_in(data, *GAME_ROW), row_in(data, *MATCH_ROW)) == (game, match)
    store, listed = reopened(data), read_history(data)
    assert (store.snapshot.game, store.snapshot.match) == (None, None)
    assert 'no rules for "maxi"' in told(store)
    assert [each.rules for each in listed.games[2:]] == ["maxi"] * (table == "counted")
    keep(data, at(thrown("11111")), at(thrown("22222")))
    filed_game, filed_match = past_games(data)[2:4]
    assert filed_game.items() >= game.items()
    assert filed_match["match"] == match
    assert (read_history(data), told(reopened(data))) == (listed, None)
    assert not list(data.glob("damaged*"))


def test_past_games_and_records_under_unknown_rules_are_listed_and_kept(data, capsys):
    game = change(data, ("games", 1), rules="maxi")
    change(data, ("records", 1), high_scores=[["maxi", "Ann", 374, False]])
    keep(data, at(finished(3)), at(thrown()))
    for flags in ((), ("--csv",), ("--json",)):
        history(data, *flags)
        output = capsys.readouterr()
        assert ("maxi" in output.out, output.err) == (True, "")
    path = data / "yotbox.db"
    path.write_bytes(path.read_bytes().replace(b"yotb", b"yotc"))
    assert [score.total for score in records_in(data).high_scores_in("maxi")] == [374]
    assert past_games(data)[0] == game


def mutated(content, chance):
    """JSON text with one part replaced, removed or repeated."""
    root = [content]
    parent, key = root, 0
    while isinstance(child := parent[key], list | dict) and child and chance.random() < 0.9:
        parent = child
        key = chance.choice(list(child) if isinstance(child, dict) else range(len(child)))
    luck = chance.random()
    if luck < 0.15 and parent is not root:
        del parent[key]
    elif luck < 0.3 and isinstance(parent, list):
        parent += [child] * chance.choice((1, 6))
    elif luck < 0.6 and isinstance(child, str):
        parent[key] = child[: chance.randint(0, len(child))]
    else:
        parent[key] = "<odd>"
    return json.dumps(root[0]).replace('"<odd>"', chance.choice(ODD)).encode()


def check_consistent(snapshot, records):
    match, game = snapshot.match, snapshot.game
    names = [*snapshot.names, *(each.name for each in (*records.high_scores, *records.players))]
    assert all(read_name(name) == name for name in names)
    assert all(type(value) in (bool, int, str) for value in snapshot.settings.values())
    assert all(0 <= each.wins <= each.games > 0 for each in records.players)
    if match:
        assert all(len(row) == len(match.players) for row in match.results)
        assert len(match.results) < 6 + match.finished
    if snapshot.counted:
        assert (game.finished, match.results[-1]) == (True, game.totals)
    elif game:
        match.record(finished(0, game.players, game.rules))


class Unpainted(Handheld):
    """Draws each view as text only: painting a panel would be most of a trial's time."""

    def __init__(self, *args, **kwargs):
        self.deps = dependencies(*args, board="ssd1306", **kwargs)
        self.device = MockDevice(self.deps.config.board, VirtualClock())
        worker, display = Worker(self.device.post), Display(plain_lines, (PAGE_SIZE, PAGE_SIZE))
        self.console = build_console(self.device, self.deps, display, worker, worker)
        self.wait(0)


def open_scores(handheld):
    if "Saved games" in handheld.lines:  # damage that the last save met
        handheld.play("1")
    handheld.play("4").choose("Scores")
    for page in ("This match", "High scores", "Averages", "People", "Dice counts"):
        handheld.choose(page).play("3 1")
    assert "Dice counts" in handheld.text


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("row", ROWS, ids=str)
def test_no_content_stops_the_console_or_history(sound, tmp_path, caplog, table, row):
    chance = random.Random(f"{table}{row}")
    for trial in range(FUZZ_TRIALS):
        data = shutil.copytree(sound / table, tmp_path / str(trial))
        forge(data, *row, mutated(row_in(data, *row), chance))
        history(data, *chance.choice(((), ("--csv",), ("--json",))))
        with closing(Store.open(data)) as store:
            check_consistent(store.snapshot, store.records(store.snapshot))
            assert row == GAME_ROW or store.snapshot.game == TABLES[table].game
            assert "not saved" not in Unpainted(store=store).play("roll*5").text
        with closing(Store.open(data)) as store:
            handheld = Unpainted("yahtzee", store=store).play("")
            open_scores(handheld)
        assert reopened(data).snapshot.game == handheld.game
        assert len(read_history(data).games) >= 1 + (row[0] != "games")
    assert [each.message for each in caplog.records if each.levelno >= logging.ERROR] == []


HOUSE = house_rules()
FORMAT_2_ROWS = {
    "game": GAME_ROW,
    "match": MATCH_ROW,
    "people": ("present", 5),
    "put aside": ("present", 16),
    "records": ("records", 1),
    "progress": ("records", 2),
    "past match": ("games", 1),
    "past game": ("games", 2),
    "rulebook": ("rulebooks", reference(HOUSE)["rulebook"]),
}


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    root = tmp_path_factory.mktemp("house")
    first, aside, last = (at(finished(seed, rules=HOUSE), counted=True) for seed in range(3))
    last = last._replace(match=last.match.end(), people={"Ann": {"coach": True}})
    keep(
        root,
        first._replace(match=first.match.end()),
        last._replace(put_aside=(PutAside(*aside[:4]),)),
    )
    return root


@pytest.mark.parametrize("name", FORMAT_2_ROWS)
def test_no_content_stops_browsing_catching_up_or_analysis(house, tmp_path, name):
    chance, row = random.Random(name), FORMAT_2_ROWS[name]
    for trial in range(FUZZ_TRIALS):
        data = shutil.copytree(house, tmp_path / str(trial))
        if name.startswith("past"):
            run_sql(data, "DELETE FROM listing; DELETE FROM records WHERE id = 2")
        forge(data, *row, mutated(row_in(data, *row), chance))
        history(data)
        with closing(Store.open(data)) as store:
            snapshot = store.snapshot
            check_consistent(snapshot, store.records(snapshot))
            catch_up(store)
            for game_id, _ in store.unanalysed(9):
                store.put_analysis(game_id, [Analysis(0, 2, ((1, 2),))])
            assert all(each.game.throws for each in store.practice_positions("Ann", 9))
            page = store.past_games(snapshot)
            for each in page:
                with suppress(InvalidInputError):
                    assert store.past_game(snapshot, each.number).finished
            store.save(snapshot)
            records = store.records(snapshot)
            assert not records.behind
            assert all(title.isprintable() for _, title in records.games())
            assert [each.outcome for each in reversed(page)] == read_history(data).games
            assert len(page) >= 2
        assert reopened(data).snapshot == snapshot


@pytest.mark.parametrize("name", FORMAT_2_ROWS)
def test_odd_content_is_read_or_called_damage_and_never_taken_for_a_bug(house, name):
    chance, row, damaged = random.Random(name), FORMAT_2_ROWS[name], 0
    with database.read_file(house / "yotbox.db") as source, closing(database.empty()) as db:
        database.copy(source, db)
        content, replace = rows.get_row(db, *row), f"REPLACE INTO {row[0]} VALUES (?, ?, ?)"
        for _ in range(READER_TRIALS):
            text = mutated(deepcopy(content), chance)
            db.execute(replace, (row[1], text, crc32(text)))
            try:
                backup.check(db)
                check_consistent(current_state.read(db)[0], derived.records_with(db, []))
                list(
                    derived.replayed(dict(rows.numbered_games(db)).values(), rows.Rulebooks.of(db))
                )
                damaged += derived.is_behind(db)
            except DamageError:
                damaged += 1
    assert damaged
