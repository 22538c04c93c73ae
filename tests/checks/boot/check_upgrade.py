"""Upgrades that work and that do not, tuning, a battery, another board, and the uninstall."""

import re

import pytest

from tests.checks.boot.machine import REBOOT, wait_for
from tests.checks.boot.pi import (
    CONFIG,
    CONFIG_TXT,
    DROP_INS,
    POWER_OFF,
    PYTHON,
    SAVES,
    SOURCE,
    STOCK_CONFIG_TXT,
)

INSTALLED = ("boot", "etc", "opt", "usr/local")
STAGING = "/opt/yotbox/staging"
MODULES = "/etc/modules-load.d/yotbox.conf"
WAITS = "/usr/local/lib/systemd/system/yotbox.service.d/devices.conf"
LOCK = f"{SOURCE}/systemd/requirements.lock"
PROGRAM = f"{SOURCE}/firmware/__init__.py"
RUINS_THE_SAVES_AND_DIES = f"""
import os, pathlib
if "NOTIFY_SOCKET" in os.environ:
    for file in pathlib.Path("{SAVES}").iterdir():
        if file.is_file():
            file.write_text("a newer format")
    raise SystemExit(1)
"""
HANGS_AT_THE_TABLES = f"""
import pathlib, signal, sys
if "solve" in sys.argv:
    pathlib.Path("{STAGING}/solving").touch()
    signal.pause()
"""


@pytest.fixture
def append_to(pi):
    """Add text to a file of the source, until the test ends."""
    originals = {}

    def append_to(path, text):
        pi.write(path, originals.setdefault(path, pi.path(path).read_text()) + text)

    yield append_to
    for path, text in originals.items():
        pi.write(path, text)


def test_running_it_again_leaves_the_game_alone(pi, position):
    pid = pi.show("MainPID")
    assert pi.install() == "Nothing to change.\n"
    assert (pi.playing(), pi.show("MainPID")) == (position, pid)


@pytest.mark.parametrize(
    ("path", "fault", "step"),
    [
        (LOCK, f"six==1.16.0 --hash=sha256:{'0' * 64}\n", "build /opt"),
        (f"{SOURCE}/firmware/cli/script.py", "raise ImportError", "play a turn"),
        (PROGRAM, RUINS_THE_SAVES_AND_DIES, "start the game"),
        (f"{SOURCE}/systemd/yotbox.service", "[Service]\nExecStartPre=false\n", "start the game"),
    ],
    ids=["a wrong hash", "no import", "no first frame", "a bad unit"],
)
def test_a_failed_upgrade_leaves_the_old_install_playing(
    pi, position, append_to, path, fault, step
):
    before = pi.files(*INSTALLED, times=False)
    append_to(path, fault)
    last_line = pi.fail_to_install("--tune").stderr.splitlines()[-1]
    assert last_line.startswith(f"install: could not {step}")
    assert last_line.endswith("the earlier state is back")
    assert pi.files(*INSTALLED, times=False) == before
    assert pi.playing() == position


def test_a_dropped_connection_leaves_the_old_install_playing(pi, position, append_to):
    before, pid = pi.files(*INSTALLED, times=False), pi.show("MainPID")
    append_to(PROGRAM, HANGS_AT_THE_TABLES)
    script = f"echo $$ >/srv/group; exec {SOURCE}/systemd/install"
    with pi.start("setsid", "--wait", "sh", "-c", script) as installer:
        wait_for("the tables", pi.path(f"{STAGING}/solving").exists)
        assert pi.show("MainPID") == pid  # the old release plays on meanwhile
        assert "another install is running" in pi.fail_to_install().stderr
        installer.stdout.close()
        installer.stderr.close()
        pi.run("bash", "-c", "kill -HUP -- -$(</srv/group)")
    assert pi.files(*INSTALLED, times=False) == before
    assert pi.playing() == position


def test_tuning_stays_until_it_is_undone(pi, position):
    before = pi.files(*INSTALLED, times=False)
    pi.install("--tune")
    assert "disable_splash=1" in pi.path(CONFIG_TXT).read_text()
    assert pi.install() == "Nothing to change.\n"
    pi.run("systemctl", "start", "apt-daily.service")
    assert pi.show("ConditionResult", "apt-daily.service") == "no"
    pi.install("--no-tune")
    assert pi.files(*INSTALLED, times=False) == before
    assert pi.playing() == position


def test_a_battery_beside_an_spi_panel_gets_its_bus(pi):
    pi.write(CONFIG, pi.path(CONFIG).read_text().replace("# battery =", "battery ="))
    assert "/dev/i2c-1" in pi.install().splitlines()[-1]
    added = pi.path(CONFIG_TXT).read_text().removeprefix(STOCK_CONFIG_TXT).splitlines()
    assert {"dtparam=spi=on", "dtparam=i2c_arm=on"} <= set(added)
    assert pi.path(MODULES).read_text() == "i2c-dev\n"
    assert "dev-i2c\\x2d1.device dev-spidev0.0.device\n" in pi.path(WAITS).read_text()


def test_the_battery_is_released_at_every_stop_and_cut_only_at_a_power_off(pi):
    """The container has no I2C bus, so each action logs that it failed."""

    def actions_in_last_boot():
        log = pi.run("journalctl", "--boot=-1", "--output=cat")
        return re.findall(r"battery (\w+) failed: .*/dev/i2c-1", log)

    assert pi.reboot() == REBOOT
    assert actions_in_last_boot() == ["release"]
    pi.playing()
    pi.attempt("runuser", "-u", "yotbox", "--", PYTHON, "-c", POWER_OFF)
    assert pi.wait_until_off() == 0
    pi.boot()
    assert actions_in_last_boot() == ["release", "cut"]


def test_another_board_cannot_overwrite_the_configuration(pi):
    result = pi.fail_to_install("--board", "ssd1306")
    assert (result.returncode, CONFIG in result.stderr) == (2, True)


def test_the_uninstall_keeps_only_the_saves_and_the_configuration(pi, position):
    before = pi.files(*INSTALLED)
    assert "would remove /opt/yotbox" in pi.install("--uninstall", "--dry-run")
    assert (pi.files(*INSTALLED), pi.playing()) == (before, position)
    pi.run("systemctl", "stop", "yotbox.service")  # which leaves its socket listening
    pi.install("--uninstall")
    assert {path for path in pi.files(*INSTALLED) if "yotbox" in path} == {
        CONFIG[1:],
        f"{CONFIG_TXT[1:]}.before-yotbox",
        f"{DROP_INS[1:]}/devices.conf",  # the check's own
    }
    assert pi.path(CONFIG_TXT).read_text() == STOCK_CONFIG_TXT
    assert pi.show("ActiveState") == pi.show("ActiveState", "yotbox-poweroff.socket") == "inactive"
    assert pi.install("--uninstall") == "Nothing to change.\n"


def test_a_new_install_on_an_i2c_board_finds_the_old_game(pi):
    pi.path(CONFIG).unlink()
    assert "/dev/i2c-1" in pi.install("--board", "ssd1306").splitlines()[-1]
    added = pi.path(CONFIG_TXT).read_text().removeprefix(STOCK_CONFIG_TXT).splitlines()
    assert added[2:-1] == ["dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=400000"]
    assert pi.path(MODULES).read_text() == "i2c-dev\n"
    assert "After=dev-yotbox-gpio.device dev-i2c\\x2d1.device\n" in pi.path(WAITS).read_text()
    pi.reboot()
    assert pi.playing().startswith("yahtzee: Ann, turn 1, throw 2, dice ")
