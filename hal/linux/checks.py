"""Doctor's checks of the Pi, each with its remedy. Nothing here draws on the panel."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from hal.boards import I2C_DEVICE, I2C_HZ, Board, PanelSpec
from hal.config.wiring import HEADER, bus_pins, chosen_pins, pin_name
from hal.errors import HardwareError
from hal.linux import pi
from hal.linux.remedies import is_card_image, remedy
from hal.power import gauge, pisugar

BOOT_SETTINGS = "boot/firmware/config.txt"
I2C_CLOCK = "sys/class/i2c-dev/i2c-1/device/of_node/clock-frequency"
ADDRESSES = (0x3C, 0x3D)
NO_OPERATION = b"\x00\xe3"
SPI_TRIAL = bytes(4096)  # as long as a frame's transfers; short ones use no interrupt or DMA
PULL_UP_TIME = 0.001  # seconds for a pull-up to charge a long wire
BATTERY_READINGS = 9
SHUTDOWN_PIN = 3  # the overlay's default


class Check(NamedTuple):
    name: str
    status: Literal["ok", "warning", "failed", "skipped"]
    detail: str  # what was found and, if it is wrong, how to mend it


def check_system(board: Board, root: Path = pi.ROOT) -> Iterator[Check]:
    if not pi.is_pi(root):
        detail = "this is not a Raspberry Pi; run doctor on the device to check its bus and pins"
        yield Check("system", "skipped", detail)
        return
    yield from _bus_checks(board.panel, root)
    yield from _pin_checks(board, root)
    yield check_power_button(board, root)
    if board.battery:
        yield check_battery(root)


def _attempt(name: str, action: Callable[[], Any], found: str = "installed") -> tuple[Check, Any]:
    """The check, and what `action` returned, or None if it failed."""
    try:
        result = action()
    except HardwareError as error:
        return Check(name, "failed", str(error)), None
    return Check(name, "ok", found.format(result)), result


def _bus_checks(panel: PanelSpec, root: Path) -> Iterator[Check]:
    check, path = _attempt(
        "bus", lambda: pi.bus_file(panel.device, panel.bus, root), "{} can be used"
    )
    yield check
    if panel.bus == "spi":
        check, spidev = _attempt("spidev", lambda: pi.import_library("spidev", root))
        yield check
        if path and spidev and is_card_image(root):  # elsewhere the other chip select may be in use
            yield check_panel(panel, root)
    elif path:
        yield check_panel(panel, root)
        yield _check_i2c_speed(root)


def check_panel(panel: PanelSpec, root: Path = pi.ROOT) -> Check:
    """Whether an I2C panel answers. An SPI panel cannot, so only its bus is tried."""
    if panel.bus == "i2c":
        return _check_i2c_address(panel.address, root / panel.device)
    try:
        with closing(pi.import_library("spidev", root).SpiDev()) as spidev:
            spidev.open(0, 1 - panel.chip_select)  # the other one, so that the panel ignores it
            spidev.max_speed_hz = panel.speed_hz
            spidev.writebytes2(SPI_TRIAL)
    except OSError as error:
        fix = "the fault is in the Pi or its card, not in the wires; write the image again"
        return Check("panel", "failed", f"SPI transfers fail ({error.strerror or error}); {fix}")
    return Check("panel", "ok", "SPI transfers complete")


def _check_i2c_address(address: int, path: Path) -> Check:
    answering = [candidate for candidate in ADDRESSES if _answers(candidate, path)]
    if address in answering:
        return Check("panel", "ok", f"answers at 0x{address:02X}")
    fix = "check VCC and GND, and that SDA and SCL are not swapped"
    if answering:
        fix = f"write address = 0x{answering[0]:02X} under [panel]"
    return Check("panel", "failed", f"nothing answers at 0x{address:02X}; {fix}")


def _answers(address: int, path: Path) -> bool:
    with suppress(OSError), closing(pi.I2cAdapter(path)) as adapter:
        adapter.write(address, NO_OPERATION)
        return True
    return False


def _check_i2c_speed(root: Path) -> Check:
    try:
        hertz = int.from_bytes((root / I2C_CLOCK).read_bytes(), "big")
    except OSError:
        return Check("bus speed", "skipped", "the kernel does not say")
    if hertz == I2C_HZ:
        return Check("bus speed", "ok", f"{hertz // 1000} kHz")
    fix = remedy("boot setting", root, f"dtparam=i2c_arm_baudrate={I2C_HZ}")
    return Check("bus speed", "warning", f"{hertz // 1000} kHz, not {I2C_HZ // 1000}; {fix}")


def _pin_checks(board: Board, root: Path) -> Iterator[Check]:
    check, gpiod = _attempt("gpiod", lambda: pi.import_library("gpiod", root))
    yield check
    if gpiod is None:
        return
    check, chip = _attempt("GPIO chip", lambda: pi.header_chip(root), "{.path}")
    yield check
    if chip is None:
        return
    with closing(chip):
        if busy := pi.busy_pins(board, chip, root):
            more = f" ({len(busy) - 1} more are taken)" if busy[1:] else ""
            yield Check("pins", "failed", busy[0] + more)
        else:
            yield Check("pins", "ok", "all are free")
            yield _check_switches(board, gpiod, chip)


def _check_switches(board: Board, gpiod: Any, chip: Any) -> Check:
    line = gpiod.line
    pulled_up = gpiod.LineSettings(direction=line.Direction.INPUT, bias=line.Bias.PULL_UP)
    try:
        with chip.request_lines({board.buttons: pulled_up}, "yotbox") as request:
            time.sleep(PULL_UP_TIME)
            levels = {name: request.get_value(pin).value for name, pin in board.switches.items()}
    except OSError as error:
        return Check("buttons", "failed", f"cannot read them ({error}); is yotbox running?")
    down = [f"{name} on {pin_name(board.switches[name])}" for name in levels if not levels[name]]
    if not down:
        return Check("buttons", "ok", "none is down")
    fix = "a four-legged switch must be wired by opposite corners"
    return Check("buttons", "failed", f"stuck down: {', '.join(down)}; {fix}")


def check_battery(root: Path) -> Check:
    """It only reads, so it may run beside the game."""
    check, path = _attempt("battery", lambda: pi.bus_file(I2C_DEVICE, "i2c", root))
    if path is None:
        return check
    charge, millivolts, problem = gauge.Gauge(), [], ""
    with closing(pisugar.on_linux(path)) as battery:
        for _ in range(BATTERY_READINGS):
            try:
                charge.update(reading := battery.poll())
                millivolts.append(reading.millivolts)
            except OSError as error:
                problem = error.strerror or str(error)
    fix = "clean the header's pins under the Pi, and tighten the four screws"
    if not millivolts:
        return Check("battery", "failed", f"no PiSugar 3 answers ({problem}); {fix}")
    volts = f"{sorted(millivolts)[len(millivolts) // 2] / 1000:.2f} V"
    if charge.percent is None and not problem:
        return Check("battery", "failed", f"it reads {volts}; is its cell connected?")
    if problem:
        lost = BATTERY_READINGS - len(millivolts)
        return Check("battery", "warning", f"{lost} of {BATTERY_READINGS} readings failed; {fix}")
    found = f"{charge.percent}%, {volts}, {'plugged in' if charge.plugged_in else 'not plugged in'}"
    if charge.low:
        return Check("battery", "warning", f"{found}; charge it")
    return Check("battery", "ok", found)


def check_power_button(board: Board, root: Path) -> Check:
    name, pin = "power button", _shutdown_pin(root)
    if pin is None and board.power is None:
        return Check(name, "skipped", "there is none")
    if is_card_image(root):  # its kernel has no overlays
        return Check(name, "warning", "the card image does not read it; power off from the menu")
    uses = {number: f"pins.{use}" for use, number in chosen_pins(board).items() if use != "power"}
    uses |= bus_pins(board)
    if pin in uses:
        clash = f"gpio-shutdown and {uses[pin]} both use {pin_name(pin)}"
        return Check(name, "failed", f"{clash}; give it a free gpio_pin= in /{BOOT_SETTINGS}")
    if pin is None or board.power not in (None, pin):
        overlay = f"dtoverlay=gpio-shutdown,gpio_pin={board.power}"
        return Check(name, "failed", f"nothing reads it; put {overlay} in /{BOOT_SETTINGS}")
    return Check(name, "ok", f"on {pin_name(pin)}")


def _shutdown_pin(root: Path) -> int | None:
    try:
        settings = (root / BOOT_SETTINGS).read_text(errors="replace")
    except OSError:
        return None
    overlay = re.search(r"^dtoverlay=gpio-shutdown\b(?:.*gpio_pin=(\d+))?", settings, re.M)
    pin = int(overlay[1] or SHUTDOWN_PIN) if overlay else None
    return pin if pin in HEADER else None
