"""Mock pins, and the buses between the driver and a mock controller."""

import os
from collections import deque
from collections.abc import Callable, Sequence

from gpiozero.pins.mock import MockFactory, MockPWMPin

from hal.boards import I2C_HZ
from hal.clock import Clock
from hal.mock.controller import Controller, ProtocolError
from hal.mock.pisugar import MockPiSugar3
from hal.pwm import Step

PI_ZERO_2_W = "902120"
REMOTE_IO_ERROR = 121  # Linux's number for an I2C device that does not answer


class WiredPin(MockPWMPin):  # type: ignore[misc]
    """A mock pin with callbacks. It keeps no history, where gpiozero's would grow for ever."""

    on_level: Callable[[float], None] | None = None
    on_tone: Callable[[int | None], None] | None = None
    deadline: float | None = None  # when `update` should begin the next step
    _grounded = False

    def play(self, steps: Sequence[Step]) -> None:
        self._steps = deque(steps)
        self.deadline = self.factory.ticks()
        self.update()

    def update(self) -> None:
        if self.deadline is not None and self.deadline <= (now := self.factory.ticks()):
            hertz, duty, seconds = self._steps.popleft()
            self.deadline = None if seconds is None else now + seconds
            self.frequency = hertz or None
            self.state = duty

    def close(self) -> None:
        self.deadline = None
        super().close()

    def ground(self, grounded: bool) -> None:
        """Close or open a switch to ground, which is stronger than the pull-up."""
        self._grounded = grounded
        self.drive_high()

    def drive_high(self) -> None:
        if self._grounded:
            self.drive_low()
        else:
            super().drive_high()

    def clear_states(self) -> None:
        self._last_change = 0.0

    def _call_when_changed(self) -> None:
        self._last_change = self.factory.ticks()
        super()._call_when_changed()

    def _change_state(self, value: float) -> bool:
        if value == self._state:
            return False
        self._state: float = value
        if self.on_level:
            self.on_level(value)
        return True

    def _set_frequency(self, value: int | None) -> None:
        changed = value != self._frequency
        super()._set_frequency(value)
        if changed and self.on_tone:
            self.on_tone(value)


class MockPins(MockFactory):  # type: ignore[misc]
    """Wired pins that keep the time by a clock of ours."""

    def __init__(self, clock: Clock) -> None:
        super().__init__(PI_ZERO_2_W, WiredPin)
        self._clock = clock

    def ticks(self) -> float:
        return self._clock.now()

    def deliver_edges(self) -> None:
        """A mock pin has already delivered each edge, as it happened."""


class MockPort:
    """A bus that counts its traffic. Without a controller it discards its bytes, for benchmarks."""

    def __init__(self, controller: Controller | None) -> None:
        self.bytes = 0
        self.seconds = 0.0  # that those bytes would spend on the wire
        self._controller = controller
        self._good_writes = self._bad_writes = 0

    def fail(self, after: int = 0, times: int = 1) -> None:
        """Let `after` more writes through, and fail the next `times`."""
        self._good_writes, self._bad_writes = after, times

    def _transfer(self, count: int, seconds: float) -> None:
        if self._good_writes:
            self._good_writes -= 1
        elif self._bad_writes:
            self._bad_writes -= 1
            if self._controller:
                self._controller.break_off()
            raise OSError(REMOTE_IO_ERROR, os.strerror(REMOTE_IO_ERROR))
        self.bytes += count
        self.seconds += seconds


class MockSpiDev(MockPort):
    """A stand-in for spidev.SpiDev."""

    def __init__(self, controller: Controller | None, dc: WiredPin, chip_select: int) -> None:
        super().__init__(controller)
        self.max_speed_hz = 125_000_000  # the kernel's default
        self.mode = 0
        self._dc = dc
        self._chip_select = chip_select
        self._opened: int | None = None  # a chip select

    def open(self, _port: int, chip_select: int) -> None:
        self._opened = chip_select

    def close(self) -> None:
        self._opened = None

    def writebytes2(self, values: bytes) -> None:
        if self._opened is None:
            raise OSError(9, "Bad file descriptor")
        self._transfer(len(values), 8 * len(values) / self.max_speed_hz)
        if self._controller is None or self._opened != self._chip_select:
            return
        if self.max_speed_hz > self._controller.FASTEST_HZ:
            raise ProtocolError(f"{self.max_speed_hz} Hz is faster than the controller allows")
        if self.mode not in (0, 3):
            raise ProtocolError("the controller reads each bit as the clock rises")
        self._controller.receive(bool(self._dc.state), values)


class MockI2c(MockPort):
    """An I2C adapter with a panel at `address`, a battery, or both."""

    def __init__(self, controller: Controller | None, address: int | None) -> None:
        super().__init__(controller)
        self.battery: MockPiSugar3 | None = None
        self._address = address

    def write(self, address: int, data: bytes) -> None:
        if address != self._address:
            self.fail()
        count = len(data) + 1  # with the address; each byte takes a ninth bit to acknowledge
        self._transfer(count, 9 * count / I2C_HZ)
        if self._controller is None:
            return
        if data[0] not in (0x00, 0x40):
            raise ProtocolError(f"control byte {data[0]:02X} is not modelled")
        self._controller.receive(data[0] == 0x40, data[1:])

    def read_byte_data(self, address: int, register: int) -> int:
        return self._battery_at(address, count=4).read(register)

    def write_byte_data(self, address: int, register: int, value: int) -> None:
        self._battery_at(address, count=3).write(register, value)

    def close(self) -> None:
        """There is no file to close."""

    def _battery_at(self, address: int, count: int) -> MockPiSugar3:
        battery = self.battery
        if battery is None or address != battery.ADDRESS or not battery.answers:
            raise OSError(REMOTE_IO_ERROR, os.strerror(REMOTE_IO_ERROR))
        self._transfer(count, 9 * count / I2C_HZ)
        return battery
