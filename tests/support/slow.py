"""A box whose disk and whose thinking take as long as a test likes."""

import time
from collections import deque

from firmware.app.console import FRAME
from firmware.app.wiring import Display, assemble, panel_display
from firmware.app.workers import Worker
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice
from tests.support.handheld import Handheld, parts


class HeldWorker(Worker):
    def __init__(self, post):
        super().__init__(post)
        self.held = False
        self.jobs = deque()

    def start(self, ask, job):
        self.jobs.append((ask, job))
        if not self.held:
            self.release()

    def release(self):
        self.held = False
        while self.jobs:
            super().start(*self.jobs.popleft())


class SlowHandheld(Handheld):
    def __init__(self, *args, device=None, thinking=True, **kwargs):
        self.parts = parts(*args, frame=FRAME, **kwargs)
        self.device = device or MockDevice(self.parts.config.board, VirtualClock())
        self.disk, self.thinker = HeldWorker(self.device.post), HeldWorker(self.device.post)
        self.thinker.held = not thinking
        self.shown = []
        panel = panel_display(self.device)

        def show(view):
            panel.show(view)
            self.sent_at = time.process_time()
            self.shown.append(view)

        display = Display(show, panel.room)
        self.console = assemble(self.device, self.parts, display, self.disk, self.thinker)
        self.wait(0)
