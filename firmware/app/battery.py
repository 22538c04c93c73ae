"""The battery: reading it off the loop's thread, warning once, and powering off in order."""

import logging
from collections.abc import Callable

from firmware.app.workers import Worker
from firmware.ui.screens.common.base import Pop, Push, Replace, Screen, Transition
from firmware.ui.screens.system.battery import LowBattery, PoweringOff, Reason
from firmware.ui.screens.system.menu import Goodbye
from firmware.ui.views import Battery
from hal.clock import Clock
from hal.power.gauge import FEWEST, INTERVAL, Gauge
from hal.power.pisugar import PiSugar3, Reading

HURRIED_INTERVAL = 0.1  # seconds, for the first readings and to confirm the power button
RECHARGED = 25  # percent, from which the next discharge has a warning of its own

log = logging.getLogger(__name__)


class BatteryMonitor:
    def __init__(
        self, battery: PiSugar3, worker: Worker, clock: Clock, off_after: float, can_power_off: bool
    ) -> None:
        """`off_after` is the seconds alone on battery before a power-off; 0 is never."""
        self.gauge = Gauge()
        self.deadline: float | None = clock.now()  # of the next reading; None while one is taken
        self._battery = battery
        self._worker = worker
        self._clock = clock
        self._off_after = off_after
        self._can_power_off = can_power_off
        self._on_battery_since = clock.now()
        self._readings = 0
        self._warned = False
        if can_power_off:
            battery.soft_button = True

    @property
    def status(self) -> Battery | None:
        gauge = self.gauge
        return (
            None if gauge.percent is None else Battery(gauge.percent, gauge.plugged_in, gauge.low)
        )

    def poll(self, now: float) -> None:
        """Start a reading, if one is due."""
        if self.deadline is not None and self.deadline <= now:
            self.deadline = None
            self._worker.submit(self._battery.poll, self._on_reading, self._on_error)

    def transition(
        self, screen: Screen, active_at: float, at_rest: bool, saved: bool
    ) -> Transition | None:
        """The battery screen to show or close, if any. `at_rest`: the box waits for a person."""
        if isinstance(screen, PoweringOff) and not screen.was_read:
            return self._reconsider(screen)
        if isinstance(screen, Goodbye):
            return None
        if reason := self._reason(alone=self._is_alone(active_at)):
            return Push(PoweringOff(reason=reason, saved=saved))
        if isinstance(screen, LowBattery) and not self._warned:  # it has been charged since
            return Pop()
        if at_rest and self.gauge.low and self.gauge.settled and not self._warned:
            self._warned = True
            return Push(LowBattery())
        return None

    def power_off(self, shut_down: Callable[[], str | None]) -> str | None:
        """If the system refuses, stop asking, and let the power button cut the power itself."""
        refusal = shut_down()
        if refusal:
            self._can_power_off = self._battery.soft_button = False
        return refusal

    def _reconsider(self, screen: PoweringOff) -> Transition | None:
        """Plugging in cancels a power-off, unless the power button began it."""
        reason = self._reason(alone=screen.reason is Reason.ALONE)
        if screen.reason in (reason, Reason.BUTTON):
            return None
        return Replace(PoweringOff(reason=reason, saved=screen.saved)) if reason else Pop()

    def _reason(self, alone: bool) -> Reason | None:
        if not self._can_power_off:
            return None
        if self.gauge.button:
            return Reason.BUTTON
        if self.gauge.flat:
            return Reason.FLAT
        return Reason.ALONE if alone and self.gauge.on_battery else None

    def _is_alone(self, active_at: float) -> bool:
        return 0 < self._off_after <= self._clock.now() - max(active_at, self._on_battery_since)

    def _on_reading(self, reading: Reading | None) -> None:
        gauge, now = self.gauge, self._clock.now()
        if not gauge.on_battery:
            self._on_battery_since = now
        gauge.update(reading)
        if gauge.plugged_in and (gauge.percent or 0) >= RECHARGED:
            self._warned = False
        self._readings += 1
        hurry = self._readings < FEWEST or (reading and reading.button and not gauge.button)
        self.deadline = now + (HURRIED_INTERVAL if hurry else INTERVAL)

    def _on_error(self, error: Exception) -> None:
        was_silent = self.gauge.silent
        self._on_reading(None)
        if self.gauge.silent and not was_silent:
            log.warning("the battery does not answer (%s); play goes on without its gauge", error)
