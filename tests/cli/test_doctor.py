import json

import pytest

from firmware.cli import main
from hal.boards import BOARDS
from hal.config.load import load_config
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
    assert [check["status"] for check in report["checks"]] == ["ok", "skipped"]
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


def test_a_file_that_notepad_gave_its_own_ending_is_noticed(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("firmware.cli.doctor.BOOT_FILE", tmp_path / "yotbox.toml")
    (tmp_path / "yotbox.toml.txt").touch()
    assert main(["doctor"]) == 0
    assert "take .txt off its name" in capsys.readouterr().out
