"""A gpiozero pin factory on libgpiod. Inputs sleep on the kernel's edge events.

gpiozero's own factory for every Pi is lgpio's, which polls its inputs 1,800 times a second.
This one has only what InputDevice and OutputDevice need.
"""

import os
import select
import threading
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import gpiod
from gpiod.line import Bias, Direction, Edge, Value
from gpiozero.pins.pi import PiFactory, PiPin

from hal.linux.pulser import Pulser
from hal.pwm import Step

CONSUMER = "yotbox"  # the name that the kernel gives as each line's holder
ANY_40_PIN_BOARD = 0x902120  # gpiozero wants a revision only for the header's layout
EDGE_BUFFER = 1024  # events that the kernel keeps for a line; its maximum
BIASES = {"up": Bias.PULL_UP, "down": Bias.PULL_DOWN, "floating": Bias.DISABLED}


class GpiodPin(PiPin):  # type: ignore[misc]
    """One line of the chip, requested from the kernel when it is first set up."""

    def __init__(self, factory: "GpiodFactory", info: Any) -> None:
        super().__init__(factory, info)
        self._settings = gpiod.LineSettings()
        self._request: Any = None
        self._pulser: Pulser | None = None

    def output_with_state(self, state: bool) -> None:
        # A kernel that makes a released line an input leaves its bias. There, the pull-down
        # keeps the panel in reset and its backlight off even after a kill.
        self._configure(
            direction=Direction.OUTPUT, output_value=Value(int(state)), bias=Bias.PULL_DOWN
        )

    def play(self, steps: Sequence[Step]) -> None:
        self._pulser = self._pulser or Pulser(self._request.fd)
        self._pulser.play(steps)

    def read_edges(self) -> list[tuple[float, bool]]:
        """The waiting edges: each one's time and the level after it. Blocks if there is none."""
        return [
            (event.timestamp_ns / 1e9, event.event_type is event.Type.RISING_EDGE)
            for event in self._request.read_edge_events()
        ]

    def close(self) -> None:
        self.when_changed = None
        if self._pulser:
            self._pulser.close()
            self._pulser = None
        if self._request:
            if self.function == "output":
                self.state = False
            self._request.release()
        self._request, self._settings = None, gpiod.LineSettings()

    def _configure(self, **changes: Any) -> None:
        self._settings = replace(self._settings, **changes)
        config = {self._number: self._settings}
        if self._request:
            self._request.reconfigure_lines(config)
        else:
            self._request = self.factory.chip.request_lines(config, CONSUMER, EDGE_BUFFER)

    def _get_function(self) -> str:
        return "output" if self._settings.direction is Direction.OUTPUT else "input"

    def _set_function(self, value: str) -> None:
        self._configure(direction=Direction[value.upper()])

    def _get_state(self) -> bool:
        return self._request.get_value(self._number) is Value.ACTIVE

    def _set_state(self, value: bool) -> None:
        self._request.set_value(self._number, Value.ACTIVE if value else Value.INACTIVE)

    def _get_pull(self) -> str:
        return next((name for name in BIASES if BIASES[name] is self._settings.bias), "floating")

    def _set_pull(self, value: str) -> None:
        self._configure(bias=BIASES[value])

    def _enable_event_detect(self) -> None:
        self._configure(edge_detection=Edge.BOTH)
        self.factory.watch(self._request.fd, self)

    def _disable_event_detect(self) -> None:
        self.factory.unwatch(self._request.fd)
        self._configure(edge_detection=Edge.NONE)


class GpiodFactory(PiFactory):  # type: ignore[misc]
    """It reports both edges of an input, stamped by the kernel in seconds of `time.monotonic`."""

    def __init__(self, chip: gpiod.Chip) -> None:
        super().__init__()
        self.chip = chip
        self.pin_class = GpiodPin
        self._watched: dict[int, GpiodPin] = {}
        self._lock = threading.RLock()  # a device that is collected closes its pin, on any thread
        self._closing = os.eventfd(0)
        self._poller = select.epoll()
        self._poller.register(self._closing, select.EPOLLIN)
        self._thread = threading.Thread(target=self._wait_for_edges, name="edges", daemon=True)
        self._thread.start()

    def watch(self, fd: int, pin: GpiodPin) -> None:
        with self._lock:
            self._watched[fd] = pin
            self._poller.register(fd, select.EPOLLIN)

    def unwatch(self, fd: int) -> None:
        with self._lock:
            self._poller.unregister(fd)
            del self._watched[fd]

    def deliver_edges(self) -> None:
        """Call `when_changed` for every edge that the kernel holds, oldest first."""
        with self._lock:
            edges = []
            while pins := [self._watched[fd] for fd in self._ready(0) if fd in self._watched]:
                edges += [(at, high, pin) for pin in pins for at, high in pin.read_edges()]
            for at, high, pin in sorted(edges, key=lambda edge: edge[0]):
                pin._call_when_changed(at, high)

    def close(self) -> None:
        if self._poller.closed:
            return
        os.eventfd_write(self._closing, 1)
        self._thread.join()
        super().close()
        self._poller.close()
        os.close(self._closing)
        self.chip.close()

    def _get_revision(self) -> int:
        return ANY_40_PIN_BOARD

    def _ready(self, timeout: float | None) -> list[int]:
        return [fd for fd, _events in self._poller.poll(timeout)]

    def _wait_for_edges(self) -> None:
        while self._closing not in self._ready(None):
            self.deliver_edges()
