"""`yotbox play`: play on the real device, or on an emulator of it."""

import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from locale import getdefaultlocale
from pathlib import Path
from warnings import catch_warnings

import click

from firmware.app.display import panel_display
from firmware.app.no_panel import wait_for_panel
from firmware.app.startup import gc_paused
from firmware.app.wiring import Dependencies, run_console
from firmware.cli import options
from firmware.engine import Cup
from firmware.languages import LANGUAGES, language_of
from firmware.storage import transfer
from firmware.storage.store import Store
from firmware.strategy.advisor import Advisor
from hal.boards import BOARDS, PISUGAR_3, Board
from hal.clock import Clock
from hal.config.load import Config, find_config, load_config, load_or_last_good
from hal.device import Device
from hal.emulator.desktop import has_desktop
from hal.errors import HardwareError
from hal.events import Stop
from hal.linux import pi
from hal.linux.remedies import is_card_image
from hal.linux.systemd import Service
from hal.mock.device import MockDevice

BACKENDS = ("auto", "pi", "desktop", "terminal", "mock")
WINDOW_BOARD = "yotbox-large"  # unless one is named: its smooth type suits a desktop

Backend = tuple[Device, Callable[[Dependencies], None]]  # a device, and the way to play on it


@click.command(short_help="Play. This is what yotbox does by itself.")
@click.option(
    "--backend",
    type=click.Choice(BACKENDS, case_sensitive=False),
    default="auto",
    help="auto takes a Pi's panel, else a window, else the terminal. mock shows nothing.",
)
@options.battery
@options.board
@options.config
@options.data_dir
@options.seed
def play(
    backend: str,
    battery: int | None,
    board: str | None,
    config: Path | None,
    data_dir: Path | None,
    seed: int | None,
) -> None:
    """Play, carrying on with the saved game if there is one.

    A window shows the board yotbox-large, unless another is named.
    """
    service, directory = Service.from_environment(), data_dir or options.default_data_dir()
    path, config_error = config or find_config(), None
    if service.managed:  # exiting on a bad file would leave the panel dark, with no message
        settings, config_error = load_or_last_good(path, directory, board)
    else:
        settings = load_config(path, board)
    if battery is not None:
        settings = options.with_battery(settings)
    is_named = board is not None or settings.names_board
    window_board = settings.board if is_named else _as_large_box(settings.board)
    opened = _open(backend, settings, window_board, battery, Cup(seed))
    if opened is None:
        return
    device, run = opened
    language = settings.language or (_system_language() if device.is_mock else None)
    settings = replace(settings, board=device.board, language=language)
    advisor = Advisor(options.tables_dir(directory))
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: device.post(Stop()))
    with closing(device):
        if is_card_image() and not wait_for_panel(device, service):
            return
        arrival = transfer.take_in(directory) if is_card_image() else None
        store = Store.open(directory)
        if arrival:
            store.notices.append(arrival)
        deps = Dependencies(settings, Cup(seed), store, advisor, service, config_error)
        if is_card_image():
            copy_saves = partial(transfer.copy_out, store, directory)
            deps = deps._replace(copy_saves=copy_saves, erase_copies=transfer.erase_copies)
        run(deps._replace(games_dir=options.games_dir(path)))


def _system_language() -> str | None:
    """The desktop's language, if there is a catalogue for it."""
    # Python 3.11 to 3.14 deprecate the one call that also knows a Windows user's language.
    with suppress(ValueError), catch_warnings(action="ignore", category=DeprecationWarning):
        name, _encoding = getdefaultlocale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        return next((code for code in LANGUAGES if code == language_of(name or "")), None)
    return None


def _as_large_box(board: Board) -> Board:
    """The window's board, with those of the configuration's choices that are not about wiring."""
    large = BOARDS[WINDOW_BOARD]
    return replace(
        board,
        name=large.name,
        panel=large.panel,
        switches=large.switches,
        piezo=None if board.piezo is None else large.piezo,
        power=large.power,
    )


@gc_paused()
def _open(
    backend: str, config: Config, window_board: Board, charge: int | None, cup: Cup
) -> Backend | None:
    """With nowhere to play, the computer demonstrates a game, and this returns None."""
    if backend == "pi" or (backend == "auto" and pi.has_device(config.board)):
        if charge is not None:
            raise click.UsageError(
                f'--battery is for the emulators; for a real one, configure battery = "{PISUGAR_3}"'
            )
        return _on_panel(pi.open_device(config.board))
    mock = partial(MockDevice, clock=Clock(), charge=charge)
    if backend == "mock":
        return _on_panel(mock(config.board))
    # A Pi would wait for these at every start.
    from firmware.app import emulators
    from firmware.cli.scripted.demo import demonstrate

    if backend == "desktop" and not has_desktop(unseen_will_do=True):
        raise HardwareError("there is no display to open a window on; try --backend terminal")
    if backend == "desktop" or (backend == "auto" and has_desktop()):
        device = mock(window_board)
        try:
            return device, emulators.in_window(device)
        except HardwareError:
            device.close()
            if backend == "desktop":
                raise
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        device = mock(config.board)
        return device, emulators.in_terminal(device)
    if backend == "terminal":
        raise HardwareError("there is no terminal to play in; over SSH, try ssh -t")
    demonstrate(config, cup)
    return None


def _on_panel(device: Device) -> Backend:
    return device, lambda deps: run_console(device, deps, panel_display(device))
