"""The loop: wait for an event, act on it, paint, and then start whatever is slow."""

import logging
from collections.abc import Callable, Iterable
from math import inf

from firmware.app.battery import BatteryMonitor
from firmware.app.display import Display
from firmware.app.idle import IdleTimer, PanelState
from firmware.app.jobs import Jobs
from firmware.app.navigator import Navigator
from firmware.app.press_filter import PressFilter
from firmware.app.save_gate import SaveGate
from firmware.app.service import ServiceReporter
from firmware.app.sounds import Sounds
from firmware.app.workers import Callback
from firmware.ui.screens.common.base import Action, Push, Screen
from firmware.ui.screens.system.error import ErrorScreen
from firmware.ui.settings import BRIGHTNESS
from firmware.ui.state import State
from firmware.ui.views import Status, View
from hal.clock import earliest
from hal.device import Device
from hal.events import Click, Event, Key, LongPress, Point, Press, Release, Stop

INPUT = Press, Release, LongPress, Key, Point, Click

log = logging.getLogger(__name__)


class Console:
    """Only the thread that calls `run` or `step` touches the state."""

    def __init__(
        self,
        device: Device,
        navigator: Navigator,
        gate: SaveGate,
        jobs: Jobs,
        idle: IdleTimer,
        reporter: ServiceReporter,
        new_notices: Callable[[], Iterable[Screen]],
        display: Display,
        frame_time: float,
        battery: BatteryMonitor | None,
    ) -> None:
        self.running = True
        self.navigator = navigator
        self.gate = gate
        self.battery = battery
        self.view: View | None = None  # what the display shows
        self._device = device
        self._jobs = jobs
        self.idle = idle
        self._reporter = reporter
        self._new_notices = new_notices
        self._display = display
        self._frame_time = frame_time
        self._presses = PressFilter()
        self._sounds = Sounds(device.buzzer)
        self._admitted = False  # by the save gate: the display shows the navigator's screen
        self._timer_at: float | None = None
        self._next_frame_at: float | None = None
        self._react(None)

    @property
    def state(self) -> State:
        return self.navigator.state

    @property
    def waits_for_person(self) -> bool:
        moving = self._timer_at is not None or self._next_frame_at is not None
        return self._admitted and not moving and not self._jobs.busy

    def run(self) -> None:
        while self.running:
            self.step()

    def step(self, limit: float | None = None) -> bool:
        """Wait for one event or deadline, but not beyond `limit`. True if an event came."""
        parts = self.gate, self._jobs, self.idle, self._reporter, self.battery
        deadlines = (part.deadline for part in parts if part)
        event = self._device.wait(earliest(limit, self._timer_at, self._next_frame_at, *deadlines))
        self._react(event)
        return event is not None

    def _react(self, event: Event | None) -> None:
        now = self._device.clock.now()
        try:
            self._handle(event, now)
            self._present(now)
            # The idle timer has not counted this input yet, so the box would seem left alone.
            if self.battery and self._admitted and not isinstance(event, INPUT):
                self._show_battery_screen(self.battery, now)
        except Exception:
            # The state is immutable, so it is whole whatever has failed.
            log.exception(
                "%s failed on %s", type(self.navigator.screen).__name__, event or "a timer"
            )
            self._presses.changed_by_itself()
            self.navigator.reset(ErrorScreen())
            self._present(now)
        self._after_frame(event, now)

    def _handle(self, event: Event | None, now: float) -> None:
        navigator = self.navigator
        if event is None:
            if navigator.timer and self._timer_at is not None and self._timer_at <= now:
                self._presses.changed_by_itself()
                navigator.apply(navigator.timer.action())
        elif isinstance(event, Callback):
            event.call()
        elif isinstance(event, Stop):
            self.running = False
        elif action := self._action_for(event, now):
            navigator.apply(action())

    def _show_battery_screen(self, battery: BatteryMonitor, now: float) -> None:
        """Put up the low-battery or power-off screen, or take it down, if that is due."""
        navigator, active_at = self.navigator, self.idle.active_at
        change = battery.transition(
            navigator.screen,
            now if active_at is None else active_at,
            at_rest=self.waits_for_person,
            saved=not self.gate.unsaved,
        )
        if change:
            self._presses.changed_by_itself()
            navigator.apply(change)
            self._present(now)

    def _action_for(self, event: Event, now: float) -> Action | None:
        screen = self.navigator.controls, self.idle.state, self.navigator.tumbling
        if isinstance(event, Click):
            target = self._display.target_at(event.x, event.y)
            return self._presses.action_for_click(event.at, target, *screen)
        return self._presses.action_for(event, now, *screen)

    def _present(self, now: float) -> None:
        self._admitted = self.gate.admits(self.state)
        self._timer_at = self._next_frame_at = None
        if self._admitted:
            self._show_screen(now)
        else:
            self._wait_for_disk(now)

    def _show_screen(self, now: float) -> None:
        navigator = self.navigator
        for notice in self._new_notices():
            self._presses.changed_by_itself()
            navigator.apply(Push(notice))
        query = navigator.query()
        self._paint(now, self._jobs.progress(query))
        if navigator.is_new:
            navigator.is_new = False
            self._presses.screen_shown(self._device.clock.now())
        self._timer_at = navigator.deadline
        self._reporter.report(self.state.game)
        self._jobs.request(query)

    def _wait_for_disk(self, now: float) -> None:
        """Keep the old picture, or keep the dice in the air."""
        self.navigator.is_new = True
        self._presses.screen_hidden()
        self._jobs.request(None)
        if self.navigator.tumbling:
            self.navigator.prolong_tumble(now)
            self._paint(now, None)
        elif self.view:
            self._send(self.view._replace(status=self._status(None)))

    def _paint(self, now: float, getting_ready: float | None) -> None:
        self._send(self.navigator.view(now, self._status(getting_ready)))
        if self.navigator.is_moving(now):
            self._next_frame_at = now + self._frame_time

    def _status(self, getting_ready: float | None) -> Status:
        battery = self.battery.status if self.battery else None
        return Status(self.gate.unsaved, getting_ready, self._device.pointer, battery)

    def _send(self, view: View) -> None:
        if view != self.view:
            self._display.show(view)
            self.view = view

    def _after_frame(self, event: Event | None, now: float) -> None:
        settings = self.state.settings
        self.gate.write()
        self._jobs.prefetch(self.state, now)
        self._reporter.feed_watchdog(now)
        if self.battery:
            self.battery.poll(now)
        if self._admitted or self.navigator.tumbling:
            self._sounds.update(
                self.navigator.animation.effect, isinstance(event, Press), settings.sound
            )
        active = isinstance(event, Press | Key | Point | Click) or not self.waits_for_person
        self.idle.update(now, active, BRIGHTNESS[settings.brightness])
        is_dark = self.idle.state is PanelState.DARK
        self._device.freeze_pointer(until=inf if is_dark else self._presses.awake_at)
