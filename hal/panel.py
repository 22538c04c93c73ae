"""The display, driven by luma."""

from typing import Any

from gpiozero import Factory, OutputDevice
from luma.core.interface.serial import spi
from luma.oled.device import ssd1351
from PIL.Image import Image

from hal.boards import PanelSpec
from hal.clock import Clock

# The datasheet asks for 2 microseconds; these are luma's advice for modules that are slower.
RESET_HOLD = 0.100
RESET_RELEASE = 0.150


class _LumaGpio:
    """The part of RPi.GPIO that luma uses, on gpiozero: RPi.GPIO does not run on a Pi 5."""

    LOW, HIGH, OUT = 0, 1, 0

    def __init__(self, pins: Factory) -> None:
        self._pins = pins
        self._outputs: dict[int, OutputDevice] = {}

    def setup(self, pin: int, _direction: int) -> None:
        self._outputs[pin] = OutputDevice(pin, pin_factory=self._pins)

    def output(self, pin: int, level: int) -> None:
        self._outputs[pin].value = level

    def cleanup(self) -> None:
        while self._outputs:
            self._outputs.popitem()[1].close()


class Panel:
    def __init__(self, spec: PanelSpec, pins: Factory, spidev: Any, clock: Clock) -> None:
        self.size = spec.size
        self._gpio = _LumaGpio(pins)
        self._reset(spec.reset, clock)
        serial = spi(
            spi=spidev,
            gpio=self._gpio,
            port=spec.port,
            device=spec.chip_select,
            bus_speed_hz=spec.speed_hz,
            gpio_DC=spec.dc,
            gpio_RST=None,  # luma would sleep on the wall clock
        )
        self._device = ssd1351(serial, *spec.size, bgr=spec.bgr)

    def show(self, image: Image) -> None:
        self._device.display(image)

    def close(self) -> None:
        """Turn the panel off and free its wires."""
        self._device.cleanup()
        self._gpio.cleanup()

    def _reset(self, pin: int, clock: Clock) -> None:
        self._gpio.setup(pin, self._gpio.OUT)
        clock.sleep(RESET_HOLD)
        self._gpio.output(pin, self._gpio.HIGH)
        clock.sleep(RESET_RELEASE)
