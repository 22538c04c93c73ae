"""The device on a real Raspberry Pi: lgpio for the pins, spidev or smbus2 for the bus."""

import os
from contextlib import chdir, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from hal.boards import Board, PanelSpec
from hal.clock import Clock
from hal.config.load import BOOT_FILE
from hal.config.wiring import chosen_pins, pin_name
from hal.device import Device
from hal.errors import HardwareError

ROOT = Path("/")
# The number of the header's chip changes between kernels; its label does not.
HEADER_CHIPS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
LINE_IN_USE = 1  # a flag of lgpio's line info: the kernel, or another process, holds the line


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
    path = bus_file(board.panel, root)
    lgpio = import_lgpio()
    chip = header_chip(lgpio, root)
    busy = busy_pins(board, lgpio, chip)  # before we claim any ourselves
    from gpiozero.pins.lgpio import LGPIOFactory  # it imports lgpio, so it must come second

    try:
        port = import_spidev().SpiDev() if board.panel.bus == "spi" else I2cAdapter(path)
        return Device(board, LGPIOFactory(chip), port, Clock())
    except lgpio.error as error:
        raise HardwareError(busy[0] if busy else f"cannot claim a pin ({error})") from error
    except OSError as error:
        raise HardwareError(f"cannot open {path} ({error}); run 'yotbox doctor'") from error


def bus_file(panel: PanelSpec, root: Path) -> Path:
    path, bus = root / panel.device, panel.bus
    if not path.exists():
        raise HardwareError(f"{path} is missing; run 'sudo raspi-config nonint do_{bus} 0'")
    if not os.access(path, os.R_OK | os.W_OK):
        raise HardwareError(f"no permission to use {path}; {_join_group_advice(bus)}")
    return path


def import_lgpio() -> Any:
    # lgpio makes a FIFO in the working directory as it loads, and then keeps it open.
    try:
        with TemporaryDirectory() as scratch, chdir(scratch):
            return _import("lgpio", "gpiochip_open")
    except OSError as error:
        raise HardwareError(f"lgpio cannot make its FIFO ({error}); set TMPDIR") from error


def import_spidev() -> Any:
    return _import("spidev", "SpiDev")


def header_chip(lgpio: Any, root: Path) -> int:
    for path in sorted(root.glob("dev/gpiochip[0-9]*")):
        number = int(path.name.removeprefix("gpiochip"))
        try:
            handle = lgpio.gpiochip_open(number)
        except lgpio.error:
            continue
        _status, _lines, _name, label = lgpio.gpio_get_chip_info(handle)
        lgpio.gpiochip_close(handle)
        if label in HEADER_CHIPS:
            return number
    raise HardwareError(f"cannot open the header's GPIO chip; {_join_group_advice('gpio')}")


def busy_pins(board: Board, lgpio: Any, chip: int) -> list[str]:
    """Which of the board's pins are taken, by whom, and what to do. lgpio says only "GPIO busy"."""
    ours = {name: pin for name, pin in chosen_pins(board).items() if name != "power"}
    handle = lgpio.gpiochip_open(chip)
    lines = {name: lgpio.gpio_get_line_info(handle, pin) for name, pin in ours.items()}
    lgpio.gpiochip_close(handle)
    return [
        _clash_message(name, pin, holder)
        for name, (_status, pin, flags, _line_name, holder) in lines.items()
        if flags & LINE_IN_USE
    ]


def _clash_message(name: str, pin: int, holder: str) -> str:
    if holder == "lg":  # lgpio's name for any program that uses it
        other, fix = "another program", "if that is yotbox, run 'sudo systemctl stop yotbox'"
    else:
        other, fix = f"'{holder or 'the kernel'}'", f"move {name}, or free the pin in config.txt"
    return f"pins.{name} and {other} both use {pin_name(pin)}; {fix}"


def _import(name: str, needed: str) -> ModuleType:
    """Import a driver. For some Pythons, the lgpio that pip finds is an empty module."""
    module = None
    with suppress(ImportError):
        module = import_module(name)
    if module is None or not hasattr(module, needed):
        raise HardwareError(
            f"{name} is missing or empty; run 'sudo apt install python3-{name}'"
            " and use an environment made with --system-site-packages"
        )
    return module


def _join_group_advice(group: str) -> str:
    return f"run 'sudo adduser $USER {group}' and log in again"
