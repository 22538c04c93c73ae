import gc
import random
import weakref
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw, ImageStat

from hal.boards import BOARDS
from hal.display.panel import RESET_PULSE, RESET_WAIT
from hal.events import Button, Press
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice, mock_controller
from tests.support.devices import BOARD_OF_EACH_CHIP, board, device_of, events, is_dark, noise, same
from tests.support.stock_luma import stock_device

# Each chip, on each bus, and an LCD with no reset wire.
KINDS = [*BOARD_OF_EACH_CHIP, "waveshare-oled-1.3", "pirate-audio"]
ON_SPI = {"bus": "spi", "dc": 24, "reset": 25}
LIKE_STOCK = {
    **{name: BOARDS[name] for name in KINDS},
    "st7735 wide": BOARDS["st7735"],
    "ssd1306 on SPI": board("ssd1306", **ON_SPI, rotate=2),
    "ssd1351 turned": board(rotate=1, bgr=False),
    "ili9341 turned": board("ili9341", rotate=2, bgr=True),
    "st7789 wide": board("st7789", size=(320, 240)),
}
BEYOND_STOCK = {
    "st7789 offset": board("st7789", offset=(80, 0), bgr=True, light=None, spi_mode=3),
    "sh1106 offset": board("sh1106", offset=(0, 0), address=0x3D),
}
every_kind = pytest.mark.parametrize("name", KINDS)


def frames(panel, seed):
    """Noise, and then changes of every shape: none, corner pixels, scattered boxes, everything."""
    dice, image, (width, height) = random.Random(seed), noise(panel, seed), panel.size
    yield from (image, image)
    for count in (0, 1, 2, 5, 30, 1):
        other = noise(panel, dice.random())
        for _ in range(count):
            x, y = dice.randrange(width), dice.randrange(height)
            area = x, y, min(width, x + dice.randint(1, 40)), min(height, y + dice.randint(1, 40))
            image.paste(other.crop(area), area)  # in place: the panel must have kept a copy
        for corner in ((0, 0), (width - 1, height - 1), (0, height - 1)):
            image.putpixel(corner, other.getpixel(corner))
        yield image
    yield Image.new(image.mode, image.size)


class StockWires:
    """luma's serial interface onto a mock controller, slow enough for every wait that it omits."""

    def __init__(self, spec):
        self.clock = VirtualClock()
        self.controller = mock_controller(replace(spec, reset=None, light=None), self.clock)

    def command(self, *values):
        self.clock.sleep(1)
        self.controller.receive(False, bytes(values))

    def data(self, values):
        self.controller.receive(True, bytes(values))


@pytest.mark.filterwarnings("ignore:Image.Image.getdata")  # stock luma calls it
@pytest.mark.parametrize("name", LIKE_STOCK)
def test_the_panel_shows_each_frame_as_stock_luma_would(name):
    device, wires = MockDevice(LIKE_STOCK[name], VirtualClock()), StockWires(LIKE_STOCK[name].panel)
    stock = stock_device(device.board.panel, wires)
    stock.contrast(255)
    for image in frames(device.panel, name):
        device.panel.show(image)
        stock.display(image)
        assert same(device.picture(), image)
        assert same(device.picture(), wires.controller.image())


@pytest.mark.parametrize("name", BEYOND_STOCK)
def test_the_panel_shows_each_frame_with_options_that_luma_lacks(name):
    device = MockDevice(BEYOND_STOCK[name], VirtualClock())
    for image in frames(device.panel, name):
        device.panel.show(image)
        assert same(device.picture(), image)


