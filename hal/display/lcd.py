"""The ST7735, the ST7789 and the ILI9341, through luma.lcd. They share their standard commands."""

from gpiozero import Factory
from luma.lcd import device

from hal.boards import ST7789, PanelSpec
from hal.display.bus import Bus
from hal.display.driver import ColourDriver
from hal.display.pixels import Rectangle
from hal.pwm import Pwm, Step

RESET, SLEEP_IN, SLEEP_OUT, COLUMNS, ROWS, WRITE_RAM = 0x01, 0x10, 0x11, 0x2A, 0x2B, 0x2C
MEMORY_ACCESS, PIXEL_FORMAT = 0x36, 0x3A
TWO_BYTES = 0x55  # bytes a pixel; luma sets three
ST7789_BGR = 0x78  # luma's MEMORY_ACCESS value plus the BGR bit, which it has no option for
SETTLING_TIME = 0.120  # seconds, for the controller's voltages after a reset or a sleep command
LIGHT_HZ = 400


class Lcd(ColourDriver):
    INVERSION_ON = 0x21
    STOP_AT: bytes | None = bytes([SLEEP_OUT])
    OMITTED: tuple[bytes, ...] = (bytes([INVERSION_ON]),)

    def __init__(self, spec: PanelSpec, bus: Bus, pins: Factory) -> None:
        self._light = None if spec.light is None else Pwm(spec.light, pins)
        luma_class = getattr(device, spec.chip.name.lower())
        options = {} if spec.chip is ST7789 else {"bgr": spec.bgr}
        # Unless it is given a backlight, luma imports RPi.GPIO to make one.
        super().__init__(spec, bus, luma_class, backlight=lambda _on: None, **options)
        self._level = 1.0
        self._on = False

    def reset(self) -> float:
        self._set_backlight(on=False)
        self._luma.command(RESET)
        return SETTLING_TIME

    def set_up(self) -> None:
        self._set_backlight(on=False)
        super().set_up()
        self._luma.command(PIXEL_FORMAT, TWO_BYTES)
        if self._spec.chip is ST7789 and self._spec.bgr:
            self._luma.command(MEMORY_ACCESS, ST7789_BGR)

    def set_level(self, level: float) -> None:
        self._level = level
        self._set_backlight(self._on)

    def power_up(self) -> float:
        self._luma.command(SLEEP_OUT)
        return SETTLING_TIME

    def turn_on(self) -> None:
        super().turn_on()
        self._set_backlight(on=True)

    def turn_off(self) -> float:
        self._set_backlight(on=False)
        super().turn_off()
        self._luma.command(SLEEP_IN)
        return SETTLING_TIME

    def close(self) -> None:
        if self._light:
            self._light.close()
        super().close()

    def _open_window(self, area: Rectangle) -> None:
        left, top, right, bottom = area
        self._luma.command(COLUMNS, *divmod(left, 256), *divmod(right - 1, 256))
        self._luma.command(ROWS, *divmod(top, 256), *divmod(bottom - 1, 256))
        self._luma.command(WRITE_RAM)

    def _set_backlight(self, on: bool) -> None:
        self._on = on
        if self._light and on and self._level < 1:
            self._light.play([Step(LIGHT_HZ, self._level)])
        elif self._light:
            self._light.hold(on)


class St7735(Lcd):
    """luma's set-up for it begins with a reset and Sleep Out, and waits for neither."""

    STOP_AT = None
    OMITTED = bytes([RESET]), bytes([SLEEP_OUT])
