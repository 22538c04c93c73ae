"""`python -m hal.power cut|release`: what systemd asks of the battery once the game has gone.

It loads no driver of the panel or the pins and writes no file, so it can run late in a shutdown.
"""

import argparse
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from hal.boards import I2C_DEVICE
from hal.config.load import BOOT_FILE, load_in_force
from hal.errors import HardwareError
from hal.power import pisugar
from hal.power.pisugar import PiSugar3
from hal.power.shutdown import power_off

DATA_DIR = Path("/var/lib/yotbox")
DELAY, LONGEST_DELAY = 10, 255  # seconds
ATTEMPTS, PAUSE = 5, 0.05  # the pause between attempts is in seconds


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parse(arguments)
    if load_in_force(options.config, options.data_dir).board.battery is None:
        return 0
    with closing(pisugar.on_linux(Path("/", I2C_DEVICE))) as battery:
        cut = partial(battery.cut_power, options.delay)
        try:
            _retry(cut if options.action == "cut" else partial(_release, battery))
        except OSError as error:
            print(f"yotbox: battery {options.action} failed: {error}", file=sys.stderr)
            return 1
    return 0


def _release(battery: PiSugar3) -> None:
    """Make the power button cut the power again. If it was held while the game hung, obey it."""
    if battery.poll().button and battery.poll().button:
        try:
            power_off()
        except HardwareError as error:
            print(f"yotbox: {error}", file=sys.stderr)
    battery.soft_button = False
    battery.poll()


def _retry(action: Callable[[], None]) -> None:
    for _ in range(ATTEMPTS - 1):
        try:
            return action()
        except OSError:
            time.sleep(PAUSE)
    return action()


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m hal.power", description="Does nothing unless a battery is configured."
    )
    add = parser.add_argument
    add("action", choices=("cut", "release"), help="cut the power, or release the power button")
    add("--delay", type=int, default=DELAY, metavar="SECONDS", help=f"before the cut ({DELAY})")
    add("--config", type=Path, default=BOOT_FILE, metavar="FILE", help=f"({BOOT_FILE})")
    add("--data-dir", type=Path, default=DATA_DIR, metavar="DIR", help=f"({DATA_DIR})")
    options = parser.parse_args(arguments)
    if not 0 <= options.delay <= LONGEST_DELAY:
        parser.error(f"--delay is from 0 to {LONGEST_DELAY} seconds")
    return options


if __name__ == "__main__":
    sys.exit(main())