@every_kind
def test_only_what_changed_is_sent(name):
    device = device_of(name)
    image, (width, height) = noise(device.panel), device.panel.size
    device.panel.show(image)
    whole = device.bus.bytes
    assert whole < width * height * (1 / 8 if device.panel.mono else 2) + 120
    device.panel.show(image.copy())
    assert device.bus.bytes == whole
    for corner in ((0, 0), (width - 8, 0), (width - 8, height - 8))[device.panel.mono :]:
        ImageDraw.Draw(image).rectangle((corner, (corner[0] + 7, corner[1] + 7)), "white")
    device.panel.show(image)
    assert device.bus.bytes - whole <= (2 * (8 + 10) if device.panel.mono else 3 * (128 + 11))


@pytest.mark.parametrize(("mode", "size"), [("RGB", (128, 64)), ("1", (128, 128))])
def test_a_wrong_image_is_refused(mode, size):
    with pytest.raises(ValueError, match=r"takes RGB \(128, 128\)"):
        device_of().panel.show(Image.new(mode, size))


@pytest.mark.parametrize("name", ["yotbox", "st7735", "st7789", "ili9341"])
def test_bgr_mends_a_panel_that_swaps_red_and_blue(name):
    swapping = board(name, bgr=not BOARDS[name].panel.bgr)
    for configured, seen in ((BOARDS[name], (0, 0, 255)), (swapping, (255, 0, 0))):
        device = MockDevice(configured, VirtualClock(), fitted=swapping.panel)
        device.panel.show(Image.new("RGB", device.panel.size, "red"))
        assert device.picture().getpixel((5, 5)) == seen


def test_rotate_turns_the_picture_clockwise():
    device = MockDevice(board(rotate=1), VirtualClock(), fitted=board().panel)
    image = Image.new("RGB", (128, 128))
    image.putpixel((0, 0), (255, 255, 255))
    device.panel.show(image)
    assert device.picture().getbbox() == (127, 0, 128, 1)


@pytest.mark.parametrize(("name", "waking"), [("yotbox", 0), ("ili9341", 0.12)])
def test_the_reset_wait_overlaps_other_work(name, waking):
    device = device_of(name)
    assert (device.clock.now(), device.bus.bytes) == (RESET_PULSE, 0)
    device.clock.sleep(0.1)
    device.panel.show(noise(device.panel))
    assert device.clock.now() == pytest.approx(RESET_PULSE + RESET_WAIT + waking)


@every_kind
def test_nothing_is_lit_before_the_first_frame_or_after_closing(name):
    device = device_of(name)
    device.panel.set_brightness(0.8)
    assert events(device) == []
    assert is_dark(device)
    device.panel.show(noise(device.panel))
    assert device.controller.level == pytest.approx(0.65, abs=0.01)
    device.close()
    assert not device.controller.awake


@every_kind
def test_brightness_dims_but_never_blanks(name):
    device, means = device_of(name), []
    device.panel.show(noise(device.panel))
    for brightness in (0, 0.3, 0.7, 1):
        device.panel.set_brightness(brightness)
        means.append(ImageStat.Stat(device.picture()).mean[0])
    assert 10 < means[0] < means[1] < means[2] < means[3]
    assert same(device.picture(), noise(device.panel))


@every_kind
def test_asleep_the_panel_is_dark_and_silent_and_it_wakes_to_the_latest_frame(name):
    device = device_of(name)
    device.panel.show(noise(device.panel, 1))
    device.panel.sleep()
    sent = device.bus.bytes
    device.panel.show(noise(device.panel, 2))
    assert (device.controller.awake, device.bus.bytes) == (False, sent)
    device.panel.wake()
    events(device, 0.25)
    assert same(device.picture(), noise(device.panel, 2))


@pytest.mark.parametrize("name", ["st7735", "st7789", "ili9341"])
def test_an_lcd_lights_120_ms_after_sleep_out_and_holds_up_no_press(name):
    device = device_of(name)
    device.panel.show(noise(device.panel, 1))
    device.panel.sleep()
    events(device)
    woken = device.clock.now()
    device.panel.wake()
    device.panel.show(noise(device.panel, 2))
    device.push(Button.HOLD_1, True)
    assert device.wait(woken + 1) == Press(Button.HOLD_1, woken)
    assert device.clock.now() == woken
    events(device, 0.119)
    assert device.controller.level == 0
    events(device, 0.002)
    assert same(device.picture(), noise(device.panel, 2))


