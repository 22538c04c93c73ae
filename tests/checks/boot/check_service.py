"""The installed service resumes the same position after every kind of stop."""

import time

from tests.checks.boot.machine import REBOOT, wait_for
from tests.checks.boot.pi import POWER_OFF, PYTHON

SANDBOX = """
import errno, os, pathlib, socket

def refused(action, *arguments):
    try:
        action(*arguments)
    except OSError as error:
        return errno.errorcode[error.errno]

assert os.getuid() != 0
assert "CapBnd:\\t0000000000000000" in pathlib.Path("/proc/self/status").read_text()
assert refused(socket.socket, socket.AF_INET) == "EAFNOSUPPORT"
assert refused(pathlib.Path("/var/tmp/probe").touch) == "EROFS"
assert refused(pathlib.Path("probe").touch) is None
"""


def test_power_on_leads_to_the_game_with_no_login_and_no_network(pi):
    pi.use_mock()
    assert pi.reboot() == REBOOT
    pi.playing()
    assert pi.show("NRestarts") == "0"
    assert pi.run("loginctl", "list-sessions", "--no-legend") == ""
    assert pi.run("ls", "/sys/class/net").split() == ["lo"]


def test_it_stops_cleanly(pi):
    pi.run("systemctl", "stop", "yotbox.service")
    # It exited, with status 0. systemd would count dying of SIGTERM as a success too.
    assert (pi.show("ExecMainCode"), pi.show("ExecMainStatus")) == ("1", "0")
    assert "Traceback" not in pi.log()


def test_it_resumes_a_saved_game(pi):
    new_game = "--new", "yahtzee", "--seed", "1", "--players", "Ann"
    saved = pi.yotbox("script", *new_game, "roll", "1", "4", "roll")
    pi.run("systemctl", "start", "yotbox.service")
    dice = "".join(map(str, saved["dice"]))
    assert pi.playing() == f"yahtzee: Ann, turn 1, throw 2, dice {dice}, held 14"


def test_the_installed_wheel_has_the_translations(pi, tmp_path):
    shown = pi.run("yotbox", "script", "--data-dir", tmp_path, "--set", "language=de", "wait:1")
    assert "ROLL: Spielen" in shown


def test_it_is_back_after_a_stray_sigterm(pi, position):
    pid = pi.show("MainPID")
    pi.run("systemctl", "kill", "yotbox.service")
    assert pi.playing(other_than_pid=pid) == position


def test_it_is_back_after_sigkill_however_often(pi, position):
    for _ in range(7):  # by default systemd gives up after five
        pid = pi.show("MainPID")
        pi.run("systemctl", "kill", "--signal=KILL", "yotbox.service")
        assert pi.playing(other_than_pid=pid) == position


def test_an_idle_game_feeds_the_watchdog_and_writes_nothing(pi, position):
    pid, before = pi.show("MainPID"), pi.files("/var/lib/yotbox")
    time.sleep(int(pi.show("WatchdogUSec").removesuffix("s")) + 3)
    assert (pi.playing(), pi.show("MainPID")) == (position, pid)
    assert pi.files("/var/lib/yotbox") == before


def test_it_is_back_after_a_hang(pi, position):
    pid = pi.show("MainPID")
    pi.run("systemctl", "kill", "--signal=STOP", "yotbox.service")
    assert pi.playing(other_than_pid=pid) == position
    wait_for("the stack in the log", lambda: "most recent call first" in pi.log())
    assert "Watchdog timeout" in pi.log()


def test_the_sandbox_holds(pi, position):
    assert pi.in_sandbox(SANDBOX)
    assert not pi.in_sandbox("raise SystemExit(1)")


def test_other_users_may_not_power_off(pi, position):
    result = pi.attempt("runuser", "-u", "nobody", "--", PYTHON, "-c", POWER_OFF)
    assert "only the user 'yotbox' may" in result.stderr
