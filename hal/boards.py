"""The supported boards: each one's panel, switches and pins. Pins are BCM numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Resolution = tuple[int, int]
MHZ = 1_000_000
I2C_HZ = 400_000  # the limit of every controller here; the kernel sets the clock
I2C_DEVICE = "dev/i2c-1"
PISUGAR_3 = "pisugar3"
MISO = 9  # no panel answers, so some HATs use this pin of the SPI bus for DC
HOLDS = ("hold1", "hold2", "hold3", "hold4", "hold5")


class Chip(NamedTuple):
    """A panel's controller, from its datasheet."""

    name: str
    kind: Literal["colour OLED", "mono OLED", "LCD"]
    ram: Resolution  # its memory in pixels, as luma addresses it
    sizes: tuple[Resolution, ...]  # the panels that are made with it
    fastest_hz: int  # on SPI


SSD1351 = Chip("SSD1351", "colour OLED", (128, 128), ((128, 128),), 20 * MHZ)
SSD1306 = Chip("SSD1306", "mono OLED", (128, 64), ((128, 64),), 10 * MHZ)
SSD1309 = Chip("SSD1309", "mono OLED", (128, 64), ((128, 64),), 10 * MHZ)
SH1106 = Chip("SH1106", "mono OLED", (132, 64), ((128, 64),), 4 * MHZ)
ST7735 = Chip("ST7735", "LCD", (162, 132), ((160, 128), (128, 128)), 15 * MHZ)
ST7789 = Chip("ST7789", "LCD", (320, 240), ((240, 240), (320, 240)), 62_500_000)
# Its datasheet says 10 MHz, but modules are commonly run at 32 and above.
ILI9341 = Chip("ILI9341", "LCD", (320, 240), ((320, 240),), 40 * MHZ)


@dataclass(frozen=True)
class PanelSpec:
    chip: Chip
    size: Resolution
    speed_hz: int  # when it is on SPI
    bus: Literal["spi", "i2c"] = "spi"
    dc: int | None = 24
    reset: int | None = 25
    light: int | None = None  # an LCD's backlight pin
    bgr: bool = False
    rotate: int = 0  # quarter turns clockwise; one or three only on a square panel
    offset: tuple[int, int] = (0, 0)  # where the visible area begins in the controller's RAM
    chip_select: int = 0
    spi_mode: int = 0
    address: int = 0x3C
    invert: bool = False  # the controller's inversion, without which IPS glass shows a negative
    mirror: bool = False  # left to right, before the picture is turned

    @property
    def mono(self) -> bool:
        return self.chip.kind == "mono OLED"

    @property
    def dc_on_miso(self) -> bool:
        return self.bus == "spi" and self.dc == MISO

    @property
    def device(self) -> str:
        return f"dev/spidev0.{self.chip_select}" if self.bus == "spi" else I2C_DEVICE


@dataclass(frozen=True)
class Board:
    name: str
    panel: PanelSpec
    switches: Mapping[str, int]  # name to pin; a closed switch pulls its pin to ground
    piezo: int | None = None
    power: int | None = None  # the power button, read by the kernel's gpio-shutdown overlay
    debounce: float = 0.010  # seconds
    long_press: float = 0.600  # seconds
    battery: str | None = None  # on I2C_DEVICE
    leds: tuple[int, ...] = ()  # a HAT's own, which glow unless their pins are pulled up

    @property
    def has_stick(self) -> bool:
        """A stick, or buttons that do its work, in place of the five hold buttons."""
        return "press" in self.switches

    @property
    def buttons(self) -> tuple[int, ...]:
        """The switches' pins. Without a stick they are hold 1 to 5, then ROLL."""
        return tuple(self.switches.values())


_BUTTON_ROW = {"hold1": 5, "hold2": 6, "hold3": 13, "hold4": 19, "hold5": 26, "roll": 16}
_WAVESHARE = {"left": 5, "right": 26, "up": 6, "down": 19, "press": 13}
_WAVESHARE |= {"roll": 21, "enter": 20, "menu": 16}
_ADAFRUIT = {"left": 27, "right": 23, "up": 17, "down": 22, "press": 4, "roll": 6, "menu": 5}
_PIMORONI = {"left": 5, "right": 6, "press": 16, "roll": 24}  # A, B, X and Y

# With luma's default colour order, Waveshare's module shows red as blue.
_SSD1351 = PanelSpec(SSD1351, (128, 128), 16 * MHZ, bgr=True)
_SSD1306 = PanelSpec(SSD1306, (128, 64), 8 * MHZ, "i2c", dc=None, reset=None)
_SH1106 = PanelSpec(SH1106, (128, 64), 4 * MHZ, "i2c", dc=None, reset=None, offset=(2, 0))
_SSD1309 = replace(_SSD1306, chip=SSD1309)
_ST7735 = PanelSpec(ST7735, (160, 128), 15 * MHZ, light=18)
_ST7789 = PanelSpec(ST7789, (240, 240), 32 * MHZ, light=18, invert=True)
_ILI9341 = PanelSpec(ILI9341, (320, 240), 32 * MHZ, light=18)
# Each chip's commonest module, by the chip's name in the configuration.
USUAL_PANELS = {
    panel.chip.name.lower(): panel
    for panel in (_SSD1351, _SSD1306, _SSD1309, _SH1106, _ST7735, _ST7789, _ILI9341)
}

_WAVESHARE_144 = replace(
    _ST7735, size=(128, 128), dc=25, reset=27, light=24, bgr=True, offset=(1, 2)
)
_WAVESHARE_2 = replace(_ST7789, size=(320, 240), dc=25, reset=27)
_TFT_BONNET = replace(_ST7789, dc=25, reset=24, light=26, rotate=3)
_PIRATE_AUDIO = replace(_ST7789, chip_select=1, dc=MISO, reset=None, light=13, rotate=3)
_DISPLAY_HAT_MINI = replace(_PIRATE_AUDIO, size=(320, 240), rotate=2)

REFERENCE = Board("yotbox", _SSD1351, _BUTTON_ROW, piezo=12)
BOARDS = {
    board.name: board
    for board in (
        REFERENCE,
        Board("ssd1306", _SSD1306, _BUTTON_ROW, piezo=12),
        Board("sh1106", _SH1106, _BUTTON_ROW, piezo=12),
        Board("st7789", _ST7789, _BUTTON_ROW, piezo=12),
        Board("ili9341", _ILI9341, _BUTTON_ROW, piezo=12),
        Board("waveshare-lcd-1.3", replace(_ST7789, dc=25, reset=27, light=24), _WAVESHARE),
        Board(
            "waveshare-oled-1.3", replace(_SH1106, bus="spi", dc=24, reset=25, rotate=2), _WAVESHARE
        ),
        Board("adafruit-oled-bonnet", _SSD1306, _ADAFRUIT),
        Board("yotbox-large", _ILI9341, _BUTTON_ROW, piezo=12),
        Board("waveshare-lcd-1.44", _WAVESHARE_144, _WAVESHARE),
        Board("st7735", _ST7735, _BUTTON_ROW, piezo=12),
        Board("adafruit-tft-bonnet", _TFT_BONNET, _ADAFRUIT),
        Board("waveshare-lcd-2", _WAVESHARE_2, _BUTTON_ROW, piezo=12),
        Board("ssd1309", _SSD1309, _BUTTON_ROW, piezo=12),
        Board("display-hat-mini", _DISPLAY_HAT_MINI, _PIMORONI, leds=(17, 27, 22)),
        Board("pirate-audio", _PIRATE_AUDIO, _PIMORONI),
    )
}
