import shutil
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from firmware.app.display import panel_display
from firmware.app.save_gate import SaveState
from firmware.app.wiring import run_console
from firmware.facts.records import Outcome
from firmware.storage import backup
from firmware.storage.store import PutAside, Snapshot, Store, read_history
from hal.boards import REFERENCE
from hal.clock import Clock
from hal.events import Stop
from hal.mock.device import MockDevice
from tests.checks.saving import damages
from tests.released.replay import FORMAT_1
from tests.support.handheld import Handheld, dependencies
from tests.support.process import TIMEOUT
from tests.support.saves import (
    at,
    back_up,
    files_in,
    finished,
    house_rules,
    keep,
    records_in,
    records_of,
    reopened,
    run_sql,
    thrown,
    told,
)
from tests.support.slow import FOR_EVER, SlowHandheld

RULES = house_rules()
GAMES = [finished(seed, rules=RULES) for seed in range(6)]
OUTCOMES = [Outcome.of(game) for game in GAMES]
ASIDE = PutAside(*at(thrown("11111"))[:3])
AT_BACKUP = at(GAMES[3], counted=True, names=("Ann",), put_aside=(ASIDE,))
BACKUP = "yotbox.db.backup"


@pytest.fixture
def data(tmp_path):
    """Four games, all in the backup. The last is still current."""
    keep(tmp_path / "data", *map(at, GAMES[:3]), AT_BACKUP)
    back_up(tmp_path / "data")
    return tmp_path / "data"


def play_on(directory):
    keep(directory, *(at(game, put_aside=(ASIDE,)) for game in GAMES[4:]))


@pytest.mark.parametrize("content", [b"", b"junk" * 2048, None], ids=["empty", "junk", "deleted"])
def test_all_that_was_backed_up_outlives_the_whole_file(data, content):
    play_on(data)
    path = data / "yotbox.db"
    path.unlink() if content is None else path.write_bytes(content)
    assert read_history(data) == (OUTCOMES[:4], True)
    store = reopened(data)
    assert store.snapshot == AT_BACKUP
    assert "this game, the match, 1 match put aside, 3 past games, names." in told(store)
    assert read_history(data) == (OUTCOMES[:4], False)
    assert records_in(data) == records_of(*GAMES[:4], ASIDE.game)


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE games SET crc = 0 WHERE id = 2",
        "UPDATE games SET crc = 0 WHERE id = 4",
        "UPDATE rulebooks SET crc = 0",
        "DELETE FROM rulebooks",
        "REPLACE INTO games SELECT * FROM present WHERE id = 1; UPDATE listing SET tag = 0",
        "DELETE FROM games WHERE id = 2",
        "DELETE FROM games WHERE id > 2; DELETE FROM listing WHERE id > 2",
        "DELETE FROM games; DELETE FROM listing",
    ],
)
def test_damage_never_replaces_the_backup_and_is_mended_from_it(data, script):
    good = files_in(data)[BACKUP]
    with closing(Store.open(data)) as store:
        for game in GAMES[4:]:
            store.save(at(game, put_aside=(ASIDE,)))
        run_sql(data, script)
        assert store.back_up()
        assert files_in(data)[BACKUP] == good
        store.repair()
        assert not store.back_up()
    kept = [*OUTCOMES[:4], *OUTCOMES[4 + ("FROM listing" in script) :]]
    assert (read_history(data), files_in(data)[BACKUP] != good) == ((kept, False), True)
    assert reopened(data).snapshot.game == GAMES[5]


def test_a_file_that_has_gone_back_in_time_is_caught_up_by_its_backup(tmp_path):
    keep(tmp_path, at(GAMES[0].undo()))
    earlier = files_in(tmp_path)["yotbox.db"]
    for played in (1, 2):
        keep(tmp_path, at(GAMES[played - 1], counted=True))
        back_up(tmp_path)
        (tmp_path / "yotbox.db").write_bytes(earlier)
        assert "Rescued" in told(back_up(tmp_path))
        assert read_history(tmp_path).games == OUTCOMES[:played]


def test_a_lost_current_state_does_not_bring_back_a_game_that_is_past(data):
    play_on(data)
    run_sql(data, "UPDATE present SET crc = 0")
    assert reopened(data).snapshot == Snapshot(names=("Ann",), put_aside=(ASIDE,))
    assert read_history(data).games == OUTCOMES[:5]


