"""The panel on the emulated Pi: QEMU's trace of the buses, fed to a mock controller."""

import re

from hal.mock.clock import VirtualClock
from hal.mock.device import mock_controller
from hal.mock.wires import MockI2c
from hal.power.pisugar import ADDRESS as BATTERY

EVENTS = ("memory_region_ops_write", "i2c_event", "i2c_send")
# Offsets among the peripherals.
GPIO, GPIO_SET, GPIO_CLEAR, SPI_FIFO = 0x200000, 0x20001C, 0x200028, 0x204004
CHIP_SELECTS = 8, 7  # their pins
LINE = re.compile(
    rf"addr 0x(?:3f|fe)({GPIO_SET:x}|{GPIO_CLEAR:x}|{SPI_FIFO:x}) value (\w+)"
    rf"|i2c_send send\(addr:(?!{BATTERY:#x})\w+\) data:(\w+)"
    rf"|i2c_event finish\(addr:(?!{BATTERY:#x})(\w+)\)"
)


class WiredPanel:
    def __init__(self, spec, trace):
        self._clock = VirtualClock()
        self.controller = mock_controller(spec, self._clock)
        self._spec, self._trace, self._position = spec, trace, 0
        self._i2c = MockI2c(self.controller, spec.address)
        self._sent, self._is_data, self._selected = bytearray(), False, False

    def catch_up(self):
        """Decode what the Pi has sent since the last call. True if there was anything."""
        with self._trace.open("rb") as file:
            file.seek(self._position)
            text = file.read().rpartition(b"\n")[0]
        self._position += len(text)
        before = self.controller.changes
        for register, value, i2c_byte, i2c_address in LINE.findall(text.decode()):
            if register:
                self._on_register(int(register, 16), int(value, 16))
            elif i2c_byte:
                self._sent.append(int(i2c_byte, 16))
            elif self._sent:
                self._i2c.write(int(i2c_address, 16), self._take_sent())
        self._flush_spi()
        return self.controller.changes != before

    def _on_register(self, register, value):
        if register == SPI_FIFO:
            if self._selected:
                self._sent.append(value & 0xFF)
        elif self._spec.bus == "spi":
            self._flush_spi()
            self._clock.sleep(1)  # the trace has no times, so take every wait as kept
            if self._spec.light is not None and value >> self._spec.light & 1:
                self.controller.set_light(register == GPIO_SET)
            if value >> self._spec.dc & 1:
                self._is_data = register == GPIO_SET
            if value >> CHIP_SELECTS[self._spec.chip_select] & 1:
                self._selected = register == GPIO_CLEAR
            if self._spec.reset is not None and value >> self._spec.reset & 1:
                self.controller.set_reset(high=register == GPIO_SET)

    def _flush_spi(self):
        if self._sent and self._spec.bus == "spi":
            self.controller.receive(self._is_data, self._take_sent())

    def _take_sent(self):
        sent, self._sent = bytes(self._sent), bytearray()
        return sent
