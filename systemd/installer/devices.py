"""devices.py CONFIG BOARD: print the device paths of the panel's and the battery's buses.

CONFIG may not exist yet, and BOARD may be empty. This runs from the source tree before
anything is installed, so it and its imports may use only the standard library.
"""

import json
import sys
from pathlib import Path

from firmware.tomlfile.errors import TomlFileError
from firmware.tomlfile.files import read_bytes
from hal.boards import I2C_DEVICE, REFERENCE, Board
from hal.config.board import board_named
from hal.config.parse import parse_config
from hal.errors import HardwareError


def board_devices(file: Path, name: str | None) -> list[str]:
    board = board_named(name) if name else REFERENCE
    if file.exists():
        board = configured_board(file)
        if name and name != board.name:
            raise HardwareError(f'{file} is for the board "{board.name}"; change it there')
    devices = {board.panel.device, I2C_DEVICE} if board.battery else {board.panel.device}
    return [f"/{device}" for device in sorted(devices)]


def configured_board(file: Path) -> Board:
    try:
        return parse_config(decode(read_bytes(file, "a configuration"))).board
    except TomlFileError as error:
        raise HardwareError(f"{file}: {error}") from error


def decode(data: bytes) -> str:
    """Stands in for firmware.tomlfile.decoding, whose library is not installed yet."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


if __name__ == "__main__":
    try:
        print(*board_devices(Path(sys.argv[1]), sys.argv[2] or None))
    except HardwareError as error:
        print(f"install: {error}", file=sys.stderr)
        sys.exit(2)