def test_a_finished_game_is_not_resumed_once_later_ones_have_been_played(data):
    play_on(data)
    run_sql(data, "UPDATE present SET crc = 0; UPDATE games SET crc = 0 WHERE id = 4")
    assert (reopened(data).snapshot.game, read_history(data).games) == (None, OUTCOMES[:5])


def test_it_is_made_only_when_games_have_been_added(data, tmp_path):
    keep(tmp_path / "trial", at(thrown()))
    back_up(tmp_path / "trial")
    keep(data, AT_BACKUP._replace(names=("Cy",)))
    before = files_in(data)
    back_up(data)
    assert (files_in(data), BACKUP in files_in(tmp_path / "trial")) == (before, False)


def test_a_damaged_backup_is_replaced(data):
    (data / BACKUP).write_bytes(b"junk")
    assert back_up(data).notices == []
    (data / "yotbox.db").unlink()
    assert read_history(data).games == OUTCOMES[:4]


def test_it_leaves_room_for_saves(data, monkeypatch, caplog):
    play_on(data)
    before = files_in(data)
    room = SimpleNamespace(free=backup.ROOM_FOR_SAVES + len(before["yotbox.db"]) - 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: room)
    assert (back_up(data).notices, files_in(data)) == ([], before)
    assert "kept for saves" in caplog.text


def test_format_1_is_backed_up_and_left_as_it_is(tmp_path):
    shutil.copy(FORMAT_1, tmp_path / "yotbox.db")
    expected = back_up(tmp_path).snapshot, read_history(tmp_path).games
    assert files_in(tmp_path)["yotbox.db"] == FORMAT_1.read_bytes()
    (tmp_path / "yotbox.db").write_bytes(b"")
    assert (reopened(tmp_path).snapshot, read_history(tmp_path).games) == expected


def test_a_start_backs_up_without_holding_up_a_save(tmp_path):
    keep(tmp_path, at(GAMES[0]), at(thrown()))
    with closing(Store.open(tmp_path)) as store:
        handheld = SlowHandheld(store=store, background_delay=FOR_EVER / 2).play(
            "wait:0 roll wait:900"
        )
        assert (handheld.console.gate.state, BACKUP in files_in(tmp_path)) == (
            SaveState.SAVED,
            False,
        )
    with closing(Store.open(tmp_path)) as store:
        Handheld(store=store)
    assert (handheld.game.throws, BACKUP in files_in(tmp_path)) == (2, True)


def test_a_save_goes_through_in_the_middle_of_a_backup(data, monkeypatch):
    check = backup.check
    with closing(Store.open(data)) as store:
        store.save(at(GAMES[4]))
        monkeypatch.setattr(backup, "check", lambda *args: store.save(at(GAMES[5])) or check(*args))
        assert not store.back_up()
    assert read_history(data).games == OUTCOMES
    (data / "yotbox.db").unlink()
    assert read_history(data).games == OUTCOMES[:5]


def test_damage_that_a_start_finds_is_mended_and_told(data):
    play_on(data)
    run_sql(data, "UPDATE games SET crc = 0 WHERE id = 1")
    with closing(Store.open(data)) as store:
        assert "Saved games" in Handheld(store=store).play("").lines
    assert read_history(data) == (OUTCOMES, False)


def stop_at_once(store):
    device = MockDevice(REFERENCE, Clock())
    device.post(Stop())
    run_console(device, dependencies(store=store), panel_display(device))


def test_a_stop_backs_up(data, monkeypatch):
    play_on(data)
    monkeypatch.setattr("firmware.app.wiring._start_backup", lambda *args: None)
    stop_at_once(Store.open(data))
    (data / "yotbox.db").unlink()
    assert read_history(data).games == OUTCOMES


def test_a_stop_does_not_wait_for_ever_for_a_backup(monkeypatch):
    finish, ended = threading.Event(), []
    monkeypatch.setattr("firmware.app.wiring.LAST_WRITE_TIME", 0.05)
    monkeypatch.setattr(Store, "back_up", lambda store: ended.append(finish.wait(TIMEOUT)))
    stop_at_once(Store.open(None))
    assert ended == []
    finish.set()


def test_seeded_damages_lose_no_game_that_was_in_the_backup():
    assert damages.main(len(damages.DAMAGES) * 2) == 0
