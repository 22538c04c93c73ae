"""`yotbox doctor`: why the device does not start, and where each wire goes."""

import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click

from firmware.cli import options
from firmware.engine.rules.catalogue import load_games
from firmware.tomlfile.files import misnamed_copies, rename_advice
from hal.boards import BOARDS, MHZ, Board
from hal.config.load import BOOT_FILE, Config, find_config, load_config, search_path
from hal.config.wiring import chosen_pins, wires
from hal.linux import disk
from hal.linux.checks import Check, check_system

COLOURS = {"ok": "green", "warning": "yellow", "failed": "red", "skipped": None}
ROOM_FOR_GAMES, ROOM_FOR_TABLES = 1 * disk.MB, 10 * disk.MB


@click.command(short_help="Check the configuration, the system and the wiring.")
@options.board
@options.config
@options.data_dir
@options.as_json
def doctor(board: str | None, config: Path | None, data_dir: Path | None, as_json: bool) -> int:
    """Check the configuration, house rules, bus, permissions, gpiod and disk; list every wire.

    The exit status is 1 if a check fails, and 2 if the configuration is wrong.
    """
    path = config or find_config()
    loaded = load_config(path, board)
    catalogue = load_games(options.games_dir(path))
    checks = [
        _config_check(path, [config] if config else search_path()),
        *(Check("house rules", "warning", text) for text in catalogue.errors + catalogue.warnings),
        *check_system(loaded.board),
        *_data_checks(data_dir),
    ]
    click.echo(_json(path, loaded, checks) if as_json else "\n".join(_text(loaded.board, checks)))
    return int(any(check.status == "failed" for check in checks))


def _config_check(path: Path | None, places: Iterable[Path]) -> Check:
    misnamed = [rename_advice(copy) for place in places for copy in misnamed_copies(place)]
    if misnamed:
        in_use = [f"{path} is in use"] if path else []
        return Check("configuration", "warning", "; ".join(in_use + misnamed))
    found = f"{path} is good" if path else f"no file; on the device it is {BOOT_FILE}"
    return Check("configuration", "ok", found)


def _data_checks(data_dir: Path | None) -> Iterator[Check]:
    """On an installed device, the directory that matters is the service's, not the user's."""
    installed = disk.SERVICE_DIRECTORY.is_dir() and "STATE_DIRECTORY" not in os.environ
    try:
        data_dir = data_dir or (disk.SERVICE_DIRECTORY if installed else options.default_data_dir())
    except click.UsageError as error:
        yield Check("saved games", "failed", error.message)
        return
    yield disk.check_writable("saved games", data_dir, "yotbox.db*", ROOM_FOR_GAMES, in_place=True)
    tables = options.tables_dir(data_dir)
    yield disk.check_writable("strategy tables", tables, "*.table", ROOM_FOR_TABLES)


def _json(path: Path | None, config: Config, checks: list[Check]) -> str:
    report = {
        "config": {"file": path and str(path), **_settings(config)},
        "checks": [check._asdict() for check in checks],
        "wiring": [wire._asdict() for wire in wires(config.board)],
    }
    return json.dumps(report)


def _settings(config: Config) -> dict[str, Any]:
    """What is in force, under the file's own keys."""
    board, panel = config.board, config.board.panel
    spi = {
        "speed_mhz": panel.speed_hz / MHZ,
        "chip_select": panel.chip_select,
        "spi_mode": panel.spi_mode,
    }
    return {
        "board": board.name,
        "battery": board.battery or "none",
        "language": config.language,
        "panel": {
            "chip": panel.chip.name.lower(),
            "bus": panel.bus,
            **(spi if panel.bus == "spi" else {"address": panel.address}),
            "size": "{}x{}".format(*panel.size),
            "rotate": 90 * panel.rotate,
            "bgr": panel.bgr,
            "invert": panel.invert,
            "mirror": panel.mirror,
            "offset_x": panel.offset[0],
            "offset_y": panel.offset[1],
        },
        "pins": chosen_pins(board),
        "buttons": {
            "debounce_ms": round(1000 * board.debounce, 3),
            "long_press_ms": round(1000 * board.long_press, 3),
        },
        "timers": {
            "dim_after": config.dim_after,
            "sleep_after": config.sleep_after,
            **({"off_after": config.off_after} if board.battery else {}),
        },
    }


def _text(board: Board, checks: list[Check]) -> Iterator[str]:
    panel, (width, height) = board.panel, board.panel.size
    bus = f"SPI at {panel.speed_hz / MHZ:g} MHz" if panel.bus == "spi" else "I2C"
    yield f"Board {board.name}: {panel.chip.name} {panel.chip.kind}, {width}x{height}, on {bus}\n"
    for name, status, detail in checks:
        yield f"  {click.style(status.ljust(8), COLOURS[status])} {name}: {detail}"
    yield "\nHeader pin  GPIO  Goes to"
    for wire in wires(board):
        yield f"{wire.header:>10}  {wire.bcm or '':>4}  {wire.part} {wire.use}"
    yield "\nPin 1 is at the card's end of the header, in the inner row, as are all odd pins."
    if BOARDS[board.name].has_stick:
        yield "The HAT makes the panel's and the buttons' connections itself."
    elif panel.bus == "spi":
        yield "An SPI panel cannot answer. If it stays blank, DC and RST may be swapped."
    if panel.dc_on_miso:
        yield "DC is on MISO, which SPI must give up. The card image and the installer see to that."
    yield "Hold ROLL at power-on for a test card and each button's state."
