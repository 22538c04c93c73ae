"""Mock pins, and the SPI bus between luma and a mock controller."""

from collections.abc import Callable, Sequence

from gpiozero.pins.mock import MockPin

from hal.mock.ssd1351 import ProtocolError, Ssd1351

SPIDEV_BUFFER = 4096


class Wire(MockPin):  # type: ignore[misc]
    """A pin whose far end can listen, and which forgets: a MockPin records every edge."""

    on_level: Callable[[bool], None] | None = None

    def _change_state(self, value: bool) -> bool:
        changed = bool(super()._change_state(value))
        self.clear_states()
        if changed and self.on_level:
            self.on_level(value)
        return changed


class MockSpiDev:
    """Takes spidev.SpiDev's place, with its limits."""

    def __init__(self, controller: Ssd1351, dc: Wire) -> None:
        self.max_speed_hz = 125_000_000  # the kernel's default, until luma sets it
        self._controller = controller
        self._dc = dc
        self._open = False

    def open(self, _port: int, _device: int) -> None:
        self._open = True

    def close(self) -> None:
        self._open = False

    def writebytes(self, values: Sequence[int]) -> None:
        if not values:
            raise TypeError("Empty argument list.")
        if len(values) > SPIDEV_BUFFER:
            raise OverflowError(f"Argument list size exceeds {SPIDEV_BUFFER} bytes.")
        if not self._open:
            raise OSError(9, "Bad file descriptor")
        if self.max_speed_hz > self._controller.FASTEST_HZ:
            raise ProtocolError(f"{self.max_speed_hz} Hz is faster than the controller allows")
        if self._dc.state:
            self._controller.data(bytes(values))
        else:
            for command in values:
                self._controller.command(command)
