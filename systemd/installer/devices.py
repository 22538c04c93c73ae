"""devices.py CONFIG BOARD [overlays]: print the device paths of the board's buses, or its overlays.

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


def chosen_board(file: Path, name: str | None) -> Board:
    board = board_named(name) if name else REFERENCE
    if file.exists():
        board = configured_board(file)
        if name and name != board.name:
            raise HardwareError(f'{file} is for the board "{board.name}"; change it there')
    return board


def overlays(board: Board) -> list[str]:
    """The lines that config.txt needs, besides those that turn the buses on."""
    return ["dtoverlay=spi0-2cs,no_miso"] if board.panel.dc_on_miso else []


def devices(board: Board) -> list[str]:
    paths = {board.panel.device, I2C_DEVICE} if board.battery else {board.panel.device}
    return [f"/{device}" for device in sorted(paths)]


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
        describe = overlays if sys.argv[3:] == ["overlays"] else devices
        print(*describe(chosen_board(Path(sys.argv[1]), sys.argv[2] or None)))
    except HardwareError as error:
        print(f"install: {error}", file=sys.stderr)
        sys.exit(2)
