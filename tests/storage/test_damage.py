import random
import shutil
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from firmware.engine import Cup, Match
from firmware.facts.records import Outcome, Records
from firmware.facts.saves import SaveCode, SaveNotice
from firmware.storage import analysis, database, formats
from firmware.storage.errors import DamageError, SaveError
from firmware.storage.store import Snapshot, Store, read_history
from hal import files
from tests.support.saves import (
    at,
    back_up,
    files_in,
    finished,
    forge,
    keep,
    past_games,
    records_in,
    reopened,
    row_in,
    run_sql,
    thrown,
    told,
)

PAGE = 4096
GAMES = [finished(seed) for seed in range(20)]
OUTCOMES = [Outcome.of(game) for game in GAMES]
PRESENT = at(thrown(), names=("Ann", "Bob"), settings={"pace": "Slow"})
EVERYTHING = "Rescued: this game, the match, 20 past games, names, settings."


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The same games after a clean exit, and after a power cut with some still in the log.

    `backup` is beside them. It has 18 games, the last of them still current.
    """
    root = tmp_path_factory.mktemp("sound")
    keep(root / "closed", *map(at, GAMES[:-2]))
    back_up(root / "closed")
    (root / "closed/yotbox.db.backup").rename(root / "backup")
    with closing(Store.open(root / "closed")) as store:
        for snapshot in (*map(at, GAMES[-2:]), PRESENT):
            store.save(snapshot)
        shutil.copytree(root / "closed", root / "cut")
    return root


@pytest.fixture
def data(sound, tmp_path):
    return shutil.copytree(sound / "closed", tmp_path / "data")


def with_backup(directory, sound):
    shutil.copy(sound / "backup", directory / "yotbox.db.backup")
    return directory


def foreign(data):
    """Damage that leaves every row readable."""
    return data.replace(b"yotb", b"yotc")


def spoil(directory, change):
    path = directory / database.DATABASE
    spoiled = change(path.read_bytes())
    path.write_bytes(spoiled)
    return spoiled


def zeroed(page):
    return lambda data: data[: page * PAGE] + bytes(PAGE) + data[(page + 1) * PAGE :]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        pytest.param(lambda data: b"", "Nothing could be rescued.", id="empty"),
        pytest.param(lambda data: data[:1], "Nothing could be rescued.", id="one byte"),
        pytest.param(lambda data: data[:100], "Nothing could be rescued.", id="a header"),
        pytest.param(lambda data: b"junk" * 2048, "Nothing could be rescued.", id="junk"),
        pytest.param(lambda data: data[: 2 * PAGE], "Rescued: this game, the match, n", id="pages"),
        pytest.param(lambda data: data[: 3 * PAGE], "match, high scores, names", id="no games"),
        pytest.param(lambda data: data[:-1], "past games, names, settings.", id="a byte short"),
        pytest.param(
            lambda data: data[: data.index(b'{"number":10,')], "past game", id="half the games"
        ),
        pytest.param(lambda data: bytes(16) + data[16:], "Nothing could", id="no signature"),
        pytest.param(lambda data: data[:18] + b"x" + data[19:], EVERYTHING, id="unwritable"),
        pytest.param(zeroed(0), "Nothing could", id="no first page"),
        pytest.param(zeroed(1), "Rescued: 20 past games.", id="no present"),
        pytest.param(
            lambda data: data.replace(b'"throw:35336"', b'"throw:35333"'),
            "Rescued: the match, 20 past games, names, settings.",
            id="one die changed",
        ),
    ],
)
def test_a_damaged_file_is_set_aside_and_play_goes_on(sound, data, change, words):
    twin = with_backup(shutil.copytree(data, data.with_name("twin")), sound)
    spoil(twin, change)
    for _ in ("damaged", "rescued"):
        assert read_history(twin).games[:18] == OUTCOMES[:18]
        reopened(twin)
    spoiled = spoil(data, change)
    notice = told(reopened(data))
    assert notice.startswith("The save file was damaged and is set aside.")
    assert words in notice
    assert (data / "damaged-1" / database.DATABASE).read_bytes() == spoiled
    assert told(reopened(data)) is None
    keep(data, at(thrown("66666")))
    assert reopened(data).snapshot.game == thrown("66666")


def test_a_rescue_reads_the_log_too(sound, tmp_path):
    data = shutil.copytree(sound / "cut", tmp_path / "data")
    spoil(data, foreign)
    log = (data / "yotbox.db-wal").read_bytes()
    assert reopened(data).snapshot == PRESENT
    assert read_history(data).games[-2:] == OUTCOMES[-2:]
    assert (data / "damaged-1" / "yotbox.db-wal").read_bytes() == log


@pytest.mark.parametrize("length", [3_700, 3_900, 4_100, 8_000, 8_300, 30_000])
def test_rows_that_span_pages_are_rescued(data, length):
    settings = {"long": "x" * length}
    forge(data, "present", 4, settings)
    forge(data, "games", 7, row_in(data, "games", 7) | settings)
    expected = past_games(data)
    spoil(data, foreign)
    assert reopened(data).snapshot == PRESENT._replace(settings=settings)
    assert past_games(data) == expected


def test_a_rescue_ignores_a_save_that_was_cut_short(tmp_path):
    with closing(Store.open(tmp_path / "live")) as store:
        store.save(PRESENT)
        store.save(at(GAMES[0]))
        data = shutil.copytree(tmp_path / "live", tmp_path / "cut")
    log = data / "yotbox.db-wal"
    log.write_bytes(log.read_bytes()[:-100] + bytes(100))
    spoil(data, foreign)
    assert (reopened(data).snapshot, past_games(data)) == (PRESENT, [])


def test_a_rescue_keeps_more_games_than_it_holds_in_memory(data, monkeypatch):
    monkeypatch.setattr("firmware.storage.rescue.BATCH", 30)
    game = row_in(data, "games", 1)
    for number in range(21, 100):
        forge(data, "games", number, game | {"number": number, "tag": str(number)})
    expected = past_games(data)
    spoil(data, foreign)
    assert "99 past games" in told(reopened(data))
    assert past_games(data) == expected


def test_each_damaged_file_gets_a_folder_of_its_own(data):
    for junk in (b"first", b"second"):
        (data / database.DATABASE).write_bytes(junk)
        reopened(data)
    assert files_in(data / "damaged-1") == {database.DATABASE: b"first"}
    assert files_in(data / "damaged-2") == {database.DATABASE: b"second"}


def test_someone_elses_database_is_set_aside_whole(tmp_path):
    run_sql(tmp_path, "CREATE TABLE recipes (name); PRAGMA user_version = 7")
    theirs = (tmp_path / database.DATABASE).read_bytes()
    assert "set aside" in told(reopened(tmp_path))
    assert files_in(tmp_path / "damaged-1") == {database.DATABASE: theirs}


def test_games_beyond_a_bad_page_are_read_and_history_changes_nothing(data):
    spoil(data, lambda data: zeroed(data.index(b'{"number":10,') // PAGE)(data))
    before = files_in(data)
    history = read_history(data)
    assert history.damaged
    assert 15 <= len(history.games) < 20
    assert (history.games[0], history.games[-1]) == (OUTCOMES[0], OUTCOMES[-1])
    assert files_in(data) == before


def test_every_game_is_found_though_the_page_that_lists_them_is_lost(data):
    back_up(data)
    spoil(data, zeroed(3))
    assert read_history(data).games == OUTCOMES


def test_lost_records_are_worked_out_again_when_they_are_needed(data):
    expected = records_in(data)
    spoil(data, zeroed(2))
    with closing(Store.open(data)) as store:
        assert told(store) is None
        assert store.records(store.snapshot).players == expected.players
        assert EVERYTHING in told(store)
    assert records_in(data) == expected
    assert (data / "damaged-1").is_dir()


def test_a_lost_match_is_made_again_round_the_game(tmp_path):
    match = Match.new("yahtzee", GAMES[0].players).record(GAMES[0])
    keep(tmp_path, Snapshot(match, GAMES[0], "a", counted=True))
    run_sql(tmp_path, "DELETE FROM present WHERE id = 2")
    assert reopened(tmp_path).snapshot == Snapshot(match, GAMES[0], "a", counted=True)


def test_damage_that_a_save_meets_costs_no_new_game(data):
    spoil(data, lambda data: data[:-PAGE] + bytes(PAGE))
    new = finished(99)
    with closing(Store.open(data)) as store:
        store.save(at(new))
        store.save(PRESENT)
        assert "set aside" in told(store)
    history = read_history(data)
    assert not history.damaged
    assert (history.games[0], history.games[-1]) == (OUTCOMES[0], Outcome.of(new))
    assert reopened(data).snapshot == PRESENT


def test_a_directory_deleted_in_mid_game_is_made_again(tmp_path):
    later = PRESENT._replace(game=PRESENT.game.throw(Cup(1)))
    with closing(Store.open(tmp_path / "data")) as store:
        store.save(PRESENT)
        shutil.rmtree(tmp_path / "data")
        store.save(later)
        assert "had gone" in told(store)
    assert reopened(tmp_path / "data").snapshot == later


def test_a_mistyped_column_is_no_damage(data, monkeypatch):
    monkeypatch.setattr(analysis, "VALID_COST", "cots > 0")
    with closing(Store.open(data)) as store, pytest.raises(sqlite3.Error, match="no such column"):
        store.recent_costs("Ann", "yahtzee", 5)
    assert list(data.glob("damaged*")) == []


def test_a_bug_in_a_reader_is_no_damage(data, monkeypatch):
    before = files_in(data)
    with monkeypatch.context() as patch:
        patch.setattr(formats, "_standing", lambda: None)
        with closing(Store.open(data)) as store, pytest.raises(TypeError):
            store.past_games(store.snapshot)
        patch.setattr(formats, "read_move", lambda: None)
        assert reopened(data).notices == [SaveNotice(SaveCode.CANNOT_OPEN)]
    assert files_in(data) == before


def test_a_false_alarm_is_not_followed_by_a_rescue(data, monkeypatch):
    monkeypatch.setattr(analysis, "recent_costs", lambda db, *_: formats.read_names(7))
    with closing(Store.open(data)) as store, pytest.raises(DamageError):
        store.recent_costs("Ann", "yahtzee", 5)
    assert list(data.glob("damaged*")) == []


def test_there_is_one_rescue_a_run(data):
    spoil(data, foreign)
    with closing(Store.open(data)) as store:
        run_sql(data, "UPDATE present SET crc = 0 WHERE id = 3")
        with pytest.raises(SaveError, match="checksum"):
            store.save(PRESENT)
    assert [path.name for path in data.glob("damaged*")] == ["damaged-1"]


def test_history_gives_no_false_alarm_when_a_game_begins_to_write(data, monkeypatch):
    read_outcome, later = formats.read_outcome, [finished(seed) for seed in range(30, 40)]

    def play_meanwhile(row):
        monkeypatch.undo()
        keep(data, *map(at, later))
        return read_outcome(row)

    monkeypatch.setattr(formats, "read_outcome", play_meanwhile)
    assert read_history(data) == (OUTCOMES + [Outcome.of(game) for game in later], False)


class PowerCut(BaseException):
    pass


def test_a_rescue_can_be_cut_short_at_any_step(sound, tmp_path, monkeypatch):
    for step in count():
        data = shutil.copytree(sound / "cut", tmp_path / str(step))
        spoiled = spoil(data, foreign)
        log, steps = (data / "yotbox.db-wal").read_bytes(), iter(range(step))

        def sync(directory, steps=steps, data=data):
            if directory.is_relative_to(data) and next(steps, None) is None:
                shutil.copytree(data, data.with_name(f"after {data.name}"))
                raise PowerCut

        with monkeypatch.context() as patch:
            patch.setattr(files, "sync_directory", sync)
            patch.setattr(database, "sync_directory", sync)
            try:
                reopened(data)
                break
            except PowerCut:
                after = tmp_path / f"after {step}"
        assert reopened(after).snapshot == PRESENT
        keep(after, at(GAMES[0]))
        aside = files_in(after / "damaged-1")
        assert aside == {database.DATABASE: spoiled, "yotbox.db-wal": log}
    assert step >= 6


@pytest.mark.parametrize("state", ["closed", "cut"])
def test_no_random_damage_stops_the_box_or_invents_a_game(sound, tmp_path, state):
    chance = random.Random(state)
    for trial in range(12):
        data = shutil.copytree(sound / state, tmp_path / str(trial))
        spoiled = bytearray((data / database.DATABASE).read_bytes())
        for _ in range(chance.choice((1, 5, 50))):
            start = chance.randrange(len(spoiled) // PAGE) * PAGE
            spoiled[start + chance.randrange(chance.choice((120, PAGE)))] = chance.randrange(256)
        (data / database.DATABASE).write_bytes(spoiled)
        assert all(game in OUTCOMES for game in read_history(data).games)
        with closing(Store.open(data)) as store:
            assert store.snapshot.game == PRESENT.game or told(store)
            store.save(at(finished(99)))
            assert store.records(at(finished(99))) != Records()
        assert reopened(data).snapshot.game == finished(99)
