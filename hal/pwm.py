"""A PWM output, for a backlight or a piezo."""

from collections.abc import Sequence
from typing import NamedTuple

from gpiozero import Factory, OutputDevice


class Step(NamedTuple):
    hertz: int  # 0 for a steady level
    duty: float  # the share of the time that the pin is high
    seconds: float | None = None  # None for ever


LOW, HIGH = Step(0, 0), Step(0, 1)


class Pwm:
    """The pin keeps the time, through a `play` that our factories add to gpiozero's pins."""

    def __init__(self, pin: int, pins: Factory) -> None:
        self._device = OutputDevice(pin, pin_factory=pins)
        self._has_played = False

    def play(self, steps: Sequence[Step]) -> None:
        """Replace whatever is playing, and return at once. The last step must last for ever."""
        self._has_played = True
        self._device.pin.play(steps)

    def hold(self, high: bool) -> None:
        if self._has_played:
            self.play([HIGH if high else LOW])
        else:  # a backlight that is never dimmed needs no pulser
            self._device.pin.state = high

    def close(self) -> None:
        self._device.close()
