import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

import pytest

from firmware.facts.saves import SaveCode, SaveNotice
from firmware.storage import transfer
from firmware.storage.errors import DiskError
from firmware.storage.store import Store, read_history
from firmware.ui.words.saves import save_notice
from tests.support.saves import (
    at,
    back_up,
    files_in,
    finished,
    keep,
    reopened,
    run_sql,
    thrown,
    told,
    unsaved,
)

FAMILY = list(unsaved(at(finished(1)), at(finished(2)), at(thrown("12346"))))[-1]


def take_in(directory, copy):
    notice = transfer.take_in(directory, copy)
    return notice and save_notice(notice)


def send(directory, address, store=None):
    with nullcontext(store) if store else closing(Store.open(directory)) as opened:
        snapshot = FAMILY if store else opened.snapshot
        return save_notice(transfer.copy_out(opened, directory, snapshot, address))


@contextmanager
def service(address, read, answer):
    """Takes one request in the service's place: `read` gets its stream."""

    def serve():
        with listener.accept()[0] as connection, connection.makefile("rb") as stream:
            read(stream)
            connection.sendall(answer)

    with socket.socket(socket.AF_UNIX) as listener, ThreadPoolExecutor() as pool:
        listener.settimeout(30)
        listener.bind(str(address))
        listener.listen()
        served = pool.submit(serve)
        yield
        served.result()
    address.unlink()


def copy_out(directory, answer=b"ok\n", store=None):
    """What the player is told, and the file that the service would write."""
    address, copy = directory.with_name("socket"), directory.with_name("yotbox-saves.db")

    def read(stream):
        length, content = int(stream.readline()), stream.read()
        assert len(content) == length
        copy.write_bytes(content)

    with service(address, read, answer):
        return send(directory, address, store), copy


@pytest.fixture
def old(tmp_path):
    keep(tmp_path / "old", FAMILY)
    return tmp_path / "old"


@pytest.fixture
def new(tmp_path):
    (tmp_path / "new").mkdir()
    return tmp_path / "new"


def test_a_copy_made_during_play_is_taken_in_once(tmp_path, new):
    with closing(Store.open(tmp_path / "old")) as store:
        store.save(FAMILY)  # still in the log
        said, copy = copy_out(tmp_path / "old", store=store)
        store.save(at(thrown()))
    assert said == "Copied. Power off, and keep the card's file yotbox-saves.db on a PC."
    assert take_in(new, copy) == "Your saves are carried over, with 2 finished games."
    assert (reopened(new).snapshot.game, told(reopened(new))) == (FAMILY.game, None)
    keep(new, later := at(thrown("66666")))
    assert take_in(new, copy) is None
    assert (reopened(new).snapshot.game, len(read_history(new).games)) == (later.game, 2)


def test_a_card_ignores_its_own_copy_until_it_has_lost_its_saves(old):
    _, copy = copy_out(old)
    assert take_in(old, copy) is None
    (old / "yotbox.db").unlink()
    assert "carried over" in take_in(old, copy)
    assert reopened(old).snapshot.game == FAMILY.game


def test_a_trial_game_gives_way_but_is_kept(old, new):
    keep(new, at(thrown("55555")), trial := at(thrown("66666")))
    back_up(new)
    assert "carried over" in take_in(new, copy_out(old)[1])
    keep(new, at(thrown("12346")))
    assert (len(read_history(new).games), back_up(new).notices) == (2, [])
    [aside] = (path.parent for path in new.glob("*/yotbox.db"))
    assert reopened(aside).snapshot.game == trial.game


def test_a_card_with_a_finished_game_keeps_its_own_and_says_so_once(old, new):
    keep(new, own := at(finished(3)))
    _, copy = copy_out(old)
    assert [transfer.take_in(new, copy) for _ in range(2)] == [
        SaveNotice(SaveCode.HAS_OWN_GAMES),
        None,
    ]
    assert reopened(new).snapshot.game == own.game


