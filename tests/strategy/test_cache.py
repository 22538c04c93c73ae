"""The tables on disk: damage, eviction, and disks that are full or fail."""

import errno
import os
import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest

from firmware.engine import rules_for
from firmware.engine.rules.table_size import MAX_TABLE_BYTES
from firmware.strategy.advisor import Advisor
from firmware.strategy.tables import cache
from tests.support import tables
from tests.support.small_games import SMALL, builds, files, house

GENERALA = rules_for("generala")
MB = 1_000_000


class Disk:
    """A data directory on a disk of its own, whose free space follows the files in it."""

    def __init__(self, root):
        self.root, self.tables, self.size = root, root / "tables", 1000 * MB
        self.tables.mkdir()

    @property
    def free(self):
        return self.size - sum(p.stat().st_size for p in self.root.rglob("*") if p.is_file())

    def leave_free(self, free):
        self.size += free - self.free

    def put(self, name, size, age=0):
        path = self.root / name
        with path.open("wb") as file:
            file.truncate(size)
        os.utime(path, (MB - age, MB - age))

    def builds(self, rules=SMALL, **how):
        return builds(Advisor(self.tables), rules, **how)[0]

    def size_of(self, rules):
        return cache.path_for(self.tables, rules).stat().st_size


@pytest.fixture
def disk(tmp_path, monkeypatch):
    made = Disk(tmp_path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=made.free))
    return made


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[:-1],
        lambda content: content + b"\0",
        lambda content: bytes(len(content)),
        lambda content: content[:500] + bytes([content[500] ^ 1]) + content[501:],
    ],
    ids=["empty", "cut off", "longer", "zeroed", "one bit"],
)
def test_a_damaged_table_is_rebuilt(tmp_path, damage):
    builds(Advisor(tmp_path))
    (path,) = tmp_path.iterdir()
    content = path.read_bytes()
    path.write_bytes(damage(content))
    assert builds(Advisor(tmp_path)) == (True, True)
    assert path.read_bytes() == content


def test_another_games_table_is_not_taken_for_this_ones(tmp_path):
    other = house("other", 50)
    builds(Advisor(tmp_path), other)
    cache.path_for(tmp_path, other).rename(cache.path_for(tmp_path, SMALL))
    assert builds(Advisor(tmp_path)) == (True, True)


def test_editing_a_copy_of_a_built_in_game_keeps_that_games_table(tmp_path):
    copied = replace(rules_for("generala"), id="mine")
    for rules in (copied, replace(copied, throws=4)):
        builds(Advisor(tmp_path), rules)
    assert builds(Advisor(tmp_path), rules_for("generala")) == (False, False)


def test_other_formats_are_deleted_and_other_files_are_not(tmp_path):
    for name in ("yahtzee.0123456789ab.table", "superyot.0123456789ab.table.7.part", "notes"):
        (tmp_path / name).touch()
    builds(Advisor(tmp_path))
    assert files(tmp_path) == ["notes", "small"]


@pytest.mark.parametrize("clock_went_back", [0, 10**8])
def test_the_least_recently_used_house_game_is_evicted(disk, monkeypatch, clock_went_back):
    a, b, c, d = (house(name, 30 + number) for number, name in enumerate("abcd"))
    for rules in (GENERALA, a, b):
        disk.builds(rules)
    for path in disk.tables.iterdir():
        os.utime(path, (0, path.stat().st_mtime + clock_went_back))
    monkeypatch.setattr(cache, "DISK_BYTES", disk.size_of(GENERALA) + 2.5 * disk.size_of(a))
    assert (disk.builds(a), disk.builds(c)) == (False, True)
    assert files(disk.tables) == ["a", "c", "generala"]
    disk.builds(d)
    assert files(disk.tables) == ["c", "d", "generala"]


def test_the_limit_holds_every_built_in_game_and_two_of_the_largest():
    built_in = sum(path.stat().st_size for path in tables.directory().iterdir())
    assert built_in + 2 * MAX_TABLE_BYTES <= cache.DISK_BYTES


def test_a_card_that_large_house_games_have_filled_gets_its_room_back(disk):
    disk.builds(GENERALA)
    disk.put(f"tables/kismet.{rules_for('kismet').scoring_key}.v4.table", 25 * MB, age=9)
    for age, name in enumerate("abcd"):
        disk.put(f"tables/{name}.{name * 12}.v4.table", 36 * MB, age)
    disk.leave_free(4 * MB)
    assert not disk.builds(GENERALA)
    assert (files(disk.tables), disk.free) == (["a", "b", "generala", "kismet"], 76 * MB)


def test_tables_make_way_as_the_saves_grow_and_built_in_games_go_last(disk):
    for rules in (GENERALA, SMALL):
        disk.builds(rules)
    disk.put("yotbox.db", 20 * MB)
    for short_by, left in ((0, ["generala", "small"]), (1, ["generala"]), (1, [])):
        disk.leave_free(cache.SPARE_BYTES + 40 * MB - short_by)
        assert not disk.builds(GENERALA)
        assert files(disk.tables) == left


def test_a_table_that_cannot_fit_evicts_nothing_and_is_played_from_memory(disk, caplog):
    disk.builds(GENERALA)
    disk.put("tables/tiny.0123456789ab.v4.table", 10)
    disk.leave_free(cache.SPARE_BYTES)
    assert disk.builds()
    assert files(disk.tables) == ["generala", "tiny"]
    assert "the disk is nearly full, and the saved games come first" in caplog.text


def test_adding_the_coachs_table_evicts_no_other_game(disk):
    for rules in (house("other", 36), SMALL):
        disk.builds(rules)
    disk.leave_free(cache.SPARE_BYTES + disk.size_of(SMALL) // 2)
    assert (disk.builds(coach=True), disk.builds(coach=True)) == (True, False)
    assert files(disk.tables) == ["other", "small"]


def test_a_directory_that_cannot_be_made_is_logged_once_and_costs_only_the_cache(tmp_path, caplog):
    (tmp_path / "file").touch()
    advisor = Advisor(tmp_path / "file" / "tables")
    assert builds(advisor) == (True, False)
    assert builds(advisor) == (False, False)
    (record,) = caplog.records
    assert record.levelname == "WARNING"
    assert record.message.endswith(f"small in {tmp_path / 'file' / 'tables'}: File exists")


def test_a_full_disk_leaves_the_old_table_whole(tmp_path, monkeypatch, caplog):
    def fsync(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    advisor = Advisor(tmp_path)
    builds(advisor)
    monkeypatch.setattr(os, "fsync", fsync)
    builds(advisor, force=True)
    assert "No space left on device" in caplog.text
    assert list(tmp_path.iterdir()) == [cache.path_for(tmp_path, SMALL)]
    assert builds(Advisor(tmp_path)) == (False, False)


def test_two_writers_at_once_leave_one_good_table(tmp_path, monkeypatch, caplog):
    def fsync(_file):
        monkeypatch.undo()
        monkeypatch.setattr(os, "getpid", lambda: 0)
        builds(Advisor(tmp_path))

    monkeypatch.setattr(os, "fsync", fsync)
    advisor = Advisor(tmp_path)
    builds(advisor)
    assert not caplog.records
    assert list(tmp_path.iterdir()) == [cache.path_for(tmp_path, SMALL)]
    assert builds(Advisor(tmp_path)) == (False, False)
