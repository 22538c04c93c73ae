"""Shutting the Pi down, with no privilege at all.

systemd listens on a socket that only the game's user may open (systemd/yotbox-poweroff.socket),
and powers off on any connection. It reads no data, so it can be made to do nothing else.
"""

import socket
from pathlib import Path

from hal.errors import HardwareError

SOCKET = Path("/run/yotbox-poweroff.socket")


def power_off(address: Path = SOCKET) -> None:
    """Ask for the shutdown and return. SIGTERM follows, as for any other stop."""
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_STREAM) as connection:
            connection.setblocking(False)
            connection.connect(str(address))
    except (FileNotFoundError, ConnectionRefusedError) as error:
        raise HardwareError("cannot power off: yotbox-poweroff.socket is not running") from error
    except PermissionError as error:
        raise HardwareError("cannot power off: only the user 'yotbox' may") from error
    except OSError as error:
        raise HardwareError(f"cannot power off: {error.strerror or error}") from error
