"""A disk that is full, read-only or closed, as far as that can be had without mounting one."""

import errno
import os
import shutil
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from firmware.facts.records import Outcome
from firmware.facts.saves import SaveCode, SaveNotice
from firmware.storage import database
from firmware.storage.database import Database
from firmware.storage.errors import DiskError, SaveError
from firmware.storage.store import Snapshot, Store, read_history
from firmware.ui.words.saves import TEXTS
from tests.support.saves import (
    at,
    back_up,
    files_in,
    finished,
    keep,
    records_in,
    records_of,
    reopened,
    thrown,
    told,
    unsaved,
)

resource = pytest.importorskip("resource", reason="Windows has no limits or file modes")

NOBODY = 65534
GAMES = [finished(seed) for seed in range(3)]
OUTCOMES = [Outcome.of(game) for game in GAMES]


@pytest.fixture
def data():
    """A directory of a user whom file modes bind, as they do not bind root."""
    root = os.getuid() == 0
    if root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        with TemporaryDirectory() as name:
            yield Path(name) / "data"
    finally:
        if root:
            os.setresuid(0, 0, 0)


@contextmanager
def full(directory):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(directory, mode=0o555):
    paths = [*directory.iterdir(), directory]
    for path in paths:
        path.chmod(mode)
    try:
        yield
    finally:
        for path in reversed(paths):
            path.chmod(0o755)


def fail_to_save(store, *snapshots):
    """Give the last snapshot as the caller would try it again."""
    for snapshot in unsaved(*snapshots):
        with pytest.raises(SaveError, match="cannot save"):
            store.save(snapshot)
    return snapshot


@pytest.mark.parametrize("trouble", [full, read_only])
@pytest.mark.parametrize("earlier", ["nothing", "a clean exit", "a power cut"])
def test_play_goes_on_and_saving_catches_up(data, trouble, earlier):
    data.mkdir()
    if earlier != "nothing":
        with closing(Store.open(data)) as store:
            store.save(at(GAMES[0].undo()))
            shutil.copytree(data, data.with_name("a power cut"))
        shutil.copytree(data, data.with_name("a clean exit"))
        data = data.with_name(earlier)
    last = at(thrown(), names=("Ann",))
    with trouble(data):
        store = Store.open(data)
        assert store.snapshot.game == (None if earlier == "nothing" else GAMES[0].undo())
        assert store.notices == [SaveNotice(SaveCode.CANNOT_SAVE)] * (trouble is read_only)
        retry = fail_to_save(store, *map(at, GAMES), last, last)
        records = store.records(retry)
    with closing(store):
        store.save(retry)
        assert read_history(data).games == OUTCOMES
    assert reopened(data).snapshot == last
    assert records == records_in(data) == records_of(*GAMES, thrown())


def test_a_disk_that_fills_in_mid_game_is_caught_up_with(data):
    with closing(Store.open(data)) as store:
        store.save(at(GAMES[0].undo()))
        with full(data):
            retry = fail_to_save(store, *map(at, GAMES))
        store.save(retry)
    assert read_history(data).games == OUTCOMES


def test_a_save_that_landed_though_it_failed_is_not_counted_twice(data, monkeypatch):
    writing = Database.writing

    @contextmanager
    def failing_late(self):
        with writing(self) as db:
            yield db
        raise DiskError("the sync failed")

    with closing(Store.open(data)) as store:
        with monkeypatch.context() as patch:
            patch.setattr(Database, "writing", failing_late)
            retry = fail_to_save(store, *map(at, GAMES))
        assert store.records(retry).players == records_of(*GAMES).players
        store.save(retry)
    assert read_history(data).games == OUTCOMES


def test_a_copy_has_the_games_that_a_full_disk_refused(data):
    with closing(Store.open(data)) as store:
        store.save(at(GAMES[0].undo()))
        with full(data):
            retry = fail_to_save(store, *map(at, GAMES))
            content = store.export(retry)
    (data.parent / database.DATABASE).write_bytes(content)
    assert read_history(data.parent) == (OUTCOMES, False)


def test_a_failed_read_is_logged_and_told_once_until_one_succeeds(data, monkeypatch, caplog):
    def fail(*args):
        raise OSError(errno.EIO, "Input/output error")

    keep(data, *map(at, GAMES))
    with closing(Store.open(data)) as store:
        for count in (1, 2):
            with monkeypatch.context() as patch:
                patch.setattr(database, "read_file", fail)
                assert store.past_games(Snapshot()) == store.past_games(Snapshot()) == []
            assert store.notices == [SaveNotice(SaveCode.READ_FAILED)] * count
            assert caplog.text.count("Input/output error") == count
            assert len(store.past_games(store.snapshot)) == 3


def test_a_file_that_could_not_be_opened_loses_nothing_once_it_can(data):
    keep(data, at(GAMES[0], names=("Ann",), settings={"pace": "Slow"}))
    with read_only(data, mode=0):
        store = Store.open(data)
        assert told(store) == TEXTS[SaveCode.CANNOT_OPEN]
        retry = fail_to_save(store, at(GAMES[1]), at(GAMES[2], names=("Cy",)))
    with closing(store):
        store.save(retry)
    assert read_history(data).games == OUTCOMES
    assert reopened(data).snapshot == at(GAMES[2], names=("Cy", "Ann"), settings={"pace": "Slow"})


def test_damage_on_a_read_only_disk_is_set_aside_later(data):
    keep(data, at(GAMES[0]))
    back_up(data)
    path = data / database.DATABASE
    path.write_bytes(bytes(16) + path.read_bytes()[16:])
    before = files_in(data)
    with read_only(data):
        store = Store.open(data)
        assert store.snapshot == at(GAMES[0])
        retry = fail_to_save(store, *map(at, GAMES))
        assert store.records(retry).players == records_of(*GAMES).players
        assert files_in(data) == before
    with closing(store):
        store.save(retry)
    assert read_history(data).games == OUTCOMES
    assert files_in(data / "damaged-1") == {database.DATABASE: before[database.DATABASE]}
