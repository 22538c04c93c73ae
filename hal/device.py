"""The device: buttons, panel and buzzer. The same code runs on real and on mock pins."""

from collections import deque
from queue import SimpleQueue
from typing import Any

from gpiozero import Factory

from hal.boards import Board
from hal.buttons.mapping import SwitchMap
from hal.buttons.switches import Buttons, Edge
from hal.clock import Clock, earliest
from hal.display.panel import Panel
from hal.events import Button, Event
from hal.sound.buzzer import Buzzer


class Device:
    def __init__(self, board: Board, pins: Factory, port: Any, clock: Clock) -> None:
        self.board = board
        self.clock = clock
        self._pins = pins
        self._queue: SimpleQueue[Event] = SimpleQueue()
        self._ready: deque[Event] = deque()
        self.panel = Panel(board.panel, pins, port, clock)  # first: its reset takes a while
        self._switch_map = SwitchMap(board)
        self.buttons = Buttons(board, pins, clock, self.post, self._switch_map)
        self.buzzer = Buzzer(board.piezo, pins, clock)

    @property
    def pointer(self) -> Button | None:
        """The hold button that a HAT's stick points at; None on a board with no stick."""
        return self._switch_map.pointer

    def freeze_pointer(self, until: float) -> None:
        """Ignore a HAT's left and right until this time, so that waking the panel moves nothing."""
        self._switch_map.frozen_until = until

    def post(self, event: Event) -> None:
        """Queue an event for `wait`. Safe from any thread, and from a signal handler."""
        self._queue.put(event)

    def wait(self, deadline: float | None) -> Event | None:
        """Sleep until the next event, or return None once the deadline has come."""
        while not self._ready:
            self._run_timers()
            timers = self.buttons.deadline, self.buzzer.deadline, self.panel.deadline
            event = self.clock.wait(self._queue, earliest(deadline, *timers))
            if isinstance(event, Edge):
                self._ready.extend(self.buttons.on_edge(event))
            elif event is not None:
                return event
            else:
                self._ready.extend(self.buttons.on_deadline())
                if not self._ready and deadline is not None and deadline <= self.clock.now():
                    return None
        return self._ready.popleft()

    def close(self) -> None:
        self.buzzer.close()
        self.panel.close()
        self.buttons.close()
        self._pins.close()

    def _run_timers(self) -> None:
        """Change the buzzer's note and retry a failed panel, if either is due."""
        self.buzzer.update()
        self.panel.update()
