"""`yotbox play`, as a process of its own."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios
from functools import partial

import pytest

from firmware.cli import main
from hal.boards import BOARDS
from hal.mock.device import MockDevice
from tests.support.process import TIMEOUT, YOTBOX, as_a_service, running, without_display

NEW = ("--new", "yahtzee", "--players", "Ann")


def test_with_no_display_or_terminal_it_plays_one_game_and_touches_nothing(tmp_path):
    env = without_display(STATE_DIRECTORY=str(tmp_path))
    done = subprocess.run(
        YOTBOX, env=env, input="", capture_output=True, text=True, timeout=TIMEOUT
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert all(text in done.stdout for text in ("no display and no terminal", "Yacht", "Total"))
    assert list(tmp_path.iterdir()) == []


def test_a_window_with_no_display_is_refused_in_one_line():
    command = [*YOTBOX, "--backend", "desktop"]
    done = subprocess.run(command, env=without_display(), capture_output=True, timeout=TIMEOUT)
    assert (done.returncode, done.stderr.count(b"\n"), b"no display" in done.stderr) == (2, 1, True)


def test_the_service_resumes_refuses_a_second_copy_and_stops_cleanly(tmp_path, capsys):
    script = ["script", "--data-dir", str(tmp_path)]
    main([*script, *NEW, "--dice", "35336", "roll", "2"])
    with as_a_service(tmp_path) as (process, heard):
        assert "STATUS=yahtzee: Ann, turn 1, throw 1, dice 35336, held 2" in heard
        assert main(script) == 2
        assert str(tmp_path) in capsys.readouterr().err
        process.send_signal(signal.SIGTERM)
        assert process.wait(TIMEOUT) == 0


def test_sigterm_turns_the_panel_off(tmp_path, monkeypatch):
    devices, handlers = [], {}

    class Watched(MockDevice):
        def wait(self, deadline):
            if not devices:
                assert self.picture().getbbox()
                devices.append(self)
                handlers[signal.SIGTERM]()
            return super().wait(deadline)

    monkeypatch.setattr("firmware.cli.play.MockDevice", Watched)
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    assert main(["--backend", "mock", "--data-dir", str(tmp_path)]) == 0
    assert not devices[0].controller.awake


@pytest.mark.parametrize(
    ("backend", "config", "flags", "board"),
    [
        ("desktop", "", [], "yotbox-large"),
        ("desktop", "[buttons]\nlong_press_ms = 900", [], "yotbox-large"),
        ("desktop", "", ["--board", "yotbox"], "yotbox"),
        ("desktop", 'board = "yotbox"', [], "yotbox"),
        ("mock", "", [], "yotbox"),
    ],
)
def test_a_window_is_the_large_box_unless_a_board_is_named(
    tmp_path, monkeypatch, backend, config, flags, board
):
    played = []

    def play_on(device, deps, *_):
        played.append(device.board)
        assert deps.config.board == device.board
        deps.store.close()

    monkeypatch.setattr("firmware.cli.play.has_desktop", lambda **_: True)
    monkeypatch.setattr("firmware.cli.play.run_console", play_on)
    monkeypatch.setattr("firmware.app.emulators.in_window", lambda device: partial(play_on, device))
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    (tmp_path / "yotbox.toml").write_text(config)
    places = ["--config", str(tmp_path / "yotbox.toml"), "--data-dir", str(tmp_path)]
    assert main(["--backend", backend, *places, *flags]) == 0
    assert (played[0].name, played[0].panel) == (board, BOARDS[board].panel)
    assert played[0].long_press == (0.9 if "900" in config else 0.6)


LOG_IMPORTS = """
import _thread, sys
main = _thread.get_ident()
def log(event, args):
    if event == "import" and _thread.get_ident() == main:
        print(args[0], file=sys.stderr, flush=True)
sys.addaudithook(log)
"""


@pytest.mark.parametrize("resuming", [False, True])
def test_the_first_frame_waits_for_no_heavy_library(tmp_path, monkeypatch, resuming):
    if resuming:
        main(["script", "--data-dir", str(tmp_path), *NEW, "roll"])
    (tmp_path / "sitecustomize.py").write_text(LOG_IMPORTS)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with (tmp_path / "imports").open("w") as log, as_a_service(tmp_path, stderr=log):
        imported = (tmp_path / "imports").read_text().splitlines()
    assert {"numpy", "pygame", "blessed", "rich"}.isdisjoint(imported)
    assert "firmware.ui.views" in imported


def test_a_turn_in_a_terminal(tmp_path):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    main(["script", "--data-dir", str(tmp_path), *NEW, "--dice", "22333", "roll"])

    def read_until(text):
        shown = b""
        while text.encode() not in shown:
            assert select.select([ours], [], [], TIMEOUT)[0], shown
            shown += os.read(ours, 65536)

    env = without_display(TERM="xterm-256color", SDL_VIDEODRIVER="dummy")
    with running("--data-dir", tmp_path, env=env, stdin=theirs, stdout=theirs) as process:
        for keys, text in [("", "Throw 5 dice"), ("1", "HELD"), ("i", "Score 25"), ("y", "scored")]:
            os.write(ours, keys.encode())
            read_until(text)
        process.send_signal(signal.SIGINT)
        read_until("\x1b[?1049l")  # it gives the shell's screen back
        assert process.wait(TIMEOUT) == 0
    os.close(ours)
    os.close(theirs)
