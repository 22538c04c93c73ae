"""Running `yotbox` as a process of its own, with the test in systemd's place."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager

YOTBOX = [sys.executable, "-m", "firmware"]
TIMEOUT = 60


def without_display(**more):
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    return {name: value for name, value in os.environ.items() if name not in displays} | more


@contextmanager
def running(*args, **options):
    with subprocess.Popen([*YOTBOX, *args], **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def as_a_service(directory, *args, **options):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        (directory / "notify").unlink(missing_ok=True)
        systemd.bind(str(directory / "notify"))
        systemd.settimeout(TIMEOUT)
        env = without_display(
            NOTIFY_SOCKET=str(directory / "notify"), STATE_DIRECTORY=str(directory)
        )
        with running("--backend", "mock", *args, env=env, **options) as process:
            heard = []
            while "READY=1" not in heard:
                heard.append(systemd.recv(1000).decode())
            yield process, heard
