"""The SPI and I2C transports, with the methods of luma's serial interfaces.

luma's own turn every buffer into a list, and write SPI with a call that holds the GIL.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from gpiozero import Factory, OutputDevice

from hal.boards import PanelSpec


class Bus(ABC):
    def command(self, *values: int) -> None:
        self.write(False, bytes(values))

    def data(self, values: Iterable[int]) -> None:
        self.write(True, bytes(values))

    @abstractmethod
    def write(self, is_data: bool, values: bytes) -> None:
        """Raises OSError if the transfer fails."""

    @abstractmethod
    def close(self) -> None: ...


class SpiBus(Bus):
    def __init__(self, spec: PanelSpec, pins: Factory, spidev: Any) -> None:
        self._dc = OutputDevice(spec.dc, pin_factory=pins)
        self._dc_pin = self._dc.pin
        self._spidev = spidev
        spidev.open(0, spec.chip_select)
        spidev.mode = spec.spi_mode
        spidev.max_speed_hz = spec.speed_hz

    def write(self, is_data: bool, values: bytes) -> None:
        self._dc_pin.state = is_data
        self._spidev.writebytes2(values)

    def close(self) -> None:
        self._spidev.close()
        self._dc.close()


class I2cBus(Bus):
    def __init__(self, spec: PanelSpec, adapter: Any) -> None:
        self._address = spec.address
        self._adapter = adapter

    def write(self, is_data: bool, values: bytes) -> None:
        control = b"\x40" if is_data else b"\x00"
        self._adapter.write(self._address, control + values)

    def close(self) -> None:
        self._adapter.close()


def open_bus(spec: PanelSpec, pins: Factory, port: Any) -> Bus:
    """`port` is a spidev.SpiDev, or an I2C adapter with `write(address, data)` and `close()`."""
    return SpiBus(spec, pins, port) if spec.bus == "spi" else I2cBus(spec, port)
