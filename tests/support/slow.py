"""A handheld whose disk, background jobs and panel take any length of virtual time."""

import heapq
import time
from itertools import count

from firmware.app.display import panel_display
from firmware.app.wiring import FRAME_TIME, build_console
from firmware.app.workers import Worker
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice
from tests.support.handheld import Handheld, dependencies

FOR_EVER = 1e9


class ScheduledClock(VirtualClock):
    """Makes calls at set times, as other threads would: also while the console is in a frame."""

    def __init__(self):
        super().__init__()
        self._calls, self._order = [], count()

    def call_at(self, moment, call):
        heapq.heappush(self._calls, (moment, next(self._order), call))

    def sleep(self, seconds):
        end = self.now() + seconds
        while self._make_next_call(end):
            pass
        super().sleep(max(0, end - self.now()))

    def wait(self, queue, deadline):
        while queue.empty() and self._make_next_call(FOR_EVER if deadline is None else deadline):
            pass
        return super().wait(queue, deadline)

    def _make_next_call(self, limit):
        if not self._calls or self._calls[0][0] > limit:
            return False
        moment, _, call = heapq.heappop(self._calls)
        super().sleep(max(0, moment - self.now()))
        call()
        return True


class SlowWorker(Worker):
    """A job takes effect at the end of its `delay`: seconds, or a function that gives them."""

    def __init__(self, device, delay, in_order):
        super().__init__(device.post)
        self.delay = delay
        self._clock, self._in_order, self._free_at = device.clock, in_order, 0

    def start(self, task):
        begin = max(self._clock.now(), self._free_at * self._in_order)
        self._free_at = begin + (self.delay() if callable(self.delay) else self.delay)
        self._clock.call_at(self._free_at, task)


class SlowHandheld(Handheld):
    """`shown` has every view that was sent to the panel."""

    def __init__(self, *args, discard=False, background_delay=0, frame=FRAME_TIME, **kwargs):
        self.deps = dependencies(*args, frame=frame, **kwargs)
        self.device = MockDevice(self.deps.config.board, ScheduledClock(), discard=discard)
        self.disk = SlowWorker(self.device, 0, in_order=True)
        self.background = SlowWorker(self.device, background_delay, in_order=False)
        self.shown = []
        self._panel = panel_display(self.device)
        display = self._panel._replace(show=self.show)
        self.console = build_console(self.device, self.deps, display, self.disk, self.background)
        self.wait(0)

    def show(self, view):
        self._panel.show(view)
        self.sent_at = time.process_time()
        self.shown.append(view)
