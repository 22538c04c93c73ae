"""Applying the configuration to a board, and refusing what could not work on it."""

from dataclasses import replace
from typing import Any

from firmware.tomlfile.errors import as_toml, closest, either
from hal.boards import BOARDS, MHZ, PISUGAR_3, USUAL_PANELS, Board, PanelSpec
from hal.config.switches import chosen_switches, flipped
from hal.config.wiring import PINS_BY_PREFERENCE, bus_pins, chosen_pins, pin_name
from hal.errors import ConfigError

Values = dict[str, Any]
SPI_KEYS = ("panel.speed_mhz", "panel.chip_select", "panel.spi_mode", "pins.dc")
USUAL_DC, USUAL_RESET = 24, 25


def board_named(name: str) -> Board:
    board = BOARDS.get(name.strip().lower())
    if board is None:
        likely = likely_board(name)
        guess = f'did you mean "{likely}"? The' if likely else "the"
        problem = f"unknown board {as_toml(name)}; {guess} boards are {', '.join(BOARDS)}"
        raise ConfigError(problem, "board")
    return board


def likely_board(word: str) -> str | None:
    """The name of the board that `word` resembles. A chip's name means the first board with it."""
    names = {board.panel.chip.name.lower(): name for name, board in reversed(BOARDS.items())}
    names |= {name: name for name in BOARDS}
    return names.get(closest(word.lower(), names) or "")


def with_settings(board: Board, values: Values) -> Board:
    panel = _with_chip(board.panel, values.get("panel.chip"))
    panel = _on_bus(panel, values.get("panel.bus", panel.bus))
    _refuse_unused_keys(panel, values)
    board = replace(
        board,
        panel=_with_picture_settings(_with_bus_settings(panel, values), values),
        switches=chosen_switches(board, values),
        piezo=_pin(values, "piezo", board.piezo),
        power=_pin(values, "power", board.power),
        debounce=values.get("buttons.debounce_ms", 1000 * board.debounce) / 1000,
        long_press=values.get("buttons.long_press_ms", 1000 * board.long_press) / 1000,
        battery=PISUGAR_3 if values.get("battery") == PISUGAR_3 else None,
    )
    _refuse_clashes(board, values)
    return _flipped(board) if values.get("panel.flip") else board


def _flipped(board: Board) -> Board:
    """Half a turn more for the picture and a HAT's stick."""
    panel = replace(board.panel, rotate=(board.panel.rotate + 2) % 4)
    return replace(board, panel=panel, switches=flipped(board.switches))


def _pin(values: Values, name: str, default: int | None) -> int | None:
    pin: int | str | None = values.get(f"pins.{name}", default)
    return pin if isinstance(pin, int) else None


def _with_chip(panel: PanelSpec, name: str | None) -> PanelSpec:
    """Another chip's usual module, on this panel's wires as far as they suit it."""
    usual = USUAL_PANELS[name] if name else panel
    if usual.chip is panel.chip:
        return panel
    if panel.bus == "i2c":
        return usual
    light = panel.light if panel.chip.kind == usual.chip.kind else usual.light
    return replace(
        usual, bus="spi", dc=panel.dc, reset=panel.reset, light=light, chip_select=panel.chip_select
    )


def _on_bus(panel: PanelSpec, bus: str) -> PanelSpec:
    if bus == panel.bus:
        return panel
    if not panel.mono:
        raise ConfigError(f'panel.bus: the {panel.chip.name} has no I2C; use "spi"', "panel.bus")
    if bus == "i2c":
        return replace(panel, bus="i2c", dc=None)
    return replace(panel, bus="spi", dc=USUAL_DC, reset=USUAL_RESET)


