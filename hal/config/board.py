"""A board with a builder's changes, refused if it could not work."""

from dataclasses import replace
from typing import Any

from hal.boards import BOARDS, MHZ, Board, PanelSpec
from hal.config.keys import as_toml, closest, either
from hal.config.wiring import bus_pins, chosen_pins, pin_name
from hal.errors import ConfigError

Values = dict[str, Any]
SPI_KEYS = ("panel.speed_mhz", "panel.chip_select", "panel.spi_mode", "pins.dc")
USUAL_DC, USUAL_RESET = 24, 25


def board_named(name: str) -> Board:
    board = BOARDS.get(name.strip().lower())
    if board is None:
        likely = closest(name.lower(), BOARDS)
        guess = f'did you mean "{likely}"? The' if likely else "the"
        raise ConfigError(f"unknown board {as_toml(name)}; {guess} boards are {', '.join(BOARDS)}")
    return board


def changed(board: Board, values: Values) -> Board:
    panel = _on_bus(board.panel, values.get("panel.bus", board.panel.bus))
    _refuse_idle_keys(board, panel, values)
    board = replace(
        board,
        panel=_with_glass(_with_wires(panel, values), values),
        switches={name: values.get(f"pins.{name}", pin) for name, pin in board.switches.items()},
        piezo=_pin(values, "piezo", board.piezo),
        power=_pin(values, "power", board.power),
        debounce=values.get("buttons.debounce_ms", 1000 * board.debounce) / 1000,
        long_press=values.get("buttons.long_press_ms", 1000 * board.long_press) / 1000,
    )
    _refuse_clashes(board, values)
    return board


def _pin(values: Values, name: str, default: int | None) -> int | None:
    pin: int | str | None = values.get(f"pins.{name}", default)
    return pin if isinstance(pin, int) else None


def _on_bus(panel: PanelSpec, bus: str) -> PanelSpec:
    if bus == panel.bus:
        return panel
    if not panel.mono:
        raise ConfigError(f'panel.bus: the {panel.chip.name} has no I2C; use "spi"')
    if bus == "i2c":
        return replace(panel, bus="i2c", dc=None)
    return replace(panel, bus="spi", dc=USUAL_DC, reset=USUAL_RESET)


def _refuse_idle_keys(board: Board, panel: PanelSpec, values: Values) -> None:
    """A key that would do nothing is a misunderstanding, so say so."""
    switches = {name for other in BOARDS.values() for name in other.switches}
    absent = (f"pins.{name}" for name in switches - board.switches.keys())
    idle = dict.fromkeys(absent, f"the switches of {board.name} are {', '.join(board.switches)}")
    for key in SPI_KEYS if panel.bus == "i2c" else ("panel.address",):
        idle[key] = f"it is not for a panel on {panel.bus.upper()} (see panel.bus)"
    if panel.chip.kind != "LCD" and values.get("pins.light") != "none":
        idle["pins.light"] = "an OLED has no backlight"
    if panel.mono and values.get("panel.bgr"):
        idle["panel.bgr"] = f"the {panel.chip.name} has one colour"
    for key in values:
        if key in idle:
            raise ConfigError(f"{key}: {idle[key]}; remove it")


def _with_wires(panel: PanelSpec, values: Values) -> PanelSpec:
    speed, chip = round(values.get("panel.speed_mhz", panel.speed_hz / MHZ) * MHZ), panel.chip
    if speed > chip.fastest_hz:
        most = f"{chip.fastest_hz / MHZ:g}"
        raise ConfigError(f"panel.speed_mhz is too fast for the {chip.name}; use {most} or less")
    reset = _pin(values, "reset", panel.reset)
    if reset is None and panel.bus == "spi":
        raise ConfigError("pins.reset: a panel on SPI needs its reset wire; give its GPIO number")
    return replace(
        panel,
        speed_hz=speed,
        dc=_pin(values, "dc", panel.dc),
        reset=reset,
        light=_pin(values, "light", panel.light),
        chip_select=values.get("panel.chip_select", panel.chip_select),
        spi_mode=values.get("panel.spi_mode", panel.spi_mode),
        address=values.get("panel.address", panel.address),
    )


def _with_glass(panel: PanelSpec, values: Values) -> PanelSpec:
    chip = panel.chip
    sizes = {f"{width}x{height}": (width, height) for width, height in chip.sizes}
    size = sizes.get(values["panel.size"]) if "panel.size" in values else panel.size
    if size is None:
        raise ConfigError(f"panel.size: on the {chip.name}, use {either(map(as_toml, sizes))}")
    turns = values.get("panel.rotate", panel.rotate)
    turns = turns // 90 if turns >= 90 else turns  # degrees, or quarter turns as in luma
    if turns % 2 and size[0] != size[1]:
        raise ConfigError("panel.rotate: this panel must be wider than high; use 0 or 180")
    offset = list(panel.offset)
    for axis, key in enumerate(("panel.offset_x", "panel.offset_y")):
        offset[axis], room = values.get(key, offset[axis]), chip.ram[axis] - size[axis]
        if offset[axis] > room:
            raise ConfigError(f"{key} is beyond the {chip.name}'s memory; use {room} at most")
    bgr = values.get("panel.bgr", panel.bgr)
    return replace(panel, size=size, rotate=turns, offset=(offset[0], offset[1]), bgr=bgr)


def _refuse_clashes(board: Board, values: Values) -> None:
    """lgpio would say only "GPIO busy"."""
    uses, pins = bus_pins(board.panel), chosen_pins(board)
    # The builder's own keys come last, so that the message blames one of them.
    for name in sorted(pins, key=lambda name: f"pins.{name}" in values):
        pin = pins[name]
        if pin in uses:
            taken = {*uses, *pins.values()}
            free = next((n for n in (17, 27, 22, 23, 4, 20, 21, 18, 12) if n not in taken), 14)
            raise ConfigError(
                f"pins.{name} and {uses[pin]} both use {pin_name(pin)};"
                f" move {name} to a free pin, such as {free}"
            )
        uses[pin] = f"pins.{name}"
