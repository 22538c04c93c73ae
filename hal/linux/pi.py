"""The device on a real Raspberry Pi: libgpiod for the pins, spidev or smbus2 for the bus."""

import os
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from hal.boards import I2C_DEVICE, Board
from hal.clock import Clock
from hal.config.load import BOOT_FILE
from hal.config.wiring import chosen_pins, pin_name
from hal.device import Device
from hal.errors import HardwareError
from hal.linux.remedies import remedy
from hal.power.pisugar import on_linux

ROOT = Path("/")
# The number of the header's chip changes between kernels; its label does not.
HEADER_CHIPS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
# The kernel's names for a line's holder: this program, and lgpio, which earlier releases use.
PROGRAMS = ("yotbox", "lg")
# A class that each library must have. Version 1 of gpiod has another interface.
LIBRARIES = {"gpiod": "LineSettings", "spidev": "SpiDev"}


class I2cAdapter:
    """One transfer for each buffer, where SMBus blocks would take 32 bytes at a time."""

    def __init__(self, path: Path) -> None:
        from smbus2 import SMBus, i2c_msg  # it cannot be imported on Windows

        self._bus = SMBus(str(path))
        self._message = i2c_msg.write

    def write(self, address: int, data: bytes) -> None:
        self._bus.i2c_rdwr(self._message(address, data))

    def close(self) -> None:
        self._bus.close()


def is_pi(root: Path = ROOT) -> bool:
    try:
        return b"Raspberry Pi" in (root / "proc/device-tree/model").read_bytes()
    except OSError:
        return False


def has_device(board: Board, root: Path = ROOT) -> bool:
    """Whether this is a Pi that is set up for yotbox or has the panel's bus, not a desktop."""
    signs = BOOT_FILE.relative_to(BOOT_FILE.anchor), board.panel.device
    return is_pi(root) and any((root / sign).exists() for sign in signs)


def open_device(board: Board, root: Path = ROOT) -> Device:
    if not is_pi(root):
        raise HardwareError("this machine is not a Raspberry Pi; try --backend desktop or terminal")
    path = bus_file(board.panel.device, board.panel.bus, root)
    spidev = import_library("spidev", root) if board.panel.bus == "spi" else None
    chip = header_chip(root)
    if busy := busy_pins(board, chip, root):
        chip.close()
        raise HardwareError(busy[0])
    from hal.linux.pins import GpiodFactory  # it needs gpiod, which header_chip has found

    pins = GpiodFactory(chip)
    battery = on_linux(root / I2C_DEVICE) if board.battery else None
    try:
        port = spidev.SpiDev() if spidev else I2cAdapter(path)
        return Device(board, pins, port, Clock(), battery)
    except OSError as error:
        pins.close()
        problem = f"cannot open {path} or claim a pin ({error})"
        raise HardwareError(f"{problem}; {remedy('unknown', root)}") from error


def bus_file(device: str, bus: str, root: Path) -> Path:
    path = root / device
    if not path.exists():
        raise HardwareError(f"{path} is missing; {remedy('bus', root, bus)}")
    if not os.access(path, os.R_OK | os.W_OK):
        raise HardwareError(f"no permission to use {path}; {remedy('group', root, bus)}")
    return path


def import_library(name: str, root: Path) -> Any:
    with suppress(ImportError):
        if hasattr(module := import_module(name), LIBRARIES[name]):
            return module
    raise HardwareError(f"{name} is missing or too old; {remedy(name, root)}")


def header_chip(root: Path) -> Any:
    """The open gpiod.Chip that has the header's pins."""
    gpiod = import_library("gpiod", root)
    for path in sorted(root.glob("dev/gpiochip[0-9]*")):
        with suppress(OSError):
            chip = gpiod.Chip(str(path))
            if chip.get_info().label in HEADER_CHIPS:
                return chip
            chip.close()
    raise HardwareError(f"cannot open the header's GPIO chip; {remedy('group', root, 'gpio')}")


def busy_pins(board: Board, chip: Any, root: Path) -> list[str]:
    """Which of the board's pins are taken, by whom, and what to do. A claim says only "busy"."""
    ours = {name: pin for name, pin in chosen_pins(board).items() if name != "power"}
    return [
        _clash_message(name, pin, line.consumer, root)
        for name, pin in ours.items()
        if (line := chip.get_line_info(pin)).used
    ]


def _clash_message(name: str, pin: int, holder: str | None, root: Path) -> str:
    if holder in PROGRAMS:
        other, fix = "another program", remedy("running", root)
    else:
        other, fix = f"'{holder or 'the kernel'}'", f"move {name}, or free the pin in config.txt"
    return f"pins.{name} and {other} both use {pin_name(pin)}; {fix}"
