"""The panel's brightness. An OLED burns in, so one that is left alone dims and then sleeps."""

from enum import Enum, auto

from hal.device import Device
from hal.events import Event, Key, Point, Press

DIMMED = 0.25  # of the chosen brightness


class Mood(Enum):
    AWAKE = auto()
    DIM = auto()
    ASLEEP = auto()


class Idle:
    def __init__(self, device: Device, dim_after: float, sleep_after: float) -> None:
        """The delays are in seconds, and 0 is never."""
        self._device, self._panel = device, device.panel
        self._delays = {Mood.DIM: dim_after, Mood.ASLEEP: sleep_after}
        self._mood = Mood.AWAKE
        self._since: float | None = None  # when something last happened
        self._brightness: float | None = None

    @property
    def deadline(self) -> float | None:
        times = self._times()
        return min(
            (at for mood, at in times.items() if mood.value > self._mood.value), default=None
        )

    def is_woken_by(self, event: Event, now: float) -> bool:
        """Note a person's presence, and tell if the event is used up in waking the panel."""
        if not isinstance(event, Press | Key | Point):
            return False
        self._since = now
        return self._mood is not Mood.AWAKE

    def update(self, now: float, busy: bool, brightness: float) -> None:
        if busy or self._since is None:
            self._since = now
        due = [mood for mood, at in self._times().items() if at <= now]
        mood = due[-1] if due else Mood.AWAKE
        level = brightness * (1 if mood is Mood.AWAKE else DIMMED)
        if level != self._brightness:
            self._panel.set_brightness(level)
        self._device.freeze_pointer(until=0 if mood is Mood.AWAKE else float("inf"))
        if mood is not self._mood and Mood.ASLEEP in (mood, self._mood):
            (self._panel.sleep if mood is Mood.ASLEEP else self._panel.wake)()
        self._mood, self._brightness = mood, level

    def _times(self) -> dict[Mood, float]:
        since = self._since or 0
        return {mood: since + delay for mood, delay in self._delays.items() if delay}
