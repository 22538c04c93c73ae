import os
import subprocess
import sys

import pytest

from hal import files
from hal.files import atomic_write

WRITER = """
import pathlib, sys
from hal.files import atomic_write
with atomic_write(pathlib.Path(sys.argv[1])) as temp_path:
    temp_path.write_text("theirs")
    print(flush=True)
    input()
"""


def write(path, text):
    with atomic_write(path) as temp_path:
        temp_path.write_text(text)


def writer(path):
    """Another process, stopped halfway through a write."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = subprocess.Popen([sys.executable, "-c", WRITER, path], **pipes)
    process.stdout.readline()
    return process


def test_the_old_content_stays_until_the_new_is_whole(tmp_path):
    path = tmp_path / "file"
    write(path, "old")
    with atomic_write(path) as temp_path:
        temp_path.write_text("new")
        assert path.read_text() == "old"
    assert (path.read_text(), list(tmp_path.iterdir())) == ("new", [path])


def test_a_failed_write_leaves_the_old_file_and_no_temporary_file(tmp_path):
    path = tmp_path / "file"
    write(path, "old")
    with pytest.raises(UnicodeError):
        write(path, "\ud800")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_new_directories_and_the_content_are_synced_before_the_name(tmp_path, monkeypatch):
    path, synced = tmp_path / "a" / "b" / "file", []
    monkeypatch.setattr(files, "sync_directory", synced.append)
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(path.exists()))
    write(path, "new")
    assert synced == [tmp_path, tmp_path / "a", False, path.parent]


def test_the_temporary_file_of_a_killed_process_is_removed(tmp_path):
    path, other = tmp_path / "file", tmp_path / "file.backup.part"
    other.touch()
    with writer(path) as process:
        process.kill()
    assert len(list(tmp_path.iterdir())) == 2
    write(path, "ours")
    assert set(tmp_path.iterdir()) == {path, other}


def test_the_temporary_file_of_a_running_process_is_left(tmp_path):
    path = tmp_path / "file"
    with writer(path) as process:
        write(path, "ours")
        process.communicate(b"\n")
    assert (process.returncode, path.read_text()) == (0, "theirs")
