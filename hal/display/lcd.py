"""The ST7789 and the ILI9341, through luma.lcd. One driver serves both."""

from gpiozero import Factory
from luma.lcd import device

from hal.boards import ILI9341, ST7789, PanelSpec
from hal.clock import Clock
from hal.display.bus import Bus
from hal.display.driver import ColourDriver
from hal.display.pixels import Rectangle
from hal.pwm import Pwm, Step

SLEEP_IN, SLEEP_OUT, COLUMNS, ROWS, WRITE_RAM = 0x10, 0x11, 0x2A, 0x2B, 0x2C
MEMORY_ACCESS, PIXEL_FORMAT = 0x36, 0x3A
TWO_BYTES = 0x55  # bytes a pixel; luma sets three
ST7789_BGR = 0x78  # luma's MEMORY_ACCESS value plus the BGR bit, which it has no option for
AFTER_SLEEP_COMMAND = 0.005
BETWEEN_SLEEP_COMMANDS = 0.120
LIGHT_HZ = 400


class Lcd(ColourDriver):
    STOP_AT = bytes([SLEEP_OUT])

    def __init__(self, spec: PanelSpec, bus: Bus, pins: Factory, clock: Clock) -> None:
        self._light = None if spec.light is None else Pwm(spec.light, pins)
        luma_class = {ST7789: device.st7789, ILI9341: device.ili9341}[spec.chip]
        options = {"bgr": spec.bgr} if spec.chip is ILI9341 else {}
        # Unless it is given a backlight, luma imports RPi.GPIO to make one.
        super().__init__(spec, bus, luma_class, backlight=lambda _on: None, **options)
        self._clock = clock
        self._level = 1.0
        self._on = False
        self._next_sleep_command = 0.0

    def set_up(self) -> None:
        self._set_backlight(on=False)
        super().set_up()
        self._luma.command(PIXEL_FORMAT, TWO_BYTES)
        if self._spec.chip is ST7789 and self._spec.bgr:
            self._luma.command(MEMORY_ACCESS, ST7789_BGR)

    def set_level(self, level: float) -> None:
        self._level = level
        self._set_backlight(self._on)

    def turn_on(self) -> None:
        self._sleep_command(SLEEP_OUT)
        super().turn_on()
        self._set_backlight(on=True)

    def turn_off(self) -> None:
        self._set_backlight(on=False)
        super().turn_off()
        self._sleep_command(SLEEP_IN)

    def close(self) -> None:
        if self._light:
            self._light.close()
        super().close()

    def _open_window(self, area: Rectangle) -> None:
        left, top, right, bottom = area
        self._luma.command(COLUMNS, *divmod(left, 256), *divmod(right - 1, 256))
        self._luma.command(ROWS, *divmod(top, 256), *divmod(bottom - 1, 256))
        self._luma.command(WRITE_RAM)

    def _sleep_command(self, command: int) -> None:
        self._clock.sleep_until(self._next_sleep_command)
        self._luma.command(command)
        now = self._clock.now()
        self._next_sleep_command = now + BETWEEN_SLEEP_COMMANDS
        self._clock.sleep_until(now + AFTER_SLEEP_COMMAND)

    def _set_backlight(self, on: bool) -> None:
        self._on = on
        if self._light and on and self._level < 1:
            self._light.play([Step(LIGHT_HZ, self._level)])
        elif self._light:
            self._light.hold(on)
