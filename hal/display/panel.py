"""The panel. It remembers its frame and settings, to restore them after a bus error."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gpiozero import Factory, OutputDevice
from PIL.Image import Image, Transpose

from hal.boards import ST7735, PanelSpec
from hal.clock import Clock
from hal.display.bus import I2cBus, SpiBus
from hal.display.driver import Driver
from hal.display.lcd import Lcd, St7735
from hal.display.oled import DRIVERS
from hal.display.pixels import Patch
from hal.linux.remedies import remedy

RESET_PULSE = 0.001  # the datasheets ask for 10 microseconds at most
RESET_WAIT = 0.150  # the LCDs need 120 ms; this is luma's advice for slow modules
LONGEST_RETRY = 5.0
DIMMEST = 0.02  # of the light's power: still readable in a dark room

log = logging.getLogger(__name__)


class Panel:
    """Opening only starts the reset. The first `show` waits until its picture is lit.

    After that nothing waits: what a busy controller cannot take yet is left for `update`.
    """

    def __init__(self, spec: PanelSpec, pins: Factory, port: Any, clock: Clock) -> None:
        self.size = spec.size
        self.mono = spec.mono
        self.asleep = False
        self.brightness = 1.0
        self._clock = clock
        self._mirror = spec.mirror
        self._frame: object = None
        self._patches: list[Patch] | None = None
        self._is_powered = False  # an LCD is powered for a while before it is lit
        self._retry_delay = 0.0  # seconds between attempts; 0 while the bus works
        self._reset_pin = None if spec.reset is None else OutputDevice(spec.reset, pin_factory=pins)
        self._reset(RESET_WAIT if self._reset_pin else 0)
        self._driver = _open_driver(spec, pins, port)
        self.update()

    @property
    def stale(self) -> bool:
        """The bus has failed, and the panel does not yet show the last frame."""
        return self._retry_delay > 0

    @property
    def deadline(self) -> float | None:
        """When `update` has more to send."""
        return self._ready_at if self._next_step() else None

    def show(self, image: Image, patches: list[Patch] | None = None) -> None:
        """Show an image of the panel's size, in mode "1" if it is mono and else in "RGB".

        `patches` cover every difference from the last image given. They save comparing them.
        """
        mode = "1" if self.mono else "RGB"
        if (image.mode, image.size) != (mode, self.size):
            raise ValueError(f"the panel takes {mode} {self.size}, not {image.mode} {image.size}")
        if self._mirror:
            image, patches = image.transpose(Transpose.FLIP_LEFT_RIGHT), None
        is_first = self._frame is None
        self._patches = patches if self._shown is self._frame else None
        self._frame = self._driver.frame(image)
        self.update()
        while is_first and not self.stale and (deadline := self.deadline) is not None:
            self._clock.sleep_until(deadline)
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
        try:
            while step := self._next_step():
                if self._clock.now() < self._ready_at:
                    return
                step()
        except OSError as error:
            if not self.stale:
                log.warning("the panel does not answer (%s); %s", error, remedy("unknown"))
            self._retry_delay = min(2 * self._retry_delay or RESET_WAIT, LONGEST_RETRY)
            self._reset(self._retry_delay)
        else:
            self._retry_delay = 0

    def close(self) -> None:
        """Turn the panel off and release its pins, which are left low."""
        if self._is_powered:
            self._clock.sleep_until(self._ready_at)
            with suppress(OSError):
                self._turn_off()
        self._frame, self._retry_delay, self._is_reset = None, 0, True
        self._driver.close()
        if self._reset_pin:
            self._reset_pin.close()

    def _reset(self, wait: float) -> None:
        if self._reset_pin:
            self._reset_pin.off()
            self._clock.sleep(RESET_PULSE)
            self._reset_pin.on()
        self._leave_for(wait)
        self._is_reset = self._reset_pin is not None
        self._is_set_up = self._is_powered = self._is_lit = False
        self._shown: object = None
        self._brightness_sent: float | None = None

    def _next_step(self) -> Callable[[], None] | None:
        """The first thing that the controller still needs."""
        if not self._is_reset:
            return self._reset_by_command
        if self._frame is None:
            return None
        if not self._is_set_up:
            return self._set_up
        if self.asleep:
            return self._turn_off if self._is_powered else None
        if not self._is_powered:
            return self._power_up
        is_current = self._frame is self._shown and self.brightness == self._brightness_sent
        return None if is_current and self._is_lit else self._light_up

    def _reset_by_command(self) -> None:
        self._leave_for(self._driver.reset())
        self._is_reset = True

    def _set_up(self) -> None:
        self._driver.set_up()
        self._is_set_up = True

    def _power_up(self) -> None:
        self._leave_for(self._driver.power_up())
        self._is_powered = True

    def _light_up(self) -> None:
        if self._frame is not self._shown:
            self._driver.draw(self._frame, self._shown, self._patches)
            self._shown = self._frame
        if self.brightness != self._brightness_sent:
            self._driver.set_level(DIMMEST + (1 - DIMMEST) * self.brightness**2)
            self._brightness_sent = self.brightness
        if not self._is_lit:
            self._driver.turn_on()
            self._is_lit = True

    def _turn_off(self) -> None:
        self._leave_for(self._driver.turn_off())
        self._is_powered = self._is_lit = False

    def _leave_for(self, seconds: float) -> None:
        self._ready_at = self._clock.now() + seconds


def _open_driver(spec: PanelSpec, pins: Factory, port: Any) -> Driver[Any]:
    """`port` is a spidev.SpiDev or an I2C adapter."""
    bus = SpiBus(spec, pins, port) if spec.bus == "spi" else I2cBus(spec, port)
    if spec.chip.kind == "LCD":
        return (St7735 if spec.chip is ST7735 else Lcd)(spec, bus, pins)
    return DRIVERS[spec.chip.name](spec, bus)
