"""systemd's notification protocol, sd_notify(3). Without systemd, every call does nothing."""

import os
import socket
from collections.abc import Mapping
from contextlib import suppress
from typing import Self

FEEDS_PER_TIMEOUT = 3  # so that one slow frame or save is not taken for a hang


class Service:
    def __init__(self, address: str | None = None, watchdog_interval: float | None = None) -> None:
        self.watchdog_interval = watchdog_interval  # seconds between feeds
        self._address = address
        self._status: str | None = None

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        address = environment.get("NOTIFY_SOCKET", "")
        if address.startswith("@"):  # a name in the abstract namespace
            address = "\0" + address[1:]
        elif not address.startswith("/"):
            return cls()
        return cls(address, _watchdog_interval(environment))

    @property
    def managed(self) -> bool:
        """Whether systemd started this process, and so would start it again if it quit."""
        return self._address is not None

    def ready(self) -> None:
        self._send("READY=1")

    def status(self, text: str) -> None:
        """Set the line that `systemctl status` shows. Repeating it costs nothing."""
        if text != self._status:
            self._status = text
            # A line break would begin another message, and a player's name may hold anything.
            self._send("STATUS=" + "".join(c if c.isprintable() else " " for c in text))

    def feed(self) -> None:
        """Call this from the loop itself: a thread of its own would hide a hang."""
        if self.watchdog_interval is not None:
            self._send("WATCHDOG=1")

    def keep_starting(self, seconds: float) -> None:
        """Ask for this much more time to become ready."""
        self._send(f"EXTEND_TIMEOUT_USEC={round(seconds * 1e6)}")

    def stopping(self) -> None:
        self._send("STOPPING=1")

    def _send(self, message: str) -> None:
        if self._address is None:
            return
        # A lost message must not end the game. If all are lost, the watchdog restarts it.
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as connection:
            connection.sendto(message.encode(), self._address)


def _watchdog_interval(environment: Mapping[str, str]) -> float | None:
    microseconds = environment.get("WATCHDOG_USEC", "")
    process = str(os.getpid())
    if not microseconds.isdecimal() or environment.get("WATCHDOG_PID", process) != process:
        return None
    return int(microseconds) / 1e6 / FEEDS_PER_TIMEOUT or None
