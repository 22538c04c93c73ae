"""Software PWM for one GPIO line, handed to a process that runs pulse_loop.py.

A thread would wait for the GIL while a frame is painted. Hardware PWM reaches only four pins,
and the piezo's and the backlight's share a channel.
"""

import logging
import marshal
import socket
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from hal.pwm import Step

SCRIPT = Path(__file__).with_name("pulse_loop.py")

log = logging.getLogger(__name__)


class Pulser:
    def __init__(self, line_fd: int) -> None:
        self._line_fd = line_fd
        self._running: tuple[subprocess.Popen[bytes], socket.socket] | None = None

    def play(self, steps: Sequence[Step]) -> None:
        """Never waits or raises. A process that has died or hung is replaced."""
        message = marshal.dumps([tuple(step) for step in steps])
        for _attempt in range(2):
            try:
                self._running = self._running or self._start()
                self._running[1].send(message)
            except OSError as error:
                reason = str(error)
                self.close()
            else:
                return
        log.warning("cannot pulse the piezo or the backlight (%s)", reason)

    def close(self) -> None:
        if self._running:
            process, channel = self._running
            self._running = None
            channel.close()
            process.kill()
            process.wait()

    def _start(self) -> tuple[subprocess.Popen[bytes], socket.socket]:
        ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            process = subprocess.Popen(
                [sys.executable, "-I", "-S", SCRIPT, str(self._line_fd)],
                stdin=theirs.fileno(),
                pass_fds=[self._line_fd],
                start_new_session=True,  # out of reach of Ctrl-C
            )
        ours.setblocking(False)
        return process, ours
