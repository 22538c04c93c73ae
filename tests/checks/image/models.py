"""The Pis that QEMU has, and what must change in each one's device tree for it to run there."""

from typing import NamedTuple

SPI = "/soc/spi@7e204000"
NO_DMA = "-d", SPI, "dmas", "dma-names"  # QEMU's SPI asks for none


class Model(NamedTuple):
    machine: str
    tree: str
    revision: str
    peripherals: int  # their address
    console: str
    led: int  # its pin
    edits: tuple[tuple[str, ...], ...]  # each is fdtput's option, and its words after the file


ZERO_2_W = Model(
    "raspi3ap", "bcm2837-rpi-zero-2-w.dtb", "902120", 0x3F000000, "ttyS1", 29, (NO_DMA,)
)

_HDMI = "clock@7ef00000", "interrupt-controller@7ef00100", "i2c@7ef04500", "i2c@7ef09500"
_PI_4_EDITS = (
    *(("-ts", f"/soc/{block}", "status", "disabled") for block in _HDMI),  # QEMU lacks them
    ("-r", "/soc/serial@7e201000/bluetooth"),  # its port is the console here
    # QEMU has the card on the older SD host, and lacks the firmware's GPIO expander.
    ("-tx", "/emmc2bus/mmc@7e340000", "reg", "0", "7e300000", "100"),
    ("-tx", "/regulator-sd-io-1v8", "gpios", "{gpio}", "2c", "0"),
    ("-tx", "/regulator-sd-vcc", "gpio", "{gpio}", "2d", "0"),
    ("-r", "/leds/led-pwr"),
)
PI_4 = Model("raspi4b", "bcm2711-rpi-4-b.dtb", "b03115", 0xFE000000, "ttyAMA0", 42, _PI_4_EDITS)
