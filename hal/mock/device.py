"""The box on mock wires."""

from collections.abc import Callable, Iterable

from gpiozero.pins.mock import MockFactory
from PIL.Image import Image

from hal.boards import Board, PanelSpec
from hal.buttons.mapping import BUTTONS, LABELS, STEPS
from hal.clock import Clock
from hal.device import Device
from hal.events import Button
from hal.mock.controller import Controller
from hal.mock.lcd import Ili9341, Lcd, St7789
from hal.mock.mono import Sh1106, Ssd1306
from hal.mock.ssd1351 import Ssd1351
from hal.mock.wires import MockI2c, MockSpiDev, Wire

PI_ZERO_2_W = "902120"
SWITCHES = {button: name for name, button in BUTTONS.items()}
CONTROLLERS: dict[str, Callable[[PanelSpec, Clock], Controller]] = {
    chip.__name__.upper(): chip for chip in (Ssd1351, Ssd1306, Sh1106, St7789, Ili9341)
}


class MockDevice(Device):
    """A box whose switches can be pushed, and whose panel can be looked at.

    `held` are the buttons that are down at power-on. `fitted` is the panel that is really on the
    wires, if it is not the one that the board describes. With `discard`, nothing is decoded.
    """

    def __init__(
        self,
        board: Board,
        clock: Clock,
        *,
        held: Iterable[Button] = (),
        fitted: PanelSpec | None = None,
        discard: bool = False,
    ) -> None:
        pins, fitted = MockFactory(PI_ZERO_2_W, Wire), fitted or board.panel
        self.controller = CONTROLLERS[fitted.chip.name](fitted, clock)
        self.bus = _connect(self.controller, fitted, pins, clock, discard)
        self.piezo: Wire | None = None if board.piezo is None else pins.pin(board.piezo)
        self.on_picture: Callable[[Image], None] | None = None
        self._changes_seen = 0
        self._wires: dict[str, Wire] = {name: pins.pin(pin) for name, pin in board.switches.items()}
        self._stick_rests_at: dict[str, float] = {}
        self._stick_holds: Button | None = None
        self._aim: Button | None = None  # where the pointer will be once the queue is read
        for button in held:
            self.flip(SWITCHES[button] if SWITCHES[button] in self._wires else "press", True)
        super().__init__(board, pins, self.bus, clock)

    def push(self, button: Button, down: bool) -> None:
        """Press or release a button as a finger would. On a HAT, that may move the stick first."""
        if SWITCHES[button] in self._wires:
            self.flip(SWITCHES[button], down)
        elif down:
            self._lift_stick()
            self._steer(button)
            self._move_stick("press", down=True)
            self._stick_holds = button
        elif self._stick_holds in (button, None):
            self._lift_stick()

    def flip(self, switch: str, down: bool) -> None:
        """Close or open one of the board's switches, by its name."""
        if switch in STEPS:
            self._aim = None
        self._wires[switch].ground(down)

    def picture(self) -> Image:
        """What the panel shows, in RGB, decoded from the bytes that it was sent."""
        return self.controller.image()

    def _catch_up(self) -> None:
        super()._catch_up()
        # This is between frames, so a watcher never sees half of one.
        if self.on_picture and self._changes_seen != self.controller.changes:
            self._changes_seen = self.controller.changes
            self.on_picture(self.picture())

    def _steer(self, button: Button) -> None:
        start = self._aim or self.pointer
        if start is None or self.clock.now() < self._switch_map.frozen_until:
            return
        right = (button - start) % LABELS
        for switch in ["right"] * right if right <= LABELS // 2 else ["left"] * (LABELS - right):
            self._move_stick(switch, down=True)
            self._move_stick(switch, down=False)
        self._aim = button

    def _lift_stick(self) -> None:
        if not self._wires["press"].state:
            self._move_stick("press", down=False)
        self._stick_holds = None

    def _move_stick(self, switch: str, down: bool) -> None:
        """No sooner after the switch's last move than a thumb could, or it would be a bounce."""
        self.clock.sleep_until(self._stick_rests_at.get(switch, 0))
        self._wires[switch].ground(down)
        self._stick_rests_at[switch] = self.clock.now() + 1.1 * self.board.debounce


def _connect(
    controller: Controller, fitted: PanelSpec, pins: MockFactory, clock: Clock, discard: bool
) -> MockSpiDev | MockI2c:
    if fitted.reset is not None:
        pins.pin(fitted.reset).on_level = controller.set_reset
    if fitted.light is not None and isinstance(controller, Lcd):
        pins.pin(fitted.light).on_level = controller.set_light
    far_end = None if discard else controller
    if fitted.bus == "spi":
        return MockSpiDev(far_end, clock, pins.pin(fitted.dc))
    return MockI2c(far_end, clock, fitted.address)
