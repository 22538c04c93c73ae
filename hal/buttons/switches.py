"""The board's switches, read through gpiozero."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gpiozero import Factory, InputDevice

from hal.boards import Board
from hal.buttons.debounce import Changes, Debouncer
from hal.buttons.mapping import BUTTONS, SwitchMap
from hal.buttons.report import STUCK_AFTER, SwitchReport
from hal.clock import Clock, earliest
from hal.events import Event


@dataclass(frozen=True)
class Edge(Event):
    """A pin changed level. It is not yet debounced, and never leaves the Device."""

    switch: str
    down: bool
    at: float


class _Switch:
    """A bare input: gpiozero's Button would add a thread that wakes ten times a second."""

    def __init__(
        self, name: str, board: Board, pins: Factory, clock: Clock, post: Callable[[Edge], None]
    ) -> None:
        self._name = name
        self._post = post
        self._input = InputDevice(board.switches[name], pull_up=True, pin_factory=pins)
        self._input.pin.when_changed = self._on_change
        long_press = board.long_press if name == "roll" else None
        self.debouncer = Debouncer(self.is_down, clock.now(), board.debounce, long_press)

    @property
    def is_down(self) -> bool:
        return bool(self._input.is_active)

    def report(self, now: float) -> SwitchReport:
        down, since = self.is_down, self.debouncer.down_since
        stuck = down and since is not None and now - since >= STUCK_AFTER
        return SwitchReport(self._name, down, self.debouncer.presses, self.debouncer.bounces, stuck)

    def close(self) -> None:
        self._input.pin.when_changed = None
        self._input.close()

    def _on_change(self, at: float, high: int) -> None:
        # `at` is the edge's own time. This call comes late whenever a frame is being painted.
        self._post(Edge(self._name, not high, at))


class Buttons:
    def __init__(
        self, board: Board, pins: Factory, clock: Clock, post: Callable[[Event], None]
    ) -> None:
        self.map = SwitchMap(board)
        self._clock = clock
        self._switches = {name: _Switch(name, board, pins, clock, post) for name in board.switches}
        self.down_at_start = frozenset(
            BUTTONS[name]
            for name, switch in self._switches.items()
            if name in BUTTONS and switch.debouncer.down_since is not None
        )

    @property
    def deadline(self) -> float | None:
        return earliest(*(switch.debouncer.deadline for switch in self._switches.values()))

    def report(self) -> tuple[SwitchReport, ...]:
        """Each switch's state and its counts since start-up, for the self-test."""
        return tuple(switch.report(self._clock.now()) for switch in self._switches.values())

    def on_edge(self, edge: Edge) -> Iterator[Event]:
        for name, switch in self._switches.items():  # so that events keep their order in time
            if switch.debouncer.deadline is not None:
                yield from self._events(name, switch.debouncer.run_timers(edge.at))
        debouncer = self._switches[edge.switch].debouncer
        yield from self._events(edge.switch, debouncer.edge(edge.down, edge.at))

    def on_deadline(self, now: float) -> Iterator[Event]:
        """Every edge up to `now` must have gone through `on_edge`."""
        for name, switch in self._switches.items():
            if (due := switch.debouncer.deadline) is not None and due <= now:
                yield from self._events(name, switch.debouncer.poll(switch.is_down, now))

    def close(self) -> None:
        for switch in self._switches.values():
            switch.close()

    def _events(self, name: str, changes: Changes) -> Iterator[Event]:
        for change, at in changes:
            if event := self.map.event_for(name, change, at):
                yield event
