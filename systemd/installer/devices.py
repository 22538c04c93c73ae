"""devices.py CONFIG BOARD: print the device paths of the panel's and the battery's buses.

CONFIG may not exist yet, and BOARD may be empty. This runs from the source tree before
anything is installed, so it and its imports may use only the standard library.
"""

import sys
from pathlib import Path

from hal.boards import I2C_DEVICE
from hal.config.load import load_config
from hal.errors import HardwareError


def board_devices(file: Path, name: str | None) -> list[str]:
    board = load_config(None, name).board
    if file.exists():
        board = load_config(file, None).board
        if name and name != board.name:
            raise HardwareError(f'{file} is for the board "{board.name}"; change it there')
    devices = {board.panel.device, I2C_DEVICE} if board.battery else {board.panel.device}
    return [f"/{device}" for device in sorted(devices)]


if __name__ == "__main__":
    try:
        print(*board_devices(Path(sys.argv[1]), sys.argv[2] or None))
    except HardwareError as error:
        print(f"install: {error}", file=sys.stderr)
        sys.exit(2)
