"""The device on mock pins and buses."""

from collections.abc import Callable, Iterable

from PIL.Image import Image

from hal.boards import Board, PanelSpec
from hal.buttons.mapping import BUTTONS, LABELS, POINTER_STEPS
from hal.clock import Clock
from hal.device import Device
from hal.events import Button
from hal.mock.controller import Controller
from hal.mock.lcd import MockIli9341, MockSt7735, MockSt7789
from hal.mock.mono import MockSh1106, MockSsd1306, MockSsd1309
from hal.mock.pisugar import MockPiSugar3
from hal.mock.ssd1351 import MockSsd1351
from hal.mock.wires import MockI2c, MockPins, MockSpiDev, WiredPin
from hal.power.pisugar import PiSugar3

SWITCHES = {button: name for name, button in BUTTONS.items()}
CONTROLLERS: dict[str, type[Controller]] = {
    "SSD1351": MockSsd1351,
    "SSD1306": MockSsd1306,
    "SSD1309": MockSsd1309,
    "SH1106": MockSh1106,
    "ST7735": MockSt7735,
    "ST7789": MockSt7789,
    "ILI9341": MockIli9341,
}


def mock_controller(panel: PanelSpec, clock: Clock) -> Controller:
    return CONTROLLERS[panel.chip.name](panel, clock)


class MockDevice(Device):
    """A device whose switches can be pushed, and whose panel can be looked at.

    `held` are the buttons that are down at power-on. `fitted` is the panel that is really on the
    wires, if it is not the one that the board describes. With `discard`, nothing is decoded.
    A board's battery has `charge` percent; without that, it is full and on its charger.
    """

    is_mock = True

    def __init__(
        self,
        board: Board,
        clock: Clock,
        *,
        held: Iterable[Button] = (),
        fitted: PanelSpec | None = None,
        discard: bool = False,
        charge: int | None = None,
    ) -> None:
        pins, fitted = MockPins(clock), fitted or board.panel
        self.controller = mock_controller(fitted, clock)
        self.bus = _connect(self.controller, fitted, pins, discard)
        self.piezo: WiredPin | None = None if board.piezo is None else pins.pin(board.piezo)
        self.on_picture: Callable[[Image], None] | None = None
        self._changes_seen = 0
        self._switch_pins: dict[str, WiredPin] = {
            name: pins.pin(pin) for name, pin in board.switches.items()
        }
        self._next_move_at: dict[str, float] = {}
        self._stick_holds: Button | None = None
        self._pending_pointer: Button | None = None  # the pointer, once the queue is read
        for button in held:
            self.flip(SWITCHES[button] if SWITCHES[button] in self._switch_pins else "press", True)
        self.pisugar: MockPiSugar3 | None = None  # the far end of `battery`
        battery = self._fit_battery(clock, charge) if board.battery else None
        super().__init__(board, pins, self.bus, clock, battery)

    def push(self, button: Button, down: bool) -> None:
        """Press or release a button as a finger would. On a HAT, that may move the stick first."""
        if SWITCHES[button] in self._switch_pins:
            self.flip(SWITCHES[button], down)
        elif down:
            self._release_stick()
            self._point_at(button)
            self._move_stick("press", down=True)
            self._stick_holds = button
        elif self._stick_holds in (button, None):
            self._release_stick()

    def flip(self, switch: str, down: bool) -> None:
        """Close or open one of the board's switches, by its name."""
        if switch in POINTER_STEPS:
            self._pending_pointer = None
        self._switch_pins[switch].ground(down)

    def picture(self) -> Image:
        """What the panel shows, in RGB, decoded from the bytes that it was sent."""
        return self.controller.image()

    def _fit_battery(self, clock: Clock, charge: int | None) -> PiSugar3:
        bus = self.bus if isinstance(self.bus, MockI2c) else MockI2c(controller=None, address=None)
        self.pisugar = bus.battery = MockPiSugar3(clock)
        self.pisugar.set_charge(100 if charge is None else charge)
        self.pisugar.plugged_in = charge is None
        return PiSugar3(lambda: bus)

    def _deadlines(self) -> list[float | None]:
        return [*super()._deadlines(), self.piezo.deadline if self.piezo else None]

    def _run_timers(self) -> None:
        super()._run_timers()
        if self.piezo:
            self.piezo.update()
        # This runs between frames, so `on_picture` never gets a half-drawn one.
        if self.on_picture and self._changes_seen != self.controller.changes:
            self._changes_seen = self.controller.changes
            self.on_picture(self.picture())

    def _point_at(self, button: Button) -> None:
        start = self._pending_pointer or self.pointer
        if start is None or self.clock.now() < self.buttons.map.frozen_until:
            return
        routes = [
            [way] * ((button - start) * step % LABELS)
            for way, step in POINTER_STEPS.items()
            if way in self._switch_pins
        ]
        for switch in min(routes, key=len):
            self._move_stick(switch, down=True)
            self._move_stick(switch, down=False)
        self._pending_pointer = button

    def _release_stick(self) -> None:
        if not self._switch_pins["press"].state:
            self._move_stick("press", down=False)
        self._stick_holds = None

    def _move_stick(self, switch: str, down: bool) -> None:
        """Wait out the switch's debounce time first, or the move would count as a bounce."""
        self.clock.sleep_until(self._next_move_at.get(switch, 0))
        self._switch_pins[switch].ground(down)
        self._next_move_at[switch] = self.clock.now() + 1.1 * self.board.debounce


def _connect(
    controller: Controller, fitted: PanelSpec, pins: MockPins, discard: bool
) -> MockSpiDev | MockI2c:
    if fitted.reset is not None:
        pins.pin(fitted.reset).on_level = controller.set_reset
    if fitted.light is not None:
        pins.pin(fitted.light).on_level = controller.set_light
    receiver = None if discard else controller
    if fitted.bus == "spi":
        return MockSpiDev(receiver, pins.pin(fitted.dc), fitted.chip_select)
    return MockI2c(receiver, fitted.address)
