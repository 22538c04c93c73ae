"""The loop: wait for an event, update the screen, paint, start what it asks for."""

import logging
from collections import deque
from collections.abc import Callable
from dataclasses import replace

from firmware.app.idle import Idle
from firmware.app.jobs import Errands, Progress
from firmware.app.navigator import Stage
from firmware.app.save_gate import Saver
from firmware.app.service import System
from firmware.app.sounds import Sounds
from firmware.app.workers import Done, Failed
from firmware.ui.requests import Leave
from firmware.ui.screens.base import Screen
from firmware.ui.screens.reading import notice
from firmware.ui.screens.selftest import SelfTest, contacts_in
from firmware.ui.screens.trouble import Trouble
from firmware.ui.state import BRIGHTNESS, State
from firmware.ui.views import View
from hal.clock import earliest
from hal.device import Device
from hal.events import Event, Press, Stop

FRAME = 1 / 30

log = logging.getLogger(__name__)


class Console:
    """Only the thread that calls `run` or `step` touches the state."""

    def __init__(
        self,
        device: Device,
        screen: Screen,
        show: Callable[[View], None],
        saver: Saver,
        errands: Errands,
        idle: Idle,
        system: System,
        frame: float = FRAME,
    ) -> None:
        self.running = True
        self.stage = Stage(screen, device.clock.now())
        self.view: View | None = None
        self._device = device
        self._show = show
        self._saver = saver
        self._errands = errands
        self._idle = idle
        self._system = system
        self._frame = frame
        self._sounds = Sounds(device.buzzer)
        self._next_frame: float | None = None
        self._put_off: deque[Event] = deque()  # what came while the disk was awaited
        self._told: set[str] = set()
        self._react(None)

    @property
    def state(self) -> State:
        return self.stage.screen.state

    @property
    def waits_for_person(self) -> bool:
        busy = self._errands.pending or self._put_off or self._awaits_disk
        return not busy and self.stage.deadline is None and self._next_frame is None

    def run(self) -> None:
        while self.running:
            self.step()

    def step(self, limit: float | None = None) -> bool:
        """Wait for one event or deadline, but not beyond `limit`. Tell if an event came."""
        if self._put_off and not self._awaits_disk:
            event: Event | None = self._put_off.popleft()
        else:
            event = self._device.wait(earliest(self._deadline, limit))
        self._react(event)
        return event is not None

    @property
    def _awaits_disk(self) -> bool:
        return self._saver.holds_back(self.state)

    @property
    def _deadline(self) -> float | None:
        screen = None if self._awaits_disk else self.stage.deadline
        timers = self._saver.deadline, self._idle.deadline, self._system.deadline
        return earliest(screen, self._next_frame, *timers)

    def _react(self, event: Event | None) -> None:
        now = self._device.clock.now()
        try:
            self._update(event, now)
            self._paint(now)
            self._start_effects(event, now)
        except Exception:
            # States are immutable, so the one on the stage is whole whatever has failed.
            log.exception("%s failed on %s", type(self.stage.screen).__name__, event or "a timer")
            self.stage.show(Trouble(self.state), now)
            self._paint(now)
            self._start_effects(None, now)

    def _update(self, event: Event | None, now: float) -> None:
        if isinstance(event, Stop):
            self.running = False
        elif event is None:
            self._saver.tick(now)
            if not self._awaits_disk:
                self.stage.tick(now)
        elif not self._saver.on_result(event, now):
            if self._awaits_disk:
                self._put_off.append(event)
            else:
                self._handle(event, now)
        if not self._awaits_disk:
            self._bring_news(now)

    def _handle(self, event: Event, now: float) -> None:
        match event:
            case Done(ask, answer) if ask == self._errands.pending:
                self._errands.pending = None
                self.stage.show(self.stage.screen.receive(answer), now)
            case Done() | Failed() | Progress():
                self._errands.on_event(event)
            case _ if not self._idle.is_woken_by(event, now):
                self.stage.handle(event, now)

    def _bring_news(self, now: float) -> None:
        for title, text in (
            ("Saved games", self._saver.notice),
            ("Computer", self._errands.notice),
        ):
            if text and text not in self._told:
                self._told.add(text)
                self.stage.show(notice(self.stage.screen, title, text), now)
        screen = self.stage.screen
        if isinstance(screen, SelfTest):
            contacts = contacts_in(self._device.buttons.report())
            if contacts != screen.contacts:
                self.stage.show(replace(screen, contacts=contacts), now)
        elif isinstance(screen.ask, Leave):
            self._leave(screen.ask, now)

    def _leave(self, leave: Leave, now: float) -> None:
        self.running = leave.power_off  # systemd ends the process when it is time
        if leave.power_off:
            self.stage.show(self.stage.screen.receive(self._system.power_off()), now)

    def _paint(self, now: float) -> None:
        awaits_disk = self._awaits_disk
        if awaits_disk and not self.stage.screen.tumbling:
            self._next_frame = None
            return
        if awaits_disk:
            self.stage.prolong(now)
        self._next_frame = now + self._frame if self.stage.is_moving(now) else None
        pointer = self._device.pointer
        view = replace(
            self.stage.view(now),
            unsaved=self._saver.failing,
            getting_ready=self._errands.getting_ready,
            pointer=pointer - 1 if pointer else None,
        )
        if view != self.view:
            self._show(view)
            self.view = view

    def _start_effects(self, event: Event | None, now: float) -> None:
        screen, state = self.stage.screen, self.state
        self._saver.keep(state, now)
        self._system.feed(now)
        if screen.tumbling or not self._awaits_disk:
            self._sounds.accompany(screen, pressed=isinstance(event, Press))
        if not self._awaits_disk:
            self._system.report(state.game)
            self._errands.pursue(None if isinstance(screen.ask, Leave) else screen.ask)
            self._errands.anticipate(state)
        self._idle.update(now, not self.waits_for_person, BRIGHTNESS[state.settings.brightness])
