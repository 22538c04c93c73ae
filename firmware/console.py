"""The loop: wait for an event, update the screen, start what it asks for, paint."""

import logging
from collections.abc import Callable
from functools import partial

from firmware.engine.moves import Move
from firmware.ui.asks import Ask, Quit, Think
from firmware.ui.screens.routes import resume
from firmware.ui.screens.trouble import Trouble
from firmware.ui.stage import Stage
from firmware.ui.state import State
from firmware.ui.views import View
from firmware.worker import Done, Failed, Worker
from hal.box import Box
from hal.clock import earliest
from hal.events import Event, Stop

FRAME = 1 / 30

log = logging.getLogger(__name__)


class Console:
    """Only the thread that calls `run` or `step` touches the state."""

    def __init__(
        self,
        box: Box,
        state: State,
        show: Callable[[View], None],
        worker: Worker,
        frame: float = FRAME,
    ) -> None:
        self.running = True
        self.stage = Stage(resume(state), box.clock.now())
        self.view: View | None = None
        self._box = box
        self._show = show
        self._worker = worker
        self._frame = frame
        self._next_frame: float | None = None
        self._asked: Ask | None = None
        self._react(None)

    @property
    def state(self) -> State:
        return self.stage.screen.state

    @property
    def waits_for_person(self) -> bool:
        return self._deadline is None and self._asked is None

    def run(self) -> None:
        while self.running:
            self.step()

    def step(self, limit: float | None = None) -> bool:
        """Wait for one event or deadline, but not beyond `limit`. Tell if an event came."""
        event = self._box.wait(earliest(self._deadline, limit))
        self._react(event)
        return event is not None

    @property
    def _deadline(self) -> float | None:
        return earliest(self.stage.deadline, self._next_frame)

    def _react(self, event: Event | None) -> None:
        try:
            self._update(event)
            self._start_effects()
            self._paint()
        except Exception:
            # States are immutable, so the one on the stage is whole whatever has failed.
            log.exception("%s failed on %s", type(self.stage.screen).__name__, event or "a timer")
            self._asked = None
            self.stage.show(Trouble(self.state), self._box.clock.now())
            self._paint()

    def _update(self, event: Event | None) -> None:
        now = self._box.clock.now()
        match event:
            case None:
                self.stage.tick(now)
            case Stop():
                self.running = False
            case Done(ask, answer) if ask == self._asked:
                self.stage.show(self.stage.screen.receive(answer), now)
            case Failed(ask, error) if ask == self._asked:
                raise error
            case _:
                self.stage.handle(event, now)

    def _start_effects(self) -> None:
        ask = self.stage.screen.ask
        if ask == self._asked:
            return
        self._asked = ask
        match ask:
            case Think():
                self._worker.start(ask, partial(_think, ask))
            case Quit():
                self.running = False

    def _paint(self) -> None:
        now = self._box.clock.now()
        self._next_frame = now + self._frame if self.stage.is_moving(now) else None
        view = self.stage.view(now)
        if view != self.view:
            self._show(view)
            self.view = view


def _think(ask: Think) -> Move:
    from firmware.strategy.one_turn import choose  # NumPy must not delay the first frame

    return choose(ask.game)
