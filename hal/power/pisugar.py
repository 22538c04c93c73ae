"""The PiSugar 3 battery, over I2C. The registers are from its maker's datasheet and drivers.

The bus has no checksum, and the board touches the Pi only with spring pins. So it must name itself
before it is believed, and a control register is read until two reads agree.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

ADDRESS = 0x57
IDENTITY = {0x00: 3, 0x01: 0x0F}  # the model, and "running its application, not its boot loader"
POWER, EXTERNAL_POWER, STAY_ON = 0x02, 1 << 7, 1 << 5
BUTTON, SOFT, REQUEST = 0x03, 1 << 4, 1 << 3
DELAY = 0x09  # seconds from clearing STAY_ON until the output is cut
WRITE_LOCK, UNLOCKED, LOCKED = 0x0B, 0x29, 0x00
VOLTS_HIGH, VOLTS_LOW = 0x22, 0x23
PERCENT = 0x2A
READS = 4  # of a register that keeps changing, before giving up


class Registers(Protocol):
    """The part of smbus2.SMBus that is used. Each call may raise OSError."""

    def read_byte_data(self, address: int, register: int, /) -> int: ...
    def write_byte_data(self, address: int, register: int, value: int, /) -> None: ...
    def close(self) -> None: ...


class Reading(NamedTuple):
    millivolts: int
    plugged_in: bool = False
    button: bool = False  # the soft power button has been held; it stays set until released
    percent: int = 0  # the board's own estimate of the charge; 0 if it gives none


class PiSugar3:
    """Any thread may call it. The bus is opened when first needed, so it may appear late."""

    def __init__(self, open_bus: Callable[[], Registers]) -> None:
        # Whether the power button should only ask, and not cut the power. None leaves it alone.
        self.soft_button: bool | None = None
        self._open_bus = open_bus
        self._bus: Registers | None = None
        self._lock = threading.Lock()

    def poll(self) -> Reading:
        """Take a reading, and apply `soft_button`, which the board forgets at a reset."""
        with self._lock:
            bus = self._identified()
            button = _read_twice(bus, BUTTON)
            if self.soft_button is not None and self.soft_button != bool(button & SOFT):
                button = button & ~(SOFT | REQUEST) | (SOFT if self.soft_button else 0)
                _write(bus, BUTTON, button)
            return Reading(
                _millivolts(bus),
                plugged_in=bool(_read_twice(bus, POWER) & EXTERNAL_POWER),
                button=button & (SOFT | REQUEST) == SOFT | REQUEST,
                percent=bus.read_byte_data(ADDRESS, PERCENT),
            )

    def cut_power(self, delay: int) -> None:
        """Have the board cut its output in `delay` seconds, from 0 to 255."""
        with self._lock:
            bus = self._identified()
            _write(bus, DELAY, delay)
            if _read_twice(bus, DELAY) != delay:  # too short a delay would cut a running system
                raise OSError("the delay was not taken")
            _write(bus, POWER, _read_twice(bus, POWER) & ~STAY_ON)

    def close(self) -> None:
        """Give a soft button back to the board, as nobody will be listening to it."""
        if self.soft_button is not None:
            self.soft_button = False
            with suppress(OSError):
                self.poll()
        with self._lock:
            if self._bus:
                self._bus.close()
                self._bus = None

    def _identified(self) -> Registers:
        bus = self._bus = self._bus or self._open_bus()
        if any(bus.read_byte_data(ADDRESS, at) != value for at, value in IDENTITY.items()):
            raise OSError(f"what answers at 0x{ADDRESS:02X} is not a PiSugar 3")
        return bus


def on_linux(path: Path) -> PiSugar3:
    def open_bus() -> Registers:
        from smbus2 import SMBus  # it cannot be imported on Windows

        bus: Registers = SMBus(str(path))
        return bus

    return PiSugar3(open_bus)


def _read_twice(bus: Registers, register: int) -> int:
    last = None
    for _ in range(READS):
        if (value := bus.read_byte_data(ADDRESS, register)) == last:
            return value
        last = value
    raise OSError(f"register 0x{register:02X} is garbled")


def _millivolts(bus: Registers) -> int:
    """The two bytes are read apart, so a carry between them would be 256 mV out."""
    for _ in range(READS):
        high, low = (bus.read_byte_data(ADDRESS, at) for at in (VOLTS_HIGH, VOLTS_LOW))
        if bus.read_byte_data(ADDRESS, VOLTS_HIGH) == high:
            return high << 8 | low
    raise OSError("the voltage is garbled")


def _write(bus: Registers, register: int, value: int) -> None:
    bus.write_byte_data(ADDRESS, WRITE_LOCK, UNLOCKED)
    try:
        bus.write_byte_data(ADDRESS, register, value)
    finally:
        bus.write_byte_data(ADDRESS, WRITE_LOCK, LOCKED)
