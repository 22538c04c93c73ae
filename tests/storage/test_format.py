"""The sample files in tests/released/ are as each release wrote them. Never make them again."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from firmware.engine import Level, Player, rules_for
from firmware.facts.records import HighScore, Outcome, PlayerRecord, Records
from firmware.facts.saves import SaveCode
from firmware.storage import database, schema
from firmware.storage.errors import SaveError, StorageError
from firmware.storage.formats import read_outcome
from firmware.storage.store import Store, read_history
from firmware.ui.words.saves import TEXTS
from tests.released.replay import FORMAT_1, FORMAT_2, FORMAT_3
from tests.support.saves import (
    at,
    files_in,
    finished,
    keep,
    past_games,
    records_in,
    reopened,
    replayed,
    run_sql,
    told,
)

TODAY = 3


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
    assert told(store) is None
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
    assert replace(records_in(data), progress=()) == Records(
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
    assert [Outcome.of(replayed(game)) for game in stored] == [
        read_outcome(game) for game in stored
    ]


def test_format_1_is_read_as_it_is_and_migrated_at_the_first_save(data):
    history, past = read_history(data), past_games(data)
    with closing(Store.open(data)) as store:
        page = store.past_games(store.snapshot)
        assert [each.outcome for each in reversed(page)] == history.games
        assert store.records(store.snapshot).behind
        assert (data / database.DATABASE).read_bytes() == FORMAT_1.read_bytes()
        store.save(store.snapshot)
    assert (version(data), reopened(data).snapshot) == (TODAY, store.snapshot)
    assert (read_history(data), past_games(data)) == (history, past)


@pytest.mark.parametrize("first_write", [lambda store: store.save(store.snapshot), Store.catch_up])
def test_once_migrated_a_game_resumes_without_its_rule_file(data, first_write):
    with closing(Store.open(data)) as store:
        first_write(store)
    program = (
        "import sys, pathlib; from firmware.storage.store import Store;"
        "assert Store.open(pathlib.Path(sys.argv[1])).snapshot.game;"
        "from firmware.engine.rules.file import read_built_in;"
        "assert read_built_in.cache_info().misses == 0"
    )
    subprocess.run([sys.executable, "-c", program, data], check=True)
    assert reopened(data).snapshot == store.snapshot
    assert store.snapshot.game.rules == rules_for("yahtzee")


def test_format_1_catches_up_from_its_moves(data):
    records = records_in(data)
    ann = records.progress_of("yahtzee", "ann")
    assert (records.behind, ann.contested, ann.wins, ann.matches) == (False, 1, 1, 0)
    assert ann.rivals == (("Bob", False, 1, 0, 0),)
    with closing(Store.open(data)) as store:
        assert [each.game.totals for each in store.unanalysed(5)] == [(99, 47)]
        assert store.past_game(store.snapshot, 1).totals == (23, 107, 37)


def test_a_migration_that_fails_changes_nothing(data, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ["TABLE {}games (id)"]])
        with pytest.raises(sqlite3.OperationalError, match="already exists"):
            database.open_to_write(data / database.DATABASE)
    assert (data / database.DATABASE).read_bytes() == FORMAT_1.read_bytes()


def test_a_migration_can_be_cut_short_at_any_page(data, tmp_path):
    expected = reopened(data).snapshot, read_history(data)
    with closing(Store.open(data)) as store:
        store.save(store.snapshot)
        log = (data / "yotbox.db-wal").read_bytes()
    for length in range(0, len(log), 4120):
        cut = tmp_path / str(length)
        cut.mkdir()
        shutil.copy(FORMAT_1, cut / database.DATABASE)
        (cut / "yotbox.db-wal").write_bytes(log[: length + 100])
        keep(cut, expected[0])
        assert (reopened(cut).snapshot, read_history(cut), version(cut)) == (*expected, TODAY)
        assert not list(cut.glob("damaged*"))


def test_a_damaged_format_1_is_rescued_into_todays_format(data):
    expected = reopened(data).snapshot, read_history(data).games, records_in(data)
    (data / database.DATABASE).write_bytes(FORMAT_1.read_bytes().replace(b"yotb", b"yotc"))
    assert (reopened(data).snapshot, read_history(data).games, records_in(data)) == expected
    assert version(data) == TODAY


def test_format_2_gives_back_all_that_it_holds(tmp_path):
    shutil.copy(FORMAT_2, tmp_path / database.DATABASE)
    with closing(Store.open(tmp_path)) as store:
        snapshot, records = store.snapshot, store.records(store.snapshot)
        assert (told(store), store.catch_up()) == (None, False)
        assert (snapshot.game.rules.name, snapshot.game.dice) == ("Short", (3, 5, 3, 3, 6))
        assert snapshot.people == {"Ann": {"text": "large", "coach": True}}
        assert [(each.match.rules.id, each.game.totals) for each in snapshot.put_aside] == [
            ("yahtzee", (25, 0))
        ]
        assert [name for _, name in records.games()] == ["Yahtzee", "Short"]
        key = snapshot.game.rules.record_key
        assert records.progress_of(key, "Ann").matches == 1
        assert [each.number for each in store.past_games(snapshot)] == [4, 3, 2, 1]
        assert store.recent_costs("Ann", key, 5) == [7.5]
        assert [each.cost for each in store.practice_positions("Ann", 5)] == [6.25]


def test_format_2_is_read_as_it_is_and_migrated_at_the_first_save(tmp_path):
    shutil.copy(FORMAT_2, tmp_path / database.DATABASE)
    saved, history, records = (
        reopened(tmp_path).snapshot,
        read_history(tmp_path),
        records_in(tmp_path),
    )
    assert (version(tmp_path), saved.match.games) == (2, 6)
    keep(tmp_path, saved)
    assert (version(tmp_path), reopened(tmp_path).snapshot) == (TODAY, saved)
    assert (read_history(tmp_path), records_in(tmp_path)) == (history, records)


def test_format_2s_switch_between_games_reaches_the_match(tmp_path):
    counted = at(finished(), counted=True)
    keep(tmp_path, counted._replace(game=counted.game.switch(1, computer=True, level="easy")))
    assert reopened(tmp_path).snapshot.match.players[1] == Player("Bob", True, Level.EASY)


def test_format_3_gives_back_all_that_it_holds(tmp_path):
    shutil.copy(FORMAT_3, tmp_path / database.DATABASE)
    saved, (first, second) = reopened(tmp_path).snapshot, read_history(tmp_path).games
    assert [(each.name, each.head_start) for each in first.standings] == [
        *(("Ann", 0), ("Mia", 40), ("Bo", 0))
    ]
    assert (first.real_dice, second.real_dice) == (False, True)
    assert [each.name for each in saved.match.everybody] == ["Ann", "Mia", "Cy", "Bo"]
    assert [each.played_all for each in saved.match.standings] == [True, True, False, False]
    assert (saved.match.games, saved.game.left, saved.game.dice) == (3, {2}, (2, 3, 4, 5, 6))
    assert (saved.settings["real_dice"], saved.settings["match_games"]) == (True, 3)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_flipped_bit_in_the_format_number_is_damage(data, number):
    content = bytearray((FORMAT_1, FORMAT_2, FORMAT_3)[number - 1].read_bytes())
    (data / database.DATABASE).write_bytes(content)
    expected = reopened(data).snapshot
    for bit in range(32):
        content[60:64] = (number ^ 1 << bit).to_bytes(4)
        (data / database.DATABASE).write_bytes(content)
        store = reopened(data)
        assert (store.snapshot, version(data)) == (expected, TODAY)
        assert "past games" in told(store)


@pytest.mark.parametrize(
    "script",
    ["PRAGMA user_version = 4", "PRAGMA user_version = 5; CREATE TABLE rules (id)"],
)
def test_a_plausible_format_number_is_a_newer_format(data, script):
    run_sql(data, script)
    assert told(reopened(data)) == TEXTS[SaveCode.NEWER_FORMAT]


def test_every_format_has_tables_of_its_own():
    with closing(sqlite3.connect(":memory:")) as db:
        seen = [[]]
        for step in schema.MIGRATIONS:
            schema.add_tables(db, [step], prefix="")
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
        assert (told(store), store.snapshot.game) == (TEXTS[SaveCode.NEWER_FORMAT], None)
        with pytest.raises(SaveError, match="newer yotbox"):
            store.save(at(finished()))
        assert len(store.records(at(finished())).high_scores) == 2
    with pytest.raises(StorageError, match=r"newer yotbox \(format 99\)"):
        read_history(data)
    after = files_in(data)
    assert all(after.get(name) == before.get(name) for name in (database.DATABASE, "yotbox.db-wal"))
    assert not list(data.glob("damaged*"))
