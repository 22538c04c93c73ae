"""A console on a mock device and a virtual clock, whose buttons a script can press."""

from firmware.app.display import panel_display
from firmware.app.wiring import Dependencies, build_console
from firmware.app.workers import Worker
from hal.events import Button, Click, Key
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice

TAP = 0.030  # seconds for which a button is down
PAUSE = 1.0  # seconds between steps, once the console is waiting


class ScriptedConsole:
    def __init__(self, deps: Dependencies, device: MockDevice | None = None) -> None:
        self.device = device = device or MockDevice(deps.config.board, VirtualClock())
        worker = Worker(device.post)
        self.console = build_console(device, deps, panel_display(device), worker, worker)
        self.wait(0)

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

    def wait(self, seconds: float) -> None:
        end = self.device.clock.now() + seconds
        while self.console.running and (self.console.step(end) or self.device.clock.now() < end):
            pass

    def settle(self) -> None:
        """Run until the console waits for a person, and a little more."""
        while self.console.running and not self.console.waits_for_person:
            self.console.step()
        self.wait(PAUSE)
