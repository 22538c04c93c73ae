"""The terminal emulator under a real shell's job control."""

import fcntl
import os
import pty
import select
import shlex
import signal
import struct
import subprocess
import termios
from contextlib import suppress

import pytest

from firmware.cli import main
from tests.support.process import TIMEOUT, YOTBOX, running, without_display

PROMPT, GAME = "shell>", "Throw 5 dice"
SHOW_CURSOR, LEAVE_FULL_SCREEN = "\x1b[?25h", "\x1b[?1049l"
ENVIRONMENT = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "PS1": PROMPT, "HISTFILE": ""}


class Tty:
    def __init__(self):
        self.ours, self.theirs = pty.openpty()
        fcntl.ioctl(self.theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self._unread = b""

    def type(self, keys, until):
        """Type, and return what is shown up to the text `until`."""
        os.write(self.ours, keys)
        while until.encode() not in self._unread:
            assert select.select([self.ours], [], [], TIMEOUT)[0], self._unread
            self._unread += os.read(self.ours, 65536)
        shown, _, self._unread = self._unread.partition(until.encode())
        return shown.decode(errors="replace")


@pytest.fixture
def tty(tmp_path):
    main(["script", "--data-dir", str(tmp_path), "--new", "yahtzee", "--players", "Ann", "roll"])
    tty = Tty()
    yield tty
    for descriptor in (tty.ours, tty.theirs):
        with suppress(OSError):
            os.close(descriptor)


def test_the_game_survives_job_control_and_bytes_that_are_not_utf_8(tty, tmp_path):
    shell = ["setsid", "--ctty", "bash", "--norc", "-i"]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), tty.theirs)
    play = shlex.join([*YOTBOX, "--backend", "terminal", "--data-dir", str(tmp_path)])
    with subprocess.Popen(shell, env=without_display(**ENVIRONMENT), **streams) as bash:
        try:
            tty.type(f"{play}\n".encode(), GAME)
            game = os.tcgetpgrp(tty.ours)
            shown = tty.type(b"\x1a", "Stopped")
            assert SHOW_CURSOR in shown
            assert LEAVE_FULL_SCREEN in shown
            tty.type(b"bg; sleep 0.3; jobs\n", "Running")
            tty.type(b"fg\n", GAME)
            tty.type(b"\xe9\xff1", "Throw 4 dice")
            os.kill(game, signal.SIGSTOP)
            tty.type(b"", "Stopped")
            tty.type(b"bg; sleep 0.3; fg\n", "Throw 4 dice")
            tty.type(b"2", "Throw 3 dice")
            tty.type(b"\x03", LEAVE_FULL_SCREEN)
            tty.type(b"echo status $?\n", "status 0")
        finally:
            bash.kill()  # it can miss a SIGHUP that arrives as it prints its prompt


@pytest.mark.parametrize("ending", ["hang-up", "end of input"])
def test_losing_the_terminal_is_an_orderly_stop(ending, tty, tmp_path):
    streams = {"stdin": tty.theirs, "stdout": tty.theirs, "stderr": subprocess.PIPE}
    with running("--data-dir", tmp_path, env=without_display(**ENVIRONMENT), **streams) as game:
        tty.type(b"", GAME)
        if ending == "hang-up":
            game.send_signal(signal.SIGHUP)
        else:
            os.close(tty.ours)
            tty.ours = -1
        assert (game.wait(TIMEOUT), game.stderr.read()) == (0, b"")
