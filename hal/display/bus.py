"""The SPI and I2C transports. A `write` raises OSError if the transfer fails.

luma's own turn every buffer into a list, and write SPI with a call that holds the GIL.
"""

from typing import Any

from gpiozero import Factory, OutputDevice

from hal.boards import PanelSpec


class SpiBus:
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


class I2cBus:
    """`adapter` has `write(address, data)` and `close()`."""

    def __init__(self, spec: PanelSpec, adapter: Any) -> None:
        self._address = spec.address
        self._adapter = adapter

    def write(self, is_data: bool, values: bytes) -> None:
        control = b"\x40" if is_data else b"\x00"
        self._adapter.write(self._address, control + values)

    def close(self) -> None:
        self._adapter.close()


Bus = SpiBus | I2cBus
