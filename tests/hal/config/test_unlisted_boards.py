"""A board that is not listed needs only a configuration."""

from dataclasses import replace

import pytest
from PIL import ImageOps

from hal.boards import BOARDS, HOLDS, USUAL_PANELS
from hal.config.parse import parse_config
from hal.errors import ConfigError
from hal.events import Button, Press
from hal.mock.clock import VirtualClock
from hal.mock.controller import ProtocolError
from hal.mock.device import MockDevice
from tests.support.devices import BOARD_OF_EACH_CHIP, board, events, is_dark, noise, same

NO_HOLDS = "[pins]\n" + "".join(f'{name} = "none"\n' for name in HOLDS)


def configured(name, lines):
    return parse_config(lines, BOARDS[name]).board


def showing_noise(name, lines, fitted):
    device = MockDevice(configured(name, lines), VirtualClock(), fitted=fitted)
    device.panel.show(noise(device.panel))
    return device


def is_true(device):
    return same(device.picture(), noise(device.panel))


@pytest.mark.parametrize("name", [*BOARD_OF_EACH_CHIP, "pirate-audio"])
@pytest.mark.parametrize(
    ("key", "fault"), [("invert", ImageOps.invert), ("mirror", ImageOps.mirror)]
)
def test_a_negative_or_mirrored_panel_is_mended_by_its_key(name, key, fault):
    needed = not getattr(BOARDS[name].panel, key)
    fitted = board(name, **{key: needed}).panel
    assert is_true(showing_noise(name, f"panel.{key} = {needed}", fitted))
    wrong = showing_noise(name, "", fitted)
    assert same(fault(wrong.picture()), noise(wrong.panel))


@pytest.mark.parametrize(
    ("chip", "size"),
    [(chip, size) for chip, panel in USUAL_PANELS.items() for size in panel.chip.sizes],
)
def test_any_chip_and_size_can_be_on_a_hats_wires(chip, size):
    lines = f'[panel]\nchip = "{chip}"\nsize = "{size[0]}x{size[1]}"'
    usual = USUAL_PANELS[chip]
    light = usual.light and 24
    fitted = replace(usual, size=size, bus="spi", dc=25, reset=27, light=light)
    device = showing_noise("waveshare-lcd-1.3", lines, fitted)
    assert device.board.panel == fitted
    assert is_true(device)


@pytest.mark.parametrize("name", ["yotbox", "ssd1306"])
def test_an_lcd_in_place_of_an_oled_takes_the_usual_pins(name):
    assert configured(name, 'panel.chip = "ST7735"').panel == BOARDS["st7735"].panel


def test_the_wrong_chip_is_not_understood():
    with pytest.raises(ProtocolError):
        showing_noise("st7789", "", BOARDS["st7735"].panel)


def test_an_st7735_with_a_margin_needs_its_offsets():
    fitted = board("st7735", offset=(1, 2)).panel
    assert is_true(showing_noise("st7735", "panel = {offset_x = 1, offset_y = 2}", fitted))
    assert not is_true(showing_noise("st7735", "", fitted))


@pytest.mark.parametrize("name", ["yotbox", "waveshare-oled-1.3", "st7735", "st7789", "ili9341"])
def test_reset_may_be_none_unless_the_panel_has_the_wire(name):
    assert is_true(showing_noise(name, 'pins.reset = "none"', board(name, reset=None).panel))
    with pytest.raises(ProtocolError, match="reset is low"):
        showing_noise(name, 'pins.reset = "none"', BOARDS[name].panel)


def test_dc_may_be_on_miso():
    fitted = board("st7789", dc=9).panel
    device = showing_noise("st7789", "pins.dc = 9", fitted)
    assert is_true(device)
    assert device.board.panel.dc_on_miso
    with pytest.raises(ProtocolError, match="lacks arguments"):
        showing_noise("st7789", "", fitted)


def test_a_panel_on_the_other_chip_select_stays_dark():
    fitted = board("st7789", chip_select=1).panel
    assert is_true(showing_noise("st7789", "panel.chip_select = 1", fitted))
    assert is_dark(showing_noise("st7789", "", fitted))


@pytest.mark.parametrize("way", ["left", "right"])
@pytest.mark.parametrize("flip", ["false", "true"])
def test_three_switches_reach_every_button(way, flip):
    lines = f"panel.flip = {flip}\n{NO_HOLDS}{way} = 5\npress = 6"
    device = MockDevice(configured("yotbox", lines), VirtualClock())
    assert sorted(device.board.buttons) == [5, 6, 16]
    for button in reversed(Button):
        device.push(button, down=True)
        assert [event.button for event in events(device) if isinstance(event, Press)] == [button]
        device.push(button, down=False)
        events(device)


def test_a_hat_may_lose_keys_and_gain_others():
    switches = configured("adafruit-tft-bonnet", 'pins = {up = "none", enter = 20}').switches
    assert list(switches) == ["left", "right", "down", "press", "roll", "menu", "enter"]


def test_a_row_in_place_of_a_stick_is_in_the_rows_order():
    lines = '[pins]\nleft = "none"\nright = "none"\npress = "none"\n'
    lines += "hold5 = 23\nhold1 = 4\nhold2 = 5\nhold3 = 6\nhold4 = 22"
    assert configured("pirate-audio", lines).buttons == (4, 5, 6, 22, 23, 24)


def test_half_a_stick_is_told_what_it_lacks():
    with pytest.raises(ConfigError, match=r"pins\.press is missing: .*; add it under \[pins\]"):
        configured("yotbox", f"{NO_HOLDS}left = 5")
