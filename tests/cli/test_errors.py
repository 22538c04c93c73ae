"""No command ends in a traceback."""

import subprocess
import sys

import pytest

from firmware.cli import COMMANDS, main
from tests.support.process import TIMEOUT, YOTBOX
from tests.support.tables import directory

LINES = [
    "--version",
    "--help",
    *(f"{command} --help" for command in COMMANDS),
    "score yahtzee 12345",
    "advise superyot 12345",
    "solve superyot",
    "simulate superyot --games 2",
    "script",
    "history --csv",
    "doctor",
]


@pytest.mark.parametrize("line", LINES)
def test_output_to_a_full_disk_is_one_line(line, capsys, monkeypatch):
    monkeypatch.setattr("firmware.cli.options.tables_dir", lambda _: directory())
    with open("/dev/full", "w") as full, monkeypatch.context() as patch:  # noqa: PTH123
        patch.setattr(sys, "stdout", full)
        assert main(line.split()) == 1
    assert capsys.readouterr().err == "yotbox: cannot write the output: No space left on device\n"


@pytest.mark.parametrize(
    ("line", "status", "lines"),
    [
        ("--version >/dev/full", 1, 1),
        ("--version >/dev/full 2>/dev/full", 1, 0),
        ("--version >&-", 0, 0),
        ("dance 2>&-", 2, 0),
        ("dance 2>/dev/full", 2, 0),
    ],
)
def test_the_process_exits_quietly_with_unusable_streams(line, status, lines):
    command = ["sh", "-c", f'unset PYTHONUNBUFFERED; "$@" {line}', "sh", *YOTBOX]
    done = subprocess.run(command, capture_output=True, timeout=TIMEOUT)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (status, b"", lines)


def fail_with(error, monkeypatch):
    def read_dice(_text):
        raise error

    monkeypatch.setattr("firmware.cli.score.read_dice", read_dice)
    return main(["score", "yahtzee", "12345"])


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (MemoryError(), "out of memory"),
        (PermissionError(13, "Permission denied", "a.db"), "a.db: Permission denied"),
        (ValueError("a\nb"), "unexpected ValueError: a b (set YOTBOX_TRACEBACK=1 to see where)"),
    ],
)
def test_an_unforeseen_error_is_one_line(error, message, monkeypatch, capsys):
    monkeypatch.delenv("YOTBOX_TRACEBACK", raising=False)
    assert fail_with(error, monkeypatch) == 1
    assert capsys.readouterr().err == f"yotbox: {message}\n"


@pytest.mark.parametrize("variable", ["YOTBOX_TRACEBACK", "NOTIFY_SOCKET"])
def test_developers_and_the_journal_get_the_traceback(variable, monkeypatch, capsys):
    monkeypatch.setenv(variable, "1")
    assert fail_with(ValueError(), monkeypatch) == 1
    assert "in read_dice" in capsys.readouterr().err


def test_with_no_home_directory_it_asks_for_a_data_directory(monkeypatch, capsys, tmp_path):
    def no_home(*_, **__):
        raise RuntimeError

    monkeypatch.delenv("STATE_DIRECTORY")
    for name in ("user_data_path", "user_config_path"):
        monkeypatch.setattr(f"platformdirs.{name}", no_home)
    assert main(["history"]) == 2
    assert "give --data-dir" in capsys.readouterr().err
    assert main(["doctor", "--data-dir", str(tmp_path)]) == 0
