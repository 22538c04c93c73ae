"""The panel. It remembers its frame and settings, to restore them after a bus error."""

import logging
from contextlib import suppress
from typing import Any

from gpiozero import Factory, OutputDevice
from PIL.Image import Image

from hal.boards import PanelSpec
from hal.clock import Clock
from hal.display.bus import I2cBus, SpiBus
from hal.display.driver import Driver
from hal.display.lcd import Lcd
from hal.display.oled import DRIVERS
from hal.display.pixels import Patch
from hal.linux.remedies import remedy

RESET_PULSE = 0.001  # the datasheets ask for 10 microseconds at most
RESET_WAIT = 0.150  # the LCDs need 120 ms; this is luma's advice for slow modules
LONGEST_RETRY = 5.0
DIMMEST = 0.02  # of the light's power: still readable in a dark room

log = logging.getLogger(__name__)


class Panel:
    """Opening only starts the reset; the first `show` waits for whatever is left of it."""

    def __init__(self, spec: PanelSpec, pins: Factory, port: Any, clock: Clock) -> None:
        self.size = spec.size
        self.mono = spec.mono
        self.asleep = False
        self.brightness = 1.0
        self._clock = clock
        self._frame: object = None
        self._patches: list[Patch] | None = None
        self._retry_delay = 0.0  # seconds between attempts; 0 while the bus works
        self._reset_pin = None if spec.reset is None else OutputDevice(spec.reset, pin_factory=pins)
        self._reset(RESET_WAIT if self._reset_pin else 0)
        self._driver = _open_driver(spec, pins, port, clock)

    @property
    def stale(self) -> bool:
        """The bus has failed, and the panel does not yet show the last frame."""
        return self._retry_delay > 0

    @property
    def deadline(self) -> float | None:
        """When `update` should try the bus again."""
        return self._ready_at if self.stale else None

    def show(self, image: Image, patches: list[Patch] | None = None) -> None:
        """Show an image of the panel's size, in mode "1" if it is mono and else in "RGB".

        `patches` cover every difference from the last image given. They save comparing them.
        """
        mode = "1" if self.mono else "RGB"
        if (image.mode, image.size) != (mode, self.size):
            raise ValueError(f"the panel takes {mode} {self.size}, not {image.mode} {image.size}")
        self._patches = patches if self._shown is self._frame else None
        self._frame = self._driver.frame(image)
        self.update()

    def set_brightness(self, brightness: float) -> None:
        """From 0, the dimmest that can be read, to 1, in steps that look even."""
        if not 0 <= brightness <= 1:
            raise ValueError(f"brightness is from 0 to 1, not {brightness}")
        self.brightness = brightness
        self.update()

    def sleep(self) -> None:
        """Go dark. Nothing more is sent until `wake`, which shows the latest frame."""
        self.asleep = True
        self.update()

    def wake(self) -> None:
        self.asleep = False
        self.update()

    def update(self) -> None:
        """Send any pending change. A bus error is logged and tried again, never raised."""
        if self._frame is None or (self.stale and self._clock.now() < self._ready_at):
            return
        try:
            self._send(self._frame)
        except OSError as error:
            if not self.stale:
                log.warning("the panel does not answer (%s); %s", error, remedy("unknown"))
            self._retry_delay = min(2 * self._retry_delay or RESET_WAIT, LONGEST_RETRY)
            self._reset(self._retry_delay)
        else:
            self._retry_delay = 0

    def close(self) -> None:
        """Turn the panel off and release its pins, which are left low."""
        if self._lit:
            with suppress(OSError):
                self._driver.turn_off()
        self._frame, self._retry_delay = 0, 0
        self._driver.close()
        if self._reset_pin:
            self._reset_pin.close()

    def _reset(self, wait: float) -> None:
        if self._reset_pin:
            self._reset_pin.off()
            self._clock.sleep(RESET_PULSE)
            self._reset_pin.on()
        self._ready_at = self._clock.now() + wait
        self._is_set_up = self._lit = False
        self._shown: object = None
        self._brightness_sent: float | None = None

    def _send(self, frame: object) -> None:
        if not self._is_set_up:
            self._clock.sleep_until(self._ready_at)
            self._driver.set_up()
            self._is_set_up = True
        if not self.asleep:
            self._light_up(frame)
        elif self._lit:
            self._driver.turn_off()
        self._lit = not self.asleep

    def _light_up(self, frame: object) -> None:
        if frame is not self._shown:
            self._driver.draw(frame, self._shown, self._patches)
            self._shown = frame
        if self.brightness != self._brightness_sent:
            self._driver.set_level(DIMMEST + (1 - DIMMEST) * self.brightness**2)
            self._brightness_sent = self.brightness
        if not self._lit:
            self._driver.turn_on()


def _open_driver(spec: PanelSpec, pins: Factory, port: Any, clock: Clock) -> Driver[Any]:
    """`port` is a spidev.SpiDev or an I2C adapter."""
    bus = SpiBus(spec, pins, port) if spec.bus == "spi" else I2cBus(spec, port)
    if spec.chip.kind == "LCD":
        return Lcd(spec, bus, pins, clock)
    return DRIVERS[spec.chip.name](spec, bus)
