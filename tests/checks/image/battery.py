"""A stand-in for the PiSugar 3. An EEPROM in QEMU answers reads, and the mock judges writes.

It is full and on its charger, as a mock device's battery is.
"""

import re

from hal.clock import Clock
from hal.mock.pisugar import DEFAULTS, SOFT, STAY_ON, MockPiSugar3
from hal.power.pisugar import ADDRESS, BUTTON, DELAY, PERCENT, POWER, VOLTS_HIGH, VOLTS_LOW

OPTIONS = ("-device", f"at24c-eeprom,bus=i2c-bus.1,address={ADDRESS},rom-size=256")
CONTROL, STATUS, LENGTH, TARGET, FIFO = range(0x3F804000, 0x3F804014, 4)  # of I2C1
START, DONE = 0x8080, 0x2
SENT = re.compile(rf"i2c_(?:event \w+|send send)\(addr:{ADDRESS:#x}\)(?: data:(\w+))?")


class Battery:
    def __init__(self, trace):
        self._trace = trace

    def filling(self):
        """The writes to the Pi's I2C controller that fill the EEPROM, before Linux takes over."""
        model, known = _new_model(), (*DEFAULTS, VOLTS_HIGH, VOLTS_LOW, PERCENT)
        sent = [0, *(model.read(at) if at in known else 0 for at in range(max(known) + 1))]
        start = (TARGET, ADDRESS), (LENGTH, len(sent)), (CONTROL, START)
        return [*start, *((FIFO, byte) for byte in sent), (STATUS, DONE), (CONTROL, 0)]

    @property
    def button_is_soft(self):
        return bool(self._registers()[BUTTON] & SOFT)

    @property
    def cut_after(self):
        """The countdown's seconds, or None if the output stays on."""
        registers = self._registers()
        return None if registers[POWER] & STAY_ON else registers[DELAY]

    def _registers(self):
        model, sent = _new_model(), []
        for byte in SENT.findall(self._trace.read_text()):
            if byte:
                sent.append(int(byte, 16))
                continue
            if len(sent) == 2:  # a read sends one byte, and the filling many
                model.write(*sent)
            sent = []
        return model.registers


def _new_model():
    model = MockPiSugar3(Clock())
    model.plugged_in = True
    return model
