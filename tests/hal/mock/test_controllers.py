"""The mocks are worth something only if they are as strict as the chips."""

import tracemalloc

import pytest
from PIL import ImageOps

from hal.display.pixels import rgb565
from hal.events import Button
from hal.mock.clock import VirtualClock
from hal.mock.controller import ProtocolError
from hal.mock.device import MockDevice
from tests.support.devices import board, device_of, events, is_dark, noise, same


def lit(name):
    device = device_of(name)
    device.panel.show(noise(device.panel))
    device.clock.sleep(1)
    return device


def send(device, script):
    """Command bytes in hexadecimal; after a colon, data bytes."""
    for part in script.split():
        command, _, data = part.partition(":")
        device.controller.receive(False, bytes.fromhex(command))
        if data:
            device.controller.receive(True, bytes.fromhex(data))
    return device.picture()


@pytest.mark.parametrize(
    ("name", "script", "complaint"),
    [
        ("yotbox", "15:0080", "outside the panel"),
        ("yotbox", "75:0504", "outside the panel"),
        ("yotbox", "15:00 5C", "lacks arguments"),
        ("yotbox", "150000", "lacks arguments"),
        ("yotbox", "C7:0F0F", "no command asked for"),
        ("yotbox", "99", "unknown command"),
        ("yotbox", "FD:16 AF", "locked"),
        ("yotbox", "FD:B0 B3:F1", "locked"),
        ("yotbox", "A1:20", "rows are not set up"),
        ("ssd1306", "210080", "outside the panel"),
        ("ssd1306", "220008", "outside the panel"),
        ("ssd1306", "2002 21007F", "needs horizontal addressing"),
        ("ssd1306", "81:7F", "lacks arguments"),
        ("ssd1306", "A81F", "rows are not set up"),
        ("sh1106", "21007F", "unknown command"),
        ("sh1106", "B00318:0000", "outside the panel"),
        ("st7789", "2A:00000140", "outside the panel"),
        ("st7789", "2B:000000F0", "outside the panel"),
        ("st7789", "10 29", "within 0.005 s"),
        ("st7735", "2A:000000A2", "outside the panel"),
        ("st7735", "2B:00000084", "outside the panel"),
        ("st7735", "01 29", "within 0.12 s"),
        ("st7735", "B2:0C0C003333", "no command asked for"),
        ("ili9341", "3A:33", "only pixels of 16 and 18 bits"),
        ("ili9341", "2A:0000 2C", "lacks arguments"),
    ],
)
def test_what_the_datasheet_forbids_is_rejected(name, script, complaint):
    with pytest.raises(ProtocolError, match=complaint):
        send(lit(name), script)


@pytest.mark.parametrize("name", ["st7789", "ili9341"])
def test_an_lcd_needs_120_ms_from_reset_to_sleep_out(name):
    device = device_of(name)
    device.clock.sleep(0.119)
    with pytest.raises(ProtocolError, match=r"within 0\.12 s"):
        send(device, "11")


def test_a_backlight_within_120_ms_of_sleep_out_is_rejected():
    device = device_of("st7789")
    device.clock.sleep(1)
    send(device, "11")
    device.clock.sleep(0.119)
    with pytest.raises(ProtocolError, match="backlight is on within"):
        device.controller.set_light(1)


@pytest.mark.parametrize(
    ("name", "megahertz"),
    [("yotbox", 24), ("st7735", 16), ("waveshare-oled-1.3", 8), ("st7789", 80)],
)
def test_a_clock_that_is_too_fast_is_rejected(name, megahertz):
    device = MockDevice(board(name, speed_hz=megahertz * 1_000_000), VirtualClock())
    with pytest.raises(ProtocolError, match="faster than"):
        device.panel.show(noise(device.panel))


def test_swapped_dc_and_reset_wires_show_nothing():
    device = MockDevice(board(), VirtualClock(), fitted=board(dc=25, reset=24).panel)
    with pytest.raises(ProtocolError, match="reset is low"):
        device.panel.show(noise(device.panel))
    assert is_dark(device)


def test_nothing_answers_at_another_i2c_address():
    device = MockDevice(board("sh1106"), VirtualClock(), fitted=board("sh1106", address=0x3D).panel)
    device.panel.show(noise(device.panel))
    assert device.panel.stale


@pytest.mark.parametrize(
    ("name", "script", "effect"),
    [
        ("yotbox", "A0:76", ImageOps.mirror),
        ("yotbox", "A0:64", ImageOps.flip),
        ("sh1106", "C0", ImageOps.flip),
        ("ssd1306", "A7", ImageOps.invert),
        ("ssd1306", "8D10", lambda image: image.point(lambda _: 0)),
        ("st7789", "20", ImageOps.invert),
    ],
)
def test_the_registers_change_the_picture(name, script, effect):
    device = lit(name)
    before = device.picture()
    assert same(send(device, script), effect(before))


@pytest.mark.parametrize(
    ("access", "place"), [("28", (1, 0)), ("68", (1, 239)), ("A8", (318, 0)), ("08", (0, 1))]
)
def test_an_lcds_memory_access_moves_a_pixel(access, place):
    picture = send(lit("ili9341"), f"36:{access} 2A:00010001 2B:00000000 2C:F800")
    assert picture.getpixel(place) == (255, 0, 0)


@pytest.mark.parametrize(
    ("name", "access", "corner", "turn"),
    [
        ("waveshare-lcd-1.44", "68", (1, 2), 0),
        ("adafruit-tft-bonnet", "C0", (0, 80), 180),
        ("waveshare-lcd-2", "70", (0, 0), 0),
        ("display-hat-mini", "70", (0, 0), 180),
        ("pirate-audio", "70", (0, 0), 90),
    ],
)
def test_a_board_is_upright_and_true_when_driven_as_its_maker_does(name, access, corner, turn):
    device = lit(name)
    image, (x, y), (width, height) = noise(device.panel, 1), corner, device.panel.size
    pixels = b"".join(rgb565(image.rotate(turn), (0, 0, width, height))).hex()
    window = f"2A:{x:04X}{x + width - 1:04X} 2B:{y:04X}{y + height - 1:04X}"
    assert same(send(device, f"36:{access} {window} 2C:{pixels}"), image)


@pytest.mark.parametrize(
    ("name", "seconds_a_byte"), [("yotbox", 8 / 16_000_000), ("ssd1306", 9 / 400_000)]
)
def test_a_discarding_bus_keeps_the_same_accounts(name, seconds_a_byte):
    device = device_of(name, discard=True)
    device.panel.show(noise(device.panel))
    assert is_dark(device)
    assert device.bus.bytes == lit(name).bus.bytes
    assert device.bus.seconds == pytest.approx(device.bus.bytes * seconds_a_byte)


def test_mock_pins_do_not_grow():
    device = device_of()
    tracemalloc.start()
    for edge in range(600):
        device.push(Button.HOLD_1, edge % 2 == 0)
        events(device, 0.02)
    held = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(True, "*gpiozero*")])
    tracemalloc.stop()
    assert len(held.traces) < 10
