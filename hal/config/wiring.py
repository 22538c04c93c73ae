"""Every wire of a board, by its place on the Pi's 40-pin header."""

from collections.abc import Iterator
from typing import NamedTuple

from hal.boards import MISO, Board, PanelSpec

HEADER = {
    **{2: 3, 3: 5, 4: 7, 5: 29, 6: 31, 7: 26, 8: 24, 9: 21, 10: 19, 11: 23, 12: 32, 13: 33, 14: 8},
    **{15: 10, 16: 36, 17: 11, 18: 12, 19: 35, 20: 38, 21: 40, 22: 15, 23: 16, 24: 18, 25: 22},
    **{26: 37, 27: 13},
}  # BCM number to header pin; 0 and 1 belong to a HAT's EEPROM
# The order in which advice offers a free pin.
PINS_BY_PREFERENCE = tuple(dict.fromkeys((17, 27, 22, 23, 4, 20, 21, 18, 12, *HEADER)))
SPI_PINS = {7: "CE1", 8: "CE0", MISO: "MISO", 10: "MOSI", 11: "SCLK"}
I2C_PINS = {2: "SDA", 3: "SCL"}
SUPPLY, PANEL_GROUND, BUTTON_GROUND, PIEZO_GROUND, POWER_GROUND = 17, 20, 39, 34, 9


class Wire(NamedTuple):
    part: str  # "panel", "buttons", "piezo", "power button" or "battery"
    use: str
    bcm: int | None  # None for power and ground
    header: int


def wires(board: Board) -> list[Wire]:
    return [*_panel_wires(board.panel), *_other_wires(board)]


def chosen_pins(board: Board) -> dict[str, int]:
    """The pins that a builder is free to move, by their names in the configuration."""
    panel = board.panel
    pins = {"dc": panel.dc, "reset": panel.reset, "light": panel.light, **board.switches}
    pins |= {"piezo": board.piezo, "power": board.power}
    return {name: pin for name, pin in pins.items() if pin is not None}


def bus_pins(board: Board) -> dict[int, str]:
    """The kernel holds all of a bus's pins, used or not, except that it gives up MISO for DC."""
    buses = {"the battery's I2C": I2C_PINS} if board.battery else {}
    buses |= {"the SPI": SPI_PINS} if board.panel.bus == "spi" else {"the I2C": I2C_PINS}
    uses = {pin: f"{bus} bus ({use})" for bus, pins in buses.items() for pin, use in pins.items()}
    if board.panel.dc_on_miso:
        del uses[MISO]
    return uses


def pin_name(bcm: int) -> str:
    return f"GPIO{bcm} (header pin {HEADER[bcm]})"


def _panel_wires(panel: PanelSpec) -> Iterator[Wire]:
    yield Wire("panel", "VCC (3.3 V)", None, SUPPLY)
    yield Wire("panel", "GND", None, PANEL_GROUND)
    if panel.bus == "spi":
        bus = {"DIN (MOSI)": 10, "CLK (SCLK)": 11, "CS": 8 - panel.chip_select}
    else:
        bus = {use: pin for pin, use in I2C_PINS.items()}
    for use, pin in {**bus, "DC": panel.dc, "RST": panel.reset, "BL": panel.light}.items():
        if pin is not None:
            yield Wire("panel", use, pin, HEADER[pin])


def _other_wires(board: Board) -> Iterator[Wire]:
    for name, pin in board.switches.items():
        yield Wire("buttons", name, pin, HEADER[pin])
    yield Wire("buttons", "GND", None, BUTTON_GROUND)
    extras = ("piezo", board.piezo, PIEZO_GROUND), ("power button", board.power, POWER_GROUND)
    for part, signal, ground in extras:
        if signal is not None:
            yield Wire(part, "signal", signal, HEADER[signal])
            yield Wire(part, "GND", None, ground)
    if board.battery:
        for pin, use in I2C_PINS.items():
            yield Wire("battery", f"{use} (a spring pin, not a wire)", pin, HEADER[pin])