@pytest.mark.parametrize("kept", [0, 100, 4096])
def test_a_copy_that_is_cut_short_is_refused(old, new, kept):
    _, copy = copy_out(old)
    copy.write_bytes(copy.read_bytes()[:kept])
    assert "is damaged" in take_in(new, copy)
    assert files_in(new) == {}


def test_a_damaged_copy_gives_all_that_can_be_read_and_says_how_much(old, new):
    _, copy = copy_out(old)
    copy.write_bytes(copy.read_bytes().replace(b'{"number":1,', b'{"number":3,'))
    assert take_in(new, copy) == (
        "The copy is damaged. What could be read is carried over: 1 finished game."
    )
    assert (reopened(new).snapshot.game, read_history(new).damaged) == (FAMILY.game, False)
    assert take_in(new, copy) is None


def test_damage_is_mended_from_the_backup_before_the_copy_is_made(old, new):
    back_up(old)
    run_sql(old, "UPDATE games SET crc = crc + 1 WHERE id = 1")
    assert take_in(new, copy_out(old)[1]) == "Your saves are carried over, with 2 finished games."


def test_a_copy_that_is_too_large_says_so(old, monkeypatch):
    service = Path(__file__).parents[2] / "systemd/image/root/usr/lib/yotbox/copy-saves"
    assert f"LIMIT={transfer.LIMIT} " in service.read_text()
    monkeypatch.setattr(Store, "export", lambda *_: bytes(transfer.LIMIT + 1))
    assert send(old, old / "unused") == "Not copied: the saves are over 32 MB, the most that fits."


def test_a_service_that_stops_reading_is_still_heard(old, tmp_path, monkeypatch):
    def refuse():
        with listener.accept()[0] as connection:
            connection.sendall(b"No space left\n")

    monkeypatch.setattr(Store, "export", lambda *_: bytes(4_000_000))
    with socket.socket(socket.AF_UNIX) as listener, ThreadPoolExecutor() as pool:
        listener.settimeout(30)
        listener.bind(str(tmp_path / "socket"))
        listener.listen()
        pool.submit(refuse)
        assert send(old, tmp_path / "socket") == "Not copied: No space left."


def test_a_copy_from_a_newer_release_is_refused(old, new):
    _, copy = copy_out(old)
    with closing(sqlite3.connect(copy)) as db:
        db.execute("PRAGMA user_version = 100")
    assert take_in(new, copy) == (
        "yotbox-saves.db is not used: it is from a newer yotbox (format 100)."
    )
    assert files_in(new) == {}


def test_a_save_file_of_the_first_release_is_taken_in(new):
    assert "carried over" in take_in(new, Path(__file__).parents[1] / "released/format-1.db")
    assert reopened(new).snapshot.game


def test_without_a_copy_nothing_happens(new):
    assert (take_in(new, new / "none.db"), files_in(new)) == (None, {})


def test_a_failure_to_copy_is_told(old, new):
    assert copy_out(old, b"No space left\n")[0] == "Not copied: No space left."
    assert copy_out(old, b"")[0] == "Not copied: no answer came."
    assert send(old, old / "no-socket").startswith("Not copied: No such file")
    assert "Nothing is saved" in send(new, old / "no-socket")


@pytest.mark.parametrize("answer", [b"ok\n", b"the card is locked\n"])
def test_erasing_asks_the_service_only_if_there_is_a_copy(tmp_path, answer):
    address, copy = tmp_path / "socket", tmp_path / "yotbox-saves.db"
    transfer.erase_copies(copy, address)  # nobody listens yet
    (tmp_path / "yotbox-saves-older.db").touch()

    def read(stream):
        assert stream.read() == b"erase\n"

    outcome = nullcontext() if answer == b"ok\n" else pytest.raises(DiskError, match="locked")
    with service(address, read, answer), outcome:
        transfer.erase_copies(copy, address)
