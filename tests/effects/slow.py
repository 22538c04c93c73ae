"""A box whose disk and whose thinking take as long as a test likes."""

import time
from collections import deque

from firmware.cli.assembly import Display, assemble, panel_display
from firmware.console import FRAME
from firmware.effects.worker import Worker
from hal.mock.box import MockBox
from hal.mock.clock import VirtualClock
from tests.table import Table, parts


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


class SlowTable(Table):
    def __init__(self, *args, box=None, thinking=True, **kwargs):
        self.parts = parts(*args, frame=FRAME, **kwargs)
        self.box = box or MockBox(self.parts.config.board, VirtualClock())
        self.disk, self.thinker = HeldWorker(self.box.post), HeldWorker(self.box.post)
        self.thinker.held = not thinking
        self.shown = []
        panel = panel_display(self.box)

        def show(view):
            panel.show(view)
            self.sent_at = time.process_time()
            self.shown.append(view)

        display = Display(show, panel.room)
        self.console = assemble(self.box, self.parts, display, self.disk, self.thinker)
        self.wait(0)
