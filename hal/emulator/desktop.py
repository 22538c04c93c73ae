"""Whether there is a desktop to open a window on, found out without loading pygame."""

import os
import sys

INVISIBLE_DRIVERS = ("dummy", "offscreen")


def has_desktop(unseen_will_do: bool = False) -> bool:
    """With `unseen_will_do`, SDL's invisible drivers count too, as tests need."""
    # If left to search for a driver, SDL prints errors, and may take over a Linux console.
    if driver := os.environ.get("SDL_VIDEODRIVER"):
        return unseen_will_do or driver not in INVISIBLE_DRIVERS
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