def test_an_lcd_that_is_closed_as_it_wakes_goes_back_to_sleep():
    device = device_of("st7735")
    device.panel.show(noise(device.panel))
    device.panel.sleep()
    events(device)
    device.panel.wake()
    device.panel.close()
    assert device.controller._sleeping


def test_without_a_reset_wire_an_lcd_is_reset_by_command():
    device = MockDevice(board("st7735", reset=None), VirtualClock())
    assert (device.clock.now(), device.bus.bytes) == (0, 1)
    device.panel.show(noise(device.panel))
    device.controller.receive(False, b"\x21")  # inversion on, which only a reset undoes
    device.bus.fail()
    device.panel.show(noise(device.panel, 1))
    events(device)
    assert same(device.picture(), noise(device.panel, 1))


def test_an_lcds_backlight_pulses_only_while_it_is_dimmed():
    device = device_of("st7789")
    light = device._pins.pin(18)
    device.panel.show(noise(device.panel))
    assert (light.frequency, light.state) == (None, 1)
    device.panel.set_brightness(0.5)
    assert light.frequency
    device.panel.sleep()
    assert (light.frequency, light.state) == (None, 0)


@every_kind
def test_after_a_bus_error_play_goes_on_and_the_panel_is_redrawn_whole(name, caplog):
    device = device_of(name)
    device.panel.show(noise(device.panel, 1))
    first = device.bus.bytes
    device.bus.fail(after=1)
    device.panel.show(noise(device.panel, 2))
    assert device.panel.stale
    assert "121" in caplog.text
    before = device.bus.bytes
    device.push(Button.ROLL, True)
    assert isinstance(events(device)[0], Press)
    assert not device.panel.stale
    assert device.bus.bytes - before == first
    assert same(device.picture(), noise(device.panel, 2))


@pytest.mark.parametrize(
    "wired",
    [board(), board(reset=None), board("ssd1306"), board("waveshare-oled-1.3")],
    ids=["colour", "no reset", "I2C", "SPI"],
)
def test_an_error_on_any_write_is_mended(wired):
    for good_writes in range(45):
        device = MockDevice(wired, VirtualClock())
        device.bus.fail(after=good_writes)
        device.panel.show(noise(device.panel))
        device.panel.sleep()
        device.panel.wake()
        events(device)
        assert same(device.picture(), noise(device.panel)), good_writes


def test_a_dead_bus_never_blocks_a_frame_and_is_tried_ever_less_often(caplog):
    device = device_of("ssd1306")
    device.bus.fail(times=12)
    for seed in range(20):
        device.panel.show(noise(device.panel, seed))
    assert device.clock.now() == 0
    events(device, 30)
    assert device.panel.stale
    events(device, 10)
    assert same(device.picture(), noise(device.panel, 19))
    assert len(caplog.records) == 1


def test_a_slow_bus_loses_no_press():
    device = MockDevice(board(speed_hz=500_000), VirtualClock())
    write = device.bus.writebytes2

    def write_slowly(values):
        before = device.bus.seconds
        write(values)
        device.clock.sleep(device.bus.seconds - before)

    device.bus.writebytes2 = write_slowly
    for seed in range(3):
        device.push(Button.HOLD_1, True)
        device.panel.show(noise(device.panel, seed))
        device.push(Button.HOLD_1, False)
        device.panel.show(noise(device.panel, 9))
    assert device.clock.now() > device.bus.seconds > 6 * 32768 * 8 / 500_000
    assert sum(isinstance(event, Press) for event in events(device)) == 3


def test_lumas_exit_hook_keeps_no_box_alive():
    controller = weakref.ref(device_of().controller)
    gc.collect()
    assert controller() is None
