"""`tests/released/format-1.db` is as the first release wrote it. Never make it again."""

import shutil
import sqlite3
from contextlib import closing
from zlib import crc32

import pytest

from firmware.engine import Level, Player
from firmware.engine.records import HighScore, Outcome, PlayerRecord, Records
from firmware.storage import database, formats
from firmware.storage.errors import SaveError, StorageError
from firmware.storage.store import NEWER, Store, read_history
from tests.released.replay import FORMAT_1
from tests.support.saves import (
    at,
    files_in,
    finished,
    past_games,
    records_in,
    reopened,
    run_sql,
)


@pytest.fixture
def data(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(FORMAT_1, tmp_path / "data/yotbox.db")
    return tmp_path / "data"


def version(directory):
    with closing(sqlite3.connect(directory / database.DATABASE)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def test_format_1_is_resumed(data):
    store = reopened(data)
    snapshot, game = store.snapshot, store.snapshot.game
    assert store.notice is None
    assert snapshot.names == ("Ann", "Bob", "Zoë")
    assert snapshot.settings == {"pace": "Fast", "mark_to_throw": True}
    assert (snapshot.match.results, snapshot.counted) == (((99, 47),), False)
    assert game.players == (Player("Ann"), Player("Bob", computer=True, level=Level.EASY))
    assert (game.seat, game.throws, game.dice, game.held) == (1, 1, (3, 5, 3, 3, 6), {1, 4})
    assert (game.totals, game.hinted, game.computer_played) == ((25, 0), {1}, {1})


def test_format_1_gives_its_history_and_records(data):
    games = read_history(data).games
    assert [(game.rules, [(s.name, s.total) for s in game.standings]) for game in games] == [
        ("superyot", [("Zoë", 23), ("=1+1", 107), ("Robot", 37)]),
        ("yahtzee-official", [("Ann", 41)]),
        ("yahtzee", [("Ann", 99), ("Bob", 47)]),
    ]
    assert records_in(data) == Records(
        (HighScore("yahtzee", "Ann", 99, False), HighScore("yahtzee", "Bob", 47, False)),
        (
            PlayerRecord("yahtzee", "Ann", 1, 1, 99, 99),
            PlayerRecord("yahtzee", "Bob", 1, 0, 47, 47),
        ),
        (86, 84, 106, 87, 110, 80),
        (34, 32, 23, 25, 25, 20),
    )


def test_the_moves_of_format_1_replay_to_the_stored_outcomes(data):
    stored = past_games(data)
    assert len(stored) == 4
    assert [Outcome.of(formats.read_game(game)) for game in stored] == [
        formats.read_outcome(game) for game in stored
    ]


def add_format(monkeypatch, step):
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, step])


def rename_ann(db):
    db.execute("CREATE TABLE format_2 (id)")
    from_text = "replace(json, '\"Ann\"', '\"Anne\"')"
    (text,) = db.execute(f"SELECT {from_text} FROM present WHERE id = 3").fetchone()
    db.execute("UPDATE present SET json = ?, crc = ? WHERE id = 3", (text, crc32(text)))


def test_an_older_format_is_read_at_once_and_migrated_at_the_first_save(data, monkeypatch):
    add_format(monkeypatch, rename_ann)
    with closing(Store.open(data)) as store:
        assert store.snapshot.names[0] == "Anne"
        assert len(read_history(data).games) == 3
        assert version(data) == 1
        store.save(at(finished(), names=store.snapshot.names))
    assert version(data) == len(database.MIGRATIONS)
    assert reopened(data).snapshot.names == ("Anne", "Bob", "Zoë")
    assert len(read_history(data).games) == 4


def test_a_migration_that_fails_changes_nothing(data, monkeypatch):
    def step(db):
        rename_ann(db)
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        add_format(patch, step)
        with pytest.raises(OSError, match="No space"):
            database.open_to_write(data / database.DATABASE)
    assert (version(data), reopened(data).snapshot.names[0]) == (1, "Ann")


@pytest.mark.parametrize("bit", range(32))
def test_a_flipped_bit_in_the_format_number_is_damage(data, bit):
    expected, content = reopened(data).snapshot, bytearray(FORMAT_1.read_bytes())
    content[60:64] = (1 ^ 1 << bit).to_bytes(4)
    (data / database.DATABASE).write_bytes(content)
    store = reopened(data)
    assert (store.snapshot, version(data)) == (expected, 1)
    assert "4 past games" in store.notice


@pytest.mark.parametrize(
    "script",
    ["PRAGMA user_version = 2", "PRAGMA user_version = 3; CREATE TABLE rules (id)"],
)
def test_a_plausible_format_number_is_a_newer_format(data, script):
    run_sql(data, script)
    assert reopened(data).notice == NEWER


def test_every_format_has_tables_of_its_own():
    with closing(sqlite3.connect(":memory:")) as db:
        seen = [[]]
        for step in database.MIGRATIONS:
            step(db)
            tables = db.execute("SELECT sql FROM sqlite_master ORDER BY name").fetchall()
            assert tables not in seen
            seen.append(tables)


@pytest.mark.parametrize("only_in_the_log", [False, True])
def test_a_newer_format_is_left_untouched(data, tmp_path, only_in_the_log):
    with closing(sqlite3.connect(data / database.DATABASE)) as db:
        db.executescript("PRAGMA user_version = 99; DROP TABLE present")
        if only_in_the_log:
            data = shutil.copytree(data, tmp_path / "cut")
    before = files_in(data)
    with closing(Store.open(data)) as store:
        assert (store.notice, store.snapshot.game) == (NEWER, None)
        with pytest.raises(SaveError, match="newer yotbox"):
            store.save(at(finished()))
        assert len(store.records(at(finished())).high_scores) == 2
    with pytest.raises(StorageError, match=r"newer yotbox \(format 99\)"):
        read_history(data)
    after = files_in(data)
    assert all(after.get(name) == before.get(name) for name in (database.DATABASE, "yotbox.db-wal"))
    assert not list(data.glob("damaged*"))
