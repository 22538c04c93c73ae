"""A PiSugar 3's registers, from its maker's datasheet.

What that forbids, and what the model does not cover, raises ProtocolError.
"""

from collections.abc import Callable

from hal.clock import Clock
from hal.mock.controller import ProtocolError
from hal.power.gauge import CHARGING_RISE, millivolts_at

POWER, BUTTON, DELAY, WRITE_LOCK = 0x02, 0x03, 0x09, 0x0B
# After a start. In POWER: charging, stay on, start on the charger, guarded button, output on.
DEFAULTS = {0x00: 3, 0x01: 0x0F, POWER: 0b0111_1100, BUTTON: 0b0100_0000, DELAY: 0, WRITE_LOCK: 0}
# The bits that a write may change. The others are reserved, read-only or not ours to touch.
WRITABLE = {POWER: 0b0010_0000, BUTTON: 0b0001_1000, DELAY: 0xFF}
PLUGGED_IN, STAY_ON = 0b1000_0000, 0b0010_0000  # in POWER
SOFT, REQUEST = 0b0001_0000, 0b0000_1000  # in BUTTON
CHARGER_MILLIVOLTS = 4200  # at which the charger holds a nearly full cell
CHARGING_TIME = 90 * 60  # seconds from empty to full


class MockPiSugar3:
    ADDRESS = 0x57

    def __init__(self, clock: Clock) -> None:
        self.charging_rise = CHARGING_RISE  # millivolts; more in an old or a cold cell
        self.answers = True
        self.garble: Callable[[int], int] = lambda value: value  # applied to each byte read
        self._clock = clock
        self._plugged_in = False
        self.set_charge(100)
        self.restart()

    @property
    def charge(self) -> float:
        """The cell's true percentage. It rises on the charger, and never falls by itself."""
        charged = self._plugged_in * (self._clock.now() - self._charge_at) / CHARGING_TIME
        return min(100, self._charge + 100 * charged)

    @property
    def plugged_in(self) -> bool:
        return self._plugged_in

    @plugged_in.setter
    def plugged_in(self, plugged_in: bool) -> None:
        self._charge, self._charge_at = self.charge, self._clock.now()
        self._plugged_in = plugged_in

    @property
    def millivolts(self) -> int:
        """The cell's, or a reading that has been set since the last `set_charge`."""
        if self._millivolts is not None:
            return self._millivolts
        rise = self.charging_rise * self._plugged_in
        return min(millivolts_at(self.charge) + rise, CHARGER_MILLIVOLTS)

    @millivolts.setter
    def millivolts(self, millivolts: int) -> None:
        self._millivolts: int | None = millivolts

    @property
    def output_on(self) -> bool:
        return self._cut_at is None or self._clock.now() < self._cut_at

    def restart(self) -> None:
        self.registers = dict(DEFAULTS)
        self._cut_at: float | None = None
        self._delay_is_set = False

    def set_charge(self, percent: float) -> None:
        self._charge, self._charge_at, self._millivolts = percent, self._clock.now(), None

    def hold_power_button(self) -> None:
        if self.registers[BUTTON] & SOFT:
            self.registers[BUTTON] |= REQUEST
        else:
            self._cut_at = self._clock.now()

    def read(self, register: int) -> int:
        high, low = divmod(self.millivolts, 256)
        values = self.registers | {0x22: high, 0x23: low, 0x2A: round(self.charge)}
        values[POWER] |= PLUGGED_IN * self.plugged_in
        if register not in values:
            raise ProtocolError(f"register {register:02X} is not modelled")
        return self.garble(values[register])

    def write(self, register: int, value: int) -> None:
        if not 0 <= value <= 0xFF:
            raise ProtocolError(f"{value} is not a byte")
        if register == WRITE_LOCK:
            self.registers[WRITE_LOCK] = int(value == 0x29)
            return
        if register not in WRITABLE:
            raise ProtocolError(f"register {register:02X} may not be written")
        if not self.registers[WRITE_LOCK]:
            raise ProtocolError("writing is locked until 29 is written to register 0B")
        if register == POWER:
            value &= ~PLUGGED_IN  # it reports the charger, whatever is written
        if others := (value ^ self.registers[register]) & ~WRITABLE[register]:
            raise ProtocolError(f"bits {others:08b} of register {register:02X} must be kept")
        if register == POWER:
            self._count_down(not value & STAY_ON)
        self._delay_is_set |= register == DELAY
        self.registers[register] = value

    def _count_down(self, start: bool) -> None:
        if start and not self._delay_is_set:
            raise ProtocolError("register 09 must be set before each countdown")
        self._cut_at = self._clock.now() + self.registers[DELAY] if start else None
        self._delay_is_set = False
