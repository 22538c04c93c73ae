import json
import os
import shutil

import pytest

from firmware.cli import main
from hal.boards import BOARDS
from hal.config.load import load_config
from hal.linux import disk
from hal.linux.checks import Check


@pytest.fixture(autouse=True)
def _no_file_and_no_pi(monkeypatch):
    monkeypatch.setattr("firmware.cli.doctor.find_config", lambda: None)
    monkeypatch.setattr("hal.linux.pi.is_pi", lambda _root: False)


def test_it_lists_each_wire_by_header_pin(capsys):
    assert main(["doctor"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert {"18 24 panel DC", "22 25 panel RST", "36 16 buttons roll", "20 panel GND"} <= set(lines)
    assert any("not a Raspberry Pi" in line for line in lines)


@pytest.mark.parametrize("name", BOARDS)
def test_the_json_gives_the_configuration_in_the_files_own_words(name, capsys, tmp_path):
    assert main(["doctor", "--board", name, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert [check["status"] for check in report["checks"]] == ["ok", "skipped", "ok", "ok"]
    config, path = report["config"], tmp_path / "yotbox.toml"
    lines = [f'board = "{config["board"]}"']
    for table in ("panel", "pins", "buttons", "timers"):
        lines += [f"{table}.{key} = {json.dumps(value)}" for key, value in config[table].items()]
    path.write_text("\n".join(lines))
    assert load_config(path, None) == load_config(None, name)


def test_a_failed_check_is_status_1(monkeypatch, capsys):
    failure = Check("bus", "failed", "turn it on")
    monkeypatch.setattr("firmware.cli.doctor.check_system", lambda _board: [failure])
    assert main(["doctor"]) == 1
    assert "failed   bus: turn it on" in capsys.readouterr().out


def test_a_bad_file_is_one_line_and_status_2(tmp_path, capsys):
    path = tmp_path / "yotbox.toml"
    path.write_text("[pins]\nroll = 10")
    assert main(["doctor", "--config", str(path)]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert f"{path}: pins.roll and the SPI bus (MOSI)" in error


@pytest.mark.parametrize("place", ["boot", "own"])
@pytest.mark.parametrize("suffix", [".toml.txt", ".txt", ".toml.toml", ".toml.rtf", ".TOML.docx"])
def test_a_misnamed_file_is_named_wherever_it_is(place, suffix, tmp_path, monkeypatch, capsys):
    places = [tmp_path / "boot/yotbox.toml", tmp_path / "own/yotbox.toml"]
    monkeypatch.setattr("firmware.cli.doctor.search_path", lambda: places)
    (tmp_path / place).mkdir()
    (misnamed := tmp_path / place / f"yotbox{suffix}").touch()
    assert main(["doctor"]) == 0
    assert f"warning  configuration: {misnamed} is not read" in capsys.readouterr().out
    assert main(["doctor", "--config", str(tmp_path / place / "yotbox.toml")]) == 2
    assert f"{misnamed} is not read" in capsys.readouterr().err


@pytest.fixture
def data_checks(capsys):
    def run(*args):
        status = main(["doctor", "--json", *map(str, args)])
        games, tables = json.loads(capsys.readouterr().out)["checks"][-2:]
        assert status == ("failed" in (games["status"], tables["status"]))
        return games["status"], tables["status"], tables["detail"]

    return run


def test_checking_the_data_directory_leaves_nothing_behind(data_checks, tmp_path):
    assert data_checks("--data-dir", tmp_path / "new/data")[:2] == ("ok", "ok")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("make", [lambda path: path.touch(), lambda path: path.symlink_to("gone")])
def test_tables_that_are_no_directory(make, data_checks, tmp_path):
    make(tmp_path / "tables")
    games, tables, detail = data_checks("--data-dir", tmp_path)
    assert (games, tables, "is not a directory" in detail) == ("ok", "failed", True)


def test_a_read_only_disk(data_checks, monkeypatch):
    def refuse(**_):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr(disk, "TemporaryFile", refuse)
    games, tables, detail = data_checks()
    assert (games, tables, "Read-only" in detail) == ("failed", "failed", True)


def test_only_the_tables_still_to_build_need_room(data_checks, tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=2 * disk.MB)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert data_checks("--data-dir", tmp_path)[:2] == ("ok", "failed")
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/a.table").write_bytes(bytes(9 * disk.MB))
    assert data_checks("--data-dir", tmp_path)[:2] == ("ok", "ok")


def test_an_ordinary_user_gets_no_false_alarm_on_an_installed_device(
    data_checks, tmp_path, monkeypatch
):
    monkeypatch.delenv("STATE_DIRECTORY")
    monkeypatch.setattr(disk, "SERVICE_DIRECTORY", tmp_path)
    assert data_checks() == ("ok", "ok", f"can be written in {tmp_path / 'tables'}")
    monkeypatch.setattr(os, "geteuid", lambda: tmp_path.stat().st_uid + 1)
    games, tables, detail = data_checks()
    assert (games, tables, "sudo yotbox doctor" in detail) == ("skipped", "skipped", True)
