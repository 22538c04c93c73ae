"""Whether there is a desktop to open a window on, found out without loading pygame."""

import os
import sys

UNSEEN_DRIVERS = ("dummy", "offscreen")


def has_desktop(unseen_will_do: bool = False) -> bool:
    # Left to search, SDL prints errors, and may take over a Linux console.
    if driver := os.environ.get("SDL_VIDEODRIVER"):
        return unseen_will_do or driver not in UNSEEN_DRIVERS
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