def _refuse_unused_keys(panel: PanelSpec, values: Values) -> None:
    """Refuse a key that would have no effect on this board: its writer expects one."""
    unused = {}
    for key in SPI_KEYS if panel.bus == "i2c" else ("panel.address",):
        unused[key] = f"it is not for a panel on {panel.bus.upper()} (see panel.bus)"
    if panel.chip.kind != "LCD" and values.get("pins.light") != "none":
        unused["pins.light"] = "an OLED has no backlight"
    if panel.mono and values.get("panel.bgr"):
        unused["panel.bgr"] = f"the {panel.chip.name} has one colour"
    if values.get("timers.off_after") and values.get("battery") != PISUGAR_3:
        unused["timers.off_after"] = f'it needs battery = "{PISUGAR_3}" at the top of the file'
    for key in values:
        if key in unused:
            raise ConfigError(f"{key}: {unused[key]}; remove it", key)


def _with_bus_settings(panel: PanelSpec, values: Values) -> PanelSpec:
    speed, chip = round(values.get("panel.speed_mhz", panel.speed_hz / MHZ) * MHZ), panel.chip
    if speed > chip.fastest_hz:
        most = f"{chip.fastest_hz / MHZ:g}"
        problem = f"panel.speed_mhz is too fast for the {chip.name}; use {most} or less"
        raise ConfigError(problem, "panel.speed_mhz")
    return replace(
        panel,
        speed_hz=speed,
        dc=_pin(values, "dc", panel.dc),
        reset=_pin(values, "reset", panel.reset),
        light=_pin(values, "light", panel.light),
        chip_select=values.get("panel.chip_select", panel.chip_select),
        spi_mode=values.get("panel.spi_mode", panel.spi_mode),
        address=values.get("panel.address", panel.address),
    )


def _with_picture_settings(panel: PanelSpec, values: Values) -> PanelSpec:
    chip = panel.chip
    sizes = {f"{width}x{height}": (width, height) for width, height in chip.sizes}
    size = sizes.get(values["panel.size"]) if "panel.size" in values else panel.size
    if size is None:
        problem = f"panel.size: on the {chip.name}, use {either(map(as_toml, sizes))}"
        raise ConfigError(problem, "panel.size")
    turns = values.get("panel.rotate", panel.rotate)
    turns = turns // 90 if turns >= 90 else turns  # degrees, or quarter turns as in luma
    if turns % 2 and size[0] != size[1]:
        if "panel.rotate" not in values:  # the board's own turn
            problem = "panel.size: this board's panel is square; remove it, or set rotate = 0"
            raise ConfigError(problem, "panel.size")
        problem = "panel.rotate: this panel must be wider than high; use 0 or 180"
        raise ConfigError(problem, "panel.rotate")
    offset = list(panel.offset)
    for axis, key in enumerate(("panel.offset_x", "panel.offset_y")):
        offset[axis], room = values.get(key, offset[axis]), chip.ram[axis] - size[axis]
        if offset[axis] > room:
            raise ConfigError(f"{key} is beyond the {chip.name}'s memory; use {room} at most", key)
    return replace(
        panel,
        size=size,
        rotate=turns,
        offset=(offset[0], offset[1]),
        bgr=values.get("panel.bgr", panel.bgr),
        invert=values.get("panel.invert", panel.invert),
        mirror=values.get("panel.mirror", panel.mirror),
    )


def _refuse_clashes(board: Board, values: Values) -> None:
    """Refuse a pin with two uses, for which the kernel would say only "busy"."""
    uses, pins = bus_pins(board) | dict.fromkeys(board.leds, "the HAT's LED"), chosen_pins(board)
    # The builder's own keys come last, so that the message blames one of them.
    for name in sorted(pins, key=lambda name: f"pins.{name}" in values):
        pin = pins[name]
        if pin in uses:
            taken = {*uses, *pins.values()}
            free = next(n for n in PINS_BY_PREFERENCE if n not in taken)
            raise ConfigError(
                f"pins.{name} and {uses[pin]} both use {pin_name(pin)};"
                f" move {name} to a free pin, such as {free}",
                f"pins.{name}",
            )
        uses[pin] = f"pins.{name}"
