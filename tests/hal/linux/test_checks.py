from dataclasses import replace

import pytest

from hal.boards import BOARDS
from hal.linux.checks import BOOT_SETTINGS, I2C_CLOCK, check_power_button
from tests.support.pretend_pi import make_root, on_pi


def complaints(checks):
    return {name: text for name, text in checks.items() if text.startswith(("failed", "warning"))}


def test_a_sound_device_passes(tmp_path):
    root = make_root(tmp_path, files={I2C_CLOCK: (400_000).to_bytes(4, "big")})
    spi, i2c = on_pi(root, "check", "yotbox", "ssd1306")
    assert complaints(spi) == complaints(i2c) == {}
    assert {"bus", "spidev", "lgpio", "GPIO chip", "pins", "buttons"} <= spi.keys()
    assert (i2c["panel"], i2c["bus speed"]) == ("ok: answers at 0x3C", "ok: 400 kHz")


def test_a_fresh_system_is_told_all_that_it_lacks_at_once(tmp_path):
    root = make_root(tmp_path, devices=())
    found = complaints(on_pi(root, "check", "yotbox", modules={"lgpio": "", "spidev": ""})[0])
    assert "do_spi 0" in found["bus"]
    assert "python3-spidev" in found["spidev"]
    assert "python3-lgpio" in found["lgpio"]


def test_wiring_mistakes_are_found(tmp_path):
    root = make_root(tmp_path, files={I2C_CLOCK: (100_000).to_bytes(4, "big")})
    machine = {"address": 0x3D, "grounded": [13], "holders": {4: "onewire@4"}}
    plain, bonnet = on_pi(root, "check", "sh1106", "adafruit-oled-bonnet", **machine)
    assert "write address = 0x3D under [panel]" in complaints(plain)["panel"]
    assert "i2c_arm_baudrate=400000" in complaints(plain)["bus speed"]
    assert "stuck down: hold3 on GPIO13 (header pin 33)" in complaints(plain)["buttons"]
    assert "pins.press and 'onewire@4' both use GPIO4" in complaints(bonnet)["pins"]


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
