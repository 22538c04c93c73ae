"""The installer reads the configuration before any library is installed."""

import subprocess
import sys
from pathlib import Path

import pytest

from firmware.tomlfile.decoding import decode
from systemd.installer import devices

ROOT = Path(__file__).parents[2]
TEXT = "# Zoë\r\nboard = \u201cst7789\u201d\r\nbattery = 'pisugar3'\r\n"


def run_without_libraries(path):
    command = [sys.executable, "-S", devices.__file__, path, ""]
    return subprocess.run(command, env={"PYTHONPATH": ROOT}, capture_output=True, text=True)


def test_it_needs_only_the_standard_library(tmp_path):
    path = tmp_path / "yotbox.toml"
    path.write_text(TEXT, encoding="utf-16")
    assert run_without_libraries(path).stdout == "/dev/i2c-1 /dev/spidev0.0\n"
    path.write_text("board = sh1106")
    refusal = run_without_libraries(path)
    advice = 'line 1 (board = sh1106): write board = "sh1106" instead'
    assert (refusal.returncode, refusal.stderr) == (2, f"install: {path}: {advice}\n")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_it_reads_a_file_as_the_game_does(encoding):
    data = TEXT.encode(encoding)
    assert devices.decode(data) == decode(data).text == TEXT


def test_only_a_board_with_dc_on_miso_gets_an_overlay(tmp_path):
    def overlays(name):
        return devices.overlays(devices.chosen_board(tmp_path / "none.toml", name))

    assert (overlays("pirate-audio"), overlays("st7735")) == (["dtoverlay=spi0-2cs,no_miso"], [])
