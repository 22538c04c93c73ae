"""A console on a mock device and a virtual clock, whose buttons a script can press."""

from math import inf

from firmware.app.display import panel_display
from firmware.app.wiring import Dependencies, build_console
from firmware.app.workers import Worker
from firmware.ui.views import View
from hal.events import Button, Click, Key
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice
from hal.power.gauge import WINDOW

TAP = 0.030  # seconds for which a button is down
BATTERY_CHANGES = ("plug", "unplug", "button")
PAUSE = 1.0  # seconds between steps, once the console is waiting


class ScriptedConsole:
    _gauge_lags = False  # behind a change to the battery

    def __init__(self, deps: Dependencies, device: MockDevice | None = None) -> None:
        self.device = device = device or MockDevice(deps.config.board, VirtualClock())
        self._gauge_lags = device.pisugar is not None
        worker = Worker(device.post)
        self.console = build_console(device, deps, panel_display(device), worker, worker)
        self.wait(0)

    @property
    def view(self) -> View:
        assert self.console.view is not None
        return self.console.view

    def press(self, button: Button, seconds: float = TAP) -> None:
        self.device.push(button, down=True)
        self.wait(seconds)
        self.device.push(button, down=False)
        self.wait(0)

    def long_roll(self) -> None:
        self.press(Button.ROLL, self.device.board.long_press + TAP)

    def type(self, key: str) -> None:
        self.device.post(Key(key))
        self.wait(0)

    def click(self, x: int, y: int) -> None:
        self.device.post(Click(x, y, self.device.clock.now()))
        self.wait(0)

    def move_stick(self, way: str) -> None:
        self.device.flip(way, down=True)
        self.wait(TAP)
        self.device.flip(way, down=False)
        self.wait(0)

    def change_battery(self, change: str | int) -> None:
        """`change` is a charge in percent, or one of BATTERY_CHANGES."""
        pisugar, self._gauge_lags = self.device.pisugar, True
        assert pisugar is not None
        if isinstance(change, int):
            pisugar.set_charge(change)
            assert self.console.battery is not None
            self.console.battery.gauge.ceiling = 100  # a script may charge a cell in no time
        elif change == "button":
            pisugar.hold_power_button()
        else:
            pisugar.plugged_in = change == "plug"

    def wait(self, seconds: float) -> None:
        end = self.device.clock.now() + seconds
        while self.console.running and (self.console.step(end) or self.device.clock.now() < end):
            pass

    def settle(self) -> None:
        """Run until the console waits for a person, and a little more."""
        if self._gauge_lags:
            self._catch_up_gauge()
        while self.console.running and not self.console.waits_for_person:
            self.console.step()
        self.wait(PAUSE)

    def _catch_up_gauge(self) -> None:
        """Take a minute's readings at once. A minute on the clock would dim the panel."""
        battery, self._gauge_lags = self.console.battery, False
        assert battery is not None
        for _ in range(WINDOW):
            battery.poll(now=inf)
            self.wait(0)
