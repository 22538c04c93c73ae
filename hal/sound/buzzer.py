"""The piezo. A whole tune goes to its pin at once, so a slow frame cannot stretch a note."""

from gpiozero import Factory

from hal.pwm import LOW, Pwm, Step
from hal.sound.tunes import REST, Tune


class Buzzer:
    def __init__(self, pin: int | None, pins: Factory) -> None:
        self._pwm = None if pin is None else Pwm(pin, pins)
        self._muted: bool | None = None

    @property
    def muted(self) -> bool:
        return bool(self._muted)

    @muted.setter
    def muted(self, muted: bool) -> None:
        if self._pwm and muted != self._muted:
            if muted:
                self._pwm.hold(False)
            else:
                self._pwm.play([LOW])  # starts the pin's pulser, so that the first note is prompt
        self._muted = muted

    def play(self, tune: Tune) -> None:
        """Replace whatever is playing."""
        if self._pwm and not self._muted:
            notes = [Step(hz, 0 if hz == REST else 0.5, ms / 1000) for hz, ms in tune.value]
            self._pwm.play([*notes, LOW])

    def close(self) -> None:
        if self._pwm:
            self._pwm.close()
            self._pwm = None
