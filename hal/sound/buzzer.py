"""The piezo. It has no thread: `Device.wait` calls `update` to start each note."""

from collections import deque

from gpiozero import Factory

from hal.clock import Clock
from hal.pwm import Pwm
from hal.sound.tunes import REST, Tune


class Buzzer:
    def __init__(self, pin: int | None, pins: Factory, clock: Clock) -> None:
        self.muted = False
        self.deadline: float | None = None  # when the present note ends
        self._pwm = None if pin is None else Pwm(pin, pins)
        self._clock = clock
        self._notes: deque[tuple[int, int]] = deque()

    def play(self, tune: Tune) -> None:
        """Replace whatever is playing. The tune begins at the next wait, after the frame."""
        if self._pwm and not self.muted:
            self._notes = deque(tune.value)
            self.deadline = self._clock.now()

    def update(self) -> None:
        now = self._clock.now()
        if self._pwm is None or self.deadline is None or now < self.deadline:
            return
        if self._notes and not self.muted:
            hertz, milliseconds = self._notes.popleft()
            self.deadline = now + milliseconds / 1000
        else:
            hertz, self.deadline = REST, None
        if hertz == REST:
            self._pwm.hold(False)
        else:
            self._pwm.pulse(hertz, 0.5)

    def close(self) -> None:
        self.deadline = None
        if self._pwm:
            self._pwm.close()
            self._pwm = None
