"""device.py CONFIG BOARD: print the device path of the configured panel.

CONFIG may not exist yet, and BOARD may be empty. This runs from the source tree before
anything is installed, so it and its imports may use only the standard library.
"""

import sys
from pathlib import Path

from hal.config.load import load_config
from hal.errors import HardwareError


def panel_device(file: Path, name: str | None) -> str:
    board = load_config(None, name).board
    if file.exists():
        board = load_config(file, None).board
        if name and name != board.name:
            raise HardwareError(f'{file} is for the board "{board.name}"; change it there')
    return "/" + board.panel.device


if __name__ == "__main__":
    try:
        print(panel_device(Path(sys.argv[1]), sys.argv[2] or None))
    except HardwareError as error:
        print(f"install: {error}", file=sys.stderr)
        sys.exit(2)
