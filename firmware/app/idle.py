"""The panel's brightness. An OLED burns in, so one that is left alone dims and then goes dark."""

from enum import IntEnum

from hal.display.panel import Panel

DIMMED = 0.25  # of the chosen brightness


class PanelState(IntEnum):
    BRIGHT = 0
    DIM = 1
    DARK = 2


class IdleTimer:
    def __init__(self, panel: Panel, dim_after: float, sleep_after: float) -> None:
        """The delays are in seconds, and 0 is never."""
        self.state = PanelState.BRIGHT
        self.deadline: float | None = None
        self._panel = panel
        delays = (PanelState.DIM, dim_after), (PanelState.DARK, sleep_after)
        self._delays = {state: delay for state, delay in delays if delay}
        self.active_at: float | None = None

    def update(self, now: float, active: bool, brightness: float) -> None:
        """`active` is true for a press, and for as long as the console is busy by itself."""
        if active or self.active_at is None:
            self.active_at = now
        times = {state: self.active_at + delay for state, delay in self._delays.items()}
        self.deadline = min((at for at in times.values() if at > now), default=None)
        self.state = max((s for s, at in times.items() if at <= now), default=PanelState.BRIGHT)
        level = brightness * (1 if self.state is PanelState.BRIGHT else DIMMED)
        if level != self._panel.brightness:
            self._panel.set_brightness(level)
        if self.state is PanelState.DARK and not self._panel.asleep:
            self._panel.sleep()
        elif self.state is not PanelState.DARK and self._panel.asleep:
            self._panel.wake()
