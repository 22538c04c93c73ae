"""The board's switches, read through gpiozero."""

from collections.abc import Callable, Iterator

from gpiozero import Factory, InputDevice

from hal.boards import Board
from hal.buttons.debounce import Changes, Debouncer
from hal.buttons.mapping import BUTTONS, SwitchMap
from hal.buttons.report import STUCK_AFTER, SwitchReport
from hal.clock import Clock, earliest
from hal.events import Event


class Edge(Event):
    """A pin changed level. It is not yet debounced, and never leaves the Device."""

    def __init__(self, switch: str, down: bool, at: float) -> None:
        self.switch, self.down, self.at = switch, down, at


class _Switch:
    """A bare input: gpiozero's Button would add a thread that wakes ten times a second."""

    def __init__(self, name: str, device: InputDevice, post: Callable[[Edge], None]) -> None:
        self.device = device
        self._name = name
        self._post = post
        device.pin.edges = "both"
        device.pin.when_changed = self._on_change

    def _on_change(self, at: float, high: int) -> None:
        # `at` is the edge's own time. This call comes late whenever a frame is being painted.
        self._post(Edge(self._name, not high, at))


class Buttons:
    def __init__(
        self,
        board: Board,
        pins: Factory,
        clock: Clock,
        post: Callable[[Event], None],
        switch_map: SwitchMap,
    ) -> None:
        self._clock = clock
        self._switch_map = switch_map
        self._switches = {
            name: _Switch(name, InputDevice(pin, pull_up=True, pin_factory=pins), post)
            for name, pin in board.switches.items()
        }
        down = {name for name in self._switches if self._is_down(name)}
        self.down_at_start = frozenset(BUTTONS[name] for name in down & BUTTONS.keys())
        self._debouncers = {
            name: Debouncer(
                name in down,
                clock.now(),
                board.debounce,
                board.long_press if name == "roll" else None,
            )
            for name in self._switches
        }

    @property
    def deadline(self) -> float | None:
        return earliest(*(debouncer.deadline for debouncer in self._debouncers.values()))

    def report(self) -> tuple[SwitchReport, ...]:
        """Each switch's state and its counts since start-up, for the self-test."""
        now, reports = self._clock.now(), []
        for name, switch in self._debouncers.items():
            down, since = self._is_down(name), switch.down_since
            stuck = down and since is not None and now - since >= STUCK_AFTER
            reports.append(SwitchReport(name, down, switch.presses, switch.bounces, stuck))
        return tuple(reports)

    def on_edge(self, edge: Edge) -> Iterator[Event]:
        for name, debouncer in self._debouncers.items():  # so that events keep their order in time
            if debouncer.deadline is not None:
                yield from self._events(name, debouncer.run_timers(edge.at))
        yield from self._events(edge.switch, self._debouncers[edge.switch].edge(edge.down, edge.at))

    def on_deadline(self, now: float) -> Iterator[Event]:
        """Every edge up to `now` must have gone through `on_edge`."""
        for name, debouncer in self._debouncers.items():
            if debouncer.deadline is not None and debouncer.deadline <= now:
                yield from self._events(name, debouncer.poll(self._is_down(name), now))

    def close(self) -> None:
        for switch in self._switches.values():
            switch.device.pin.when_changed = None
            switch.device.close()

    def _is_down(self, name: str) -> bool:
        return bool(self._switches[name].device.is_active)

    def _events(self, name: str, changes: Changes) -> Iterator[Event]:
        for change, at in changes:
            if event := self._switch_map.event_for(name, change, at):
                yield event
