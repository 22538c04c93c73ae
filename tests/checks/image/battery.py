"""A stand-in for the PiSugar 3: an EEPROM in QEMU, which keeps its registers in a file.

It is full and on its charger, as a mock device's battery is.
"""

from hal.clock import Clock
from hal.mock.pisugar import DEFAULTS, SOFT, STAY_ON, MockPiSugar3
from hal.power.pisugar import ADDRESS, BUTTON, DELAY, POWER, VOLTS_HIGH, VOLTS_LOW

FILE, SIZE = "battery", 512  # QEMU's smallest drive
OPTIONS = (
    *("-drive", f"file={FILE},id=battery,if=none,format=raw", "-device"),
    f"at24c-eeprom,bus=i2c-bus.1,address={ADDRESS},rom-size={SIZE},address-size=1,drive=battery",
)


class Battery:
    def __init__(self, folder):
        self._file = folder / FILE
        model, registers = MockPiSugar3(Clock()), bytearray(SIZE)
        model.plugged_in = True
        for register in (*DEFAULTS, VOLTS_HIGH, VOLTS_LOW):
            registers[register] = model.read(register)
        self._file.write_bytes(registers)

    @property
    def button_is_soft(self):
        return bool(self._file.read_bytes()[BUTTON] & SOFT)

    @property
    def cut_after(self):
        """The countdown's seconds, or None if the output stays on."""
        registers = self._file.read_bytes()
        return None if registers[POWER] & STAY_ON else registers[DELAY]
