from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from hal.boards import BOARDS
from hal.linux import checks
from hal.linux.checks import BOOT_SETTINGS, I2C_CLOCK, check_power_button, check_system
from hal.linux.remedies import IMAGE_MARKER
from tests.support.pretend_pi import fit, make_root


def report(name, root):
    return {name: f"{status}: {text}" for name, status, text in check_system(BOARDS[name], root)}


def complaints(name, root):
    found = report(name, root)
    return {name: text for name, text in found.items() if text.startswith(("failed", "warning"))}


def test_a_sound_device_passes(tmp_path, monkeypatch):
    root = fit(monkeypatch, make_root(tmp_path, files={I2C_CLOCK: (400_000).to_bytes(4, "big")}))
    monkeypatch.setattr(checks, "_answers", lambda address, _path: address == 0x3C)
    assert complaints("yotbox", root) == complaints("ssd1306", root) == {}
    spi, i2c = report("yotbox", root), report("ssd1306", root)
    assert {"bus", "spidev", "gpiod", "GPIO chip", "pins", "buttons"} <= spi.keys()
    assert (i2c["panel"], i2c["bus speed"]) == ("ok: answers at 0x3C", "ok: 400 kHz")


def test_a_fresh_system_is_told_all_that_it_lacks_at_once(tmp_path, monkeypatch):
    root = fit(monkeypatch, tmp_path, modules={"gpiod": None, "spidev": None})
    found = complaints("yotbox", root)
    assert "do_spi 0" in found["bus"]
    assert "python3-spidev" in found["spidev"]
    assert "gpiod>=2.2" in found["gpiod"]


def test_wiring_mistakes_are_found(tmp_path, monkeypatch):
    root = make_root(tmp_path, files={I2C_CLOCK: (100_000).to_bytes(4, "big")})
    fit(monkeypatch, root, grounded=[13], holders={4: "onewire@4"})
    monkeypatch.setattr(checks, "_answers", lambda address, _path: address == 0x3D)
    plain, bonnet = complaints("sh1106", root), complaints("adafruit-oled-bonnet", root)
    assert "write address = 0x3D under [panel]" in plain["panel"]
    assert "i2c_arm_baudrate=400000" in plain["bus speed"]
    assert "stuck down: hold3 on GPIO13 (header pin 33)" in plain["buttons"]
    assert "pins.press and 'onewire@4' both use GPIO4" in bonnet["pins"]


@pytest.mark.parametrize(
    ("name", "power", "line", "status", "detail"),
    [
        ("yotbox", None, "#dtoverlay=gpio-shutdown", "skipped", "there is none"),
        ("yotbox", 3, "dtoverlay=gpio-shutdown", "ok", "GPIO3 (header pin 5)"),
        ("sh1106", None, "dtoverlay=gpio-shutdown", "failed", "the I2C bus (SCL) both use GPIO3"),
        ("yotbox", None, "dtoverlay=gpio-shutdown,gpio_pin=16", "failed", "and pins.roll both"),
        ("sh1106", 17, "", "failed", "put dtoverlay=gpio-shutdown,gpio_pin=17"),
    ],
)
def test_the_power_button(name, power, line, status, detail, tmp_path):
    root = make_root(tmp_path, files={BOOT_SETTINGS: f"dtparam=spi=on\n{line}\n".encode()})
    check = check_power_button(replace(BOARDS[name], power=power), root)
    assert check.status == status
    assert detail in check.detail


def test_the_card_image_is_not_advised_an_overlay_that_it_lacks(tmp_path):
    root = make_root(tmp_path, files={IMAGE_MARKER: b""})
    check = check_power_button(replace(BOARDS["yotbox"], power=3), root)
    assert (check.status, "from the menu" in check.detail) == ("warning", True)


def test_on_the_card_image_a_failing_spi_bus_is_found_on_the_other_chip_select(
    tmp_path, monkeypatch
):
    spi = Mock()
    modules = {"spidev": SimpleNamespace(SpiDev=lambda: spi)}
    root = fit(monkeypatch, make_root(tmp_path, files={IMAGE_MARKER: b""}), modules=modules)
    assert report("yotbox", root)["panel"] == "ok: SPI transfers complete"
    spi.open.assert_called_once_with(0, 1)
    spi.writebytes2.side_effect = TimeoutError(110, "Connection timed out")
    assert "SPI transfers fail (Connection timed out)" in complaints("yotbox", root)["panel"]
    assert spi.close.call_count == 2
