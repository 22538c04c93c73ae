"""The six buttons, read through gpiozero."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gpiozero import Factory, InputDevice

from hal.boards import Board
from hal.clock import Clock, earliest
from hal.debounce import Debouncer
from hal.events import Button, Event


@dataclass(frozen=True)
class Edge(Event):
    button: Button
    down: bool
    at: float


class _Switch:
    """A bare input: gpiozero's Button would add a thread that wakes ten times a second."""

    def __init__(self, button: Button, device: InputDevice, report: Callable[[Button, bool], None]):
        self.device = device
        self._button = button
        self._report = report
        device.pin.edges = "both"
        device.pin.when_changed = self._changed

    def _changed(self, _ticks: float, high: int) -> None:
        # Every pin shares this thread and one exception ends it for good, so do almost nothing.
        self._report(self._button, not high)


class Buttons:
    def __init__(self, board: Board, pins: Factory, clock: Clock, post: Callable[[Event], None]):
        self._clock = clock
        self._post = post
        self._switches = {
            button: _Switch(button, InputDevice(pin, pull_up=True, pin_factory=pins), self._report)
            for button, pin in zip(Button, board.buttons, strict=True)
        }
        self._debouncers = {
            button: Debouncer(
                button,
                self.is_down(button),
                board.debounce,
                board.long_press if button is Button.ROLL else None,
            )
            for button in Button
        }

    @property
    def deadline(self) -> float | None:
        return earliest(*(debouncer.deadline for debouncer in self._debouncers.values()))

    def is_down(self, button: Button) -> bool:
        return bool(self._switches[button].device.is_active)

    def on_edge(self, edge: Edge) -> Iterator[Event]:
        for debouncer in self._debouncers.values():  # so that events keep their order in time
            yield from debouncer.catch_up(edge.at)
        yield from self._debouncers[edge.button].edge(edge.down, edge.at)

    def on_deadline(self) -> Iterator[Event]:
        now = self._clock.now()
        for button, debouncer in self._debouncers.items():
            if debouncer.deadline is not None and debouncer.deadline <= now:
                yield from debouncer.poll(self.is_down(button), now)

    def close(self) -> None:
        for switch in self._switches.values():
            switch.device.pin.when_changed = None
            switch.device.close()

    def _report(self, button: Button, down: bool) -> None:
        self._post(Edge(button, down, self._clock.now()))
