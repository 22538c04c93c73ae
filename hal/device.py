"""The device: buttons, panel, buzzer and battery. The same code runs on real and on mock pins."""

from collections import deque
from queue import SimpleQueue
from typing import Any

from gpiozero import Factory, InputDevice

from hal.boards import Board
from hal.buttons.switches import Buttons, Edge
from hal.clock import Clock, earliest
from hal.display.panel import Panel
from hal.events import Button, Event
from hal.power.pisugar import PiSugar3
from hal.sound.buzzer import Buzzer


class Device:
    """`pins` stamps edges by `clock`, and adds `deliver_edges` to gpiozero's factory."""

    is_mock = False

    def __init__(
        self, board: Board, pins: Factory, port: Any, clock: Clock, battery: PiSugar3 | None = None
    ) -> None:
        self.board = board
        self.battery = battery
        self.clock = clock
        self._pins = pins
        self._queue: SimpleQueue[Event] = SimpleQueue()
        self._ready: deque[Event] = deque()
        self.panel = Panel(board.panel, pins, port, clock)  # first: its reset takes a while
        self.buttons = Buttons(board, pins, clock, self.post)
        self.buzzer = Buzzer(board.piezo, pins)
        self._leds = [InputDevice(pin, pull_up=True, pin_factory=pins) for pin in board.leds]

    @property
    def pointer(self) -> Button | None:
        """The hold button that a HAT's stick points at; None on a board with no stick."""
        return self.buttons.map.pointer

    def freeze_pointer(self, until: float) -> None:
        """Ignore a HAT's left and right until this time, so that waking the panel moves nothing."""
        self.buttons.map.frozen_until = until

    def post(self, event: Event) -> None:
        """Queue an event for `wait`. Safe from any thread, and from a signal handler."""
        self._queue.put(event)

    def wait(self, deadline: float | None) -> Event | None:
        """Sleep until the next event, or return None once the deadline has come."""
        while not self._ready:
            self._run_timers()
            event = self.clock.wait(self._queue, earliest(deadline, *self._deadlines()))
            if isinstance(event, Edge):
                self._ready.extend(self.buttons.on_edge(event))
            elif event is not None:
                return event
            else:
                now = self.clock.now()
                self._pins.deliver_edges()
                if not self._queue.empty():
                    continue  # a lockout must not end before the edges within it are seen
                self._ready.extend(self.buttons.on_deadline(now))
                if not self._ready and deadline is not None and deadline <= now:
                    return None
        return self._ready.popleft()

    def close(self) -> None:
        self.buzzer.close()
        self.panel.close()
        self.buttons.close()
        for led in self._leds:
            led.close()
        self._pins.close()
        if self.battery:
            self.battery.close()

    def _deadlines(self) -> list[float | None]:
        return [self.buttons.deadline, self.panel.deadline]

    def _run_timers(self) -> None:
        """Go on waking the panel, or retry a failed one, if that is due."""
        self.panel.update()
