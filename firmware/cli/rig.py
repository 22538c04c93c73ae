"""The mock box on a virtual clock, with a finger to press its buttons."""

from firmware.cli.assembly import Parts, assemble, panel_display
from firmware.effects.worker import Worker
from hal.events import Button, Key
from hal.mock.box import MockBox
from hal.mock.clock import VirtualClock

TAP = 0.030
PAUSE = 1.0


class Rig:
    def __init__(self, parts: Parts, box: MockBox | None = None) -> None:
        self.box = box = box or MockBox(parts.config.board, VirtualClock())
        worker = Worker(box.post)
        self.console = assemble(box, parts, panel_display(box), worker, worker)
        self.wait(0)

    def press(self, button: Button, seconds: float = TAP) -> None:
        self.box.push(button, down=True)
        self.wait(seconds)
        self.box.push(button, down=False)
        self.wait(0)

    def long_roll(self) -> None:
        self.press(Button.ROLL, self.box.board.long_press + TAP)

    def type(self, key: str) -> None:
        self.box.post(Key(key))
        self.wait(0)

    def wait(self, seconds: float) -> None:
        end = self.box.clock.now() + seconds
        while self.console.running and (self.console.step(end) or self.box.clock.now() < end):
            pass

    def settle(self) -> None:
        """Run until the box waits for a person, and a little more."""
        while self.console.running and not self.console.waits_for_person:
            self.console.step()
        self.wait(PAUSE)
