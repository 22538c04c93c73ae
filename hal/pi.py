"""The box on a real Raspberry Pi: lgpio for the pins, spidev for the bus."""

import os
from contextlib import chdir, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from hal.boards import Board
from hal.box import Box
from hal.clock import Clock
from hal.errors import HardwareError

ROOT = Path("/")
# The number of the header's chip changes between kernels; its label does not.
HEADER_CHIPS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")


def is_pi(root: Path = ROOT) -> bool:
    try:
        return b"Raspberry Pi" in (root / "proc/device-tree/model").read_bytes()
    except OSError:
        return False


def has_box(board: Board, root: Path = ROOT) -> bool:
    """Whether this is a Pi with a panel to play on, and not just somebody's desktop."""
    return is_pi(root) and (root / board.panel.device).exists()


def open_box(board: Board, root: Path = ROOT) -> Box:
    if not is_pi(root):
        raise HardwareError("this machine is not a Raspberry Pi; try --backend desktop or terminal")
    _check_bus(root / board.panel.device)
    lgpio, spidev = _import("lgpio", "gpiochip_open"), _import("spidev", "SpiDev")
    from gpiozero.pins.lgpio import LGPIOFactory  # it imports lgpio, so it must come second

    try:
        return Box(board, LGPIOFactory(_header_chip(lgpio, root)), spidev.SpiDev(), Clock())
    except lgpio.error as error:
        raise HardwareError(f"cannot claim a pin ({error}); is yotbox already running?") from error


def _check_bus(device: Path) -> None:
    if not device.exists():
        raise HardwareError(f"{device} is missing; run 'sudo raspi-config nonint do_spi 0'")
    if not os.access(device, os.R_OK | os.W_OK):
        raise HardwareError(f"no permission to use {device}; add this user to the group 'spi'")


def _import(name: str, needed: str) -> ModuleType:
    """Import a driver. For some Pythons, the lgpio that pip finds is an empty module."""
    module = None
    # lgpio makes a FIFO in the working directory as it loads, and then keeps it open.
    with TemporaryDirectory() as scratch, chdir(scratch), suppress(ImportError):
        module = import_module(name)
    if module is None or not hasattr(module, needed):
        raise HardwareError(
            f"{name} is missing or empty; run 'sudo apt install python3-{name}'"
            " and use an environment made with --system-site-packages"
        )
    return module


def _header_chip(lgpio: ModuleType, root: Path) -> int:
    for device in sorted(root.glob("dev/gpiochip[0-9]*")):
        number = int(device.name.removeprefix("gpiochip"))
        try:
            handle = lgpio.gpiochip_open(number)
        except lgpio.error:
            continue
        _status, _lines, _name, label = lgpio.gpio_get_chip_info(handle)
        lgpio.gpiochip_close(handle)
        if label in HEADER_CHIPS:
            return number
    raise HardwareError("cannot open the header's GPIO chip; add this user to the group 'gpio'")
