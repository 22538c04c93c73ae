"""The database or its directory is a symbolic link."""

import shutil
from contextlib import closing

import pytest

from firmware.engine import Cup
from firmware.facts.records import Outcome
from firmware.facts.saves import SaveCode
from firmware.storage.errors import InUseError, SaveError
from firmware.storage.store import Store, read_history
from firmware.ui.words.saves import TEXTS
from tests.support.saves import at, back_up, files_in, finished, keep, reopened, thrown, told


@pytest.fixture(params=["file", "directory"])
def linked(request, tmp_path):
    """A data directory, and the real place of its database, which is yet to be made."""
    data, stick = tmp_path / "data", tmp_path / "stick"
    stick.mkdir()
    if request.param == "directory":
        data.symlink_to("stick")
        return data, stick / "yotbox.db"
    data.mkdir()
    (data / "yotbox.db").symlink_to("../stick/games.db")
    return data, stick / "games.db"


def test_a_kill_loses_no_throw(linked, tmp_path, tmp_path_factory):
    data, real = linked
    third = at(thrown().throw(Cup(1)).throw(Cup(2)))
    keep(data, at(thrown()))
    with closing(Store.open(data)) as store:
        store.save(third)
        killed = shutil.copytree(tmp_path, tmp_path_factory.mktemp("killed") / "all", symlinks=True)
    assert reopened(killed / "data").snapshot == third
    assert (data / "yotbox.db").samefile(real)


def test_a_rescue_keeps_the_link(linked):
    data, real = linked
    keep(data, at(finished()), at(thrown()))
    back_up(data)
    spoiled = bytes(100) + real.read_bytes()[100:]
    real.write_bytes(spoiled)
    assert read_history(data) == ([Outcome.of(finished())], True)
    assert reopened(data).snapshot == at(thrown())
    assert files_in(real.parent / "damaged-1") == {real.name: spoiled}
    assert (data / "yotbox.db").samefile(real)
    assert read_history(data) == ([Outcome.of(finished())], False)


def test_saving_waits_for_a_missing_target(linked):
    data, real = linked
    real.parent.rmdir()
    with closing(Store.open(data)) as store:
        assert told(store) == TEXTS[SaveCode.CANNOT_SAVE]
        with pytest.raises(SaveError):
            store.save(at(thrown()))
        real.parent.mkdir()
        store.save(at(thrown()))
    assert (data / "yotbox.db").samefile(real)
    assert reopened(data).snapshot == at(thrown())


def test_two_ways_to_one_database_share_a_lock(linked, tmp_path):
    data, real = linked
    (tmp_path / "yotbox.db").symlink_to(real)
    with closing(Store.open(data)), pytest.raises(InUseError):
        Store.open(tmp_path)


def test_a_link_to_something_that_is_no_file_is_left_alone(linked):
    data, real = linked
    real.mkdir()
    assert told(reopened(data)) == TEXTS[SaveCode.CANNOT_OPEN]
    assert list(real.parent.iterdir()) == [real]
