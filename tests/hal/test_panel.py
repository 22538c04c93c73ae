import gc
import random
import weakref
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw, ImageStat

from hal.boards import BOARDS
from hal.events import Button, Press
from hal.mock.box import CONTROLLERS, MockBox
from hal.mock.clock import VirtualClock
from hal.panel import RESET_PULSE, RESET_WAIT
from tests.hal.boxes import board, box_of, events, is_dark, noise, same
from tests.hal.stock import stock_device

ON_SPI = {"bus": "spi", "dc": 24, "reset": 25}
LIKE_STOCK = {
    **BOARDS,
    "ssd1306 on SPI": board("ssd1306", **ON_SPI, rotate=2),
    "ssd1351 turned": board(rotate=1, bgr=False),
    "ili9341 turned": board("ili9341", rotate=2, bgr=True),
    "st7789 wide": board("st7789", size=(320, 240)),
}
BEYOND_STOCK = {
    "st7789 offset": board("st7789", offset=(80, 0), bgr=True, light=None, spi_mode=3),
    "sh1106 offset": board("sh1106", offset=(0, 0), address=0x3D),
}
every_board = pytest.mark.parametrize("name", BOARDS)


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
        self.controller = CONTROLLERS[spec.chip.name](
            replace(spec, reset=None, light=None), self.clock
        )

    def command(self, *values):
        self.clock.sleep(1)
        self.controller.receive(False, bytes(values))

    def data(self, values):
        self.controller.receive(True, bytes(values))


@pytest.mark.filterwarnings("ignore:Image.Image.getdata")  # stock luma calls it
@pytest.mark.parametrize("name", LIKE_STOCK)
def test_the_panel_shows_each_frame_as_stock_luma_would(name):
    box, wires = MockBox(LIKE_STOCK[name], VirtualClock()), StockWires(LIKE_STOCK[name].panel)
    stock = stock_device(box.board.panel, wires)
    stock.contrast(255)
    for image in frames(box.panel, name):
        box.panel.show(image)
        stock.display(image)
        assert same(box.picture(), image)
        assert same(box.picture(), wires.controller.image())


@pytest.mark.parametrize("name", BEYOND_STOCK)
def test_the_panel_shows_each_frame_with_options_that_luma_lacks(name):
    box = MockBox(BEYOND_STOCK[name], VirtualClock())
    for image in frames(box.panel, name):
        box.panel.show(image)
        assert same(box.picture(), image)


@every_board
def test_only_what_changed_is_sent(name):
    box = box_of(name)
    image, (width, height) = noise(box.panel), box.panel.size
    box.panel.show(image)
    whole = box.bus.bytes
    assert whole < width * height * (1 / 8 if box.panel.mono else 2) + 120
    box.panel.show(image.copy())
    assert box.bus.bytes == whole
    for corner in ((0, 0), (width - 8, 0), (width - 8, height - 8))[box.panel.mono :]:
        ImageDraw.Draw(image).rectangle((corner, (corner[0] + 7, corner[1] + 7)), "white")
    box.panel.show(image)
    assert box.bus.bytes - whole <= (2 * (8 + 10) if box.panel.mono else 3 * (128 + 11))


@pytest.mark.parametrize(("mode", "size"), [("RGB", (128, 64)), ("1", (128, 128))])
def test_a_wrong_image_is_refused(mode, size):
    with pytest.raises(ValueError, match=r"takes RGB \(128, 128\)"):
        box_of().panel.show(Image.new(mode, size))


@pytest.mark.parametrize("name", ["yotbox", "st7789", "ili9341"])
def test_bgr_mends_a_panel_that_swaps_red_and_blue(name):
    swapping = board(name, bgr=not BOARDS[name].panel.bgr)
    for configured, seen in ((BOARDS[name], (0, 0, 255)), (swapping, (255, 0, 0))):
        box = MockBox(configured, VirtualClock(), fitted=swapping.panel)
        box.panel.show(Image.new("RGB", box.panel.size, "red"))
        assert box.picture().getpixel((5, 5)) == seen


def test_rotate_turns_the_picture_clockwise():
    box = MockBox(board(rotate=1), VirtualClock(), fitted=board().panel)
    image = Image.new("RGB", (128, 128))
    image.putpixel((0, 0), (255, 255, 255))
    box.panel.show(image)
    assert box.picture().getbbox() == (127, 0, 128, 1)


@pytest.mark.parametrize("name", ["yotbox", "ili9341"])
def test_the_reset_wait_overlaps_other_work(name):
    box = box_of(name)
    assert (box.clock.now(), box.bus.bytes) == (RESET_PULSE, 0)
    box.clock.sleep(0.1)
    box.panel.show(noise(box.panel))
    assert RESET_WAIT <= box.clock.now() < RESET_WAIT + 0.01


@every_board
def test_nothing_is_lit_before_the_first_frame_or_after_closing(name):
    box = box_of(name)
    box.panel.set_brightness(0.8)
    assert events(box) == []
    assert is_dark(box)
    box.panel.show(noise(box.panel))
    assert box.controller.level == pytest.approx(0.65, abs=0.01)
    box.close()
    assert not box.controller.awake


@every_board
def test_brightness_dims_but_never_blanks(name):
    box, means = box_of(name), []
    box.panel.show(noise(box.panel))
    for brightness in (0, 0.3, 0.7, 1):
        box.panel.set_brightness(brightness)
        means.append(ImageStat.Stat(box.picture()).mean[0])
    assert 10 < means[0] < means[1] < means[2] < means[3]
    assert same(box.picture(), noise(box.panel))


@every_board
def test_asleep_the_panel_is_dark_and_silent_and_it_wakes_to_the_latest_frame(name):
    box = box_of(name)
    box.panel.show(noise(box.panel, 1))
    box.panel.sleep()
    sent = box.bus.bytes
    box.panel.show(noise(box.panel, 2))
    assert (box.controller.awake, box.bus.bytes) == (False, sent)
    box.panel.wake()
    assert same(box.picture(), noise(box.panel, 2))


def test_an_lcds_backlight_pulses_only_while_it_is_dimmed():
    box = box_of("st7789")
    light = box._pins.pin(18)
    box.panel.show(noise(box.panel))
    assert (light.frequency, light.state) == (None, 1)
    box.panel.set_brightness(0.5)
    assert light.frequency
    box.panel.sleep()
    assert (light.frequency, light.state) == (None, 0)


@every_board
def test_after_a_bus_error_play_goes_on_and_the_panel_is_redrawn_whole(name, caplog):
    box = box_of(name)
    box.panel.show(noise(box.panel, 1))
    first = box.bus.bytes
    box.bus.fail(after=1)
    box.panel.show(noise(box.panel, 2))
    assert box.panel.stale
    assert "121" in caplog.text
    before = box.bus.bytes
    box.push(Button.ROLL, True)
    assert isinstance(events(box)[0], Press)
    assert not box.panel.stale
    assert box.bus.bytes - before == first
    assert same(box.picture(), noise(box.panel, 2))


@pytest.mark.parametrize("name", ["yotbox", "ssd1306", "waveshare-oled-1.3"])
def test_an_error_on_any_write_is_mended(name):
    for good_writes in range(45):
        box = box_of(name)
        box.bus.fail(after=good_writes)
        box.panel.show(noise(box.panel))
        box.panel.sleep()
        box.panel.wake()
        events(box)
        assert same(box.picture(), noise(box.panel)), good_writes


def test_a_dead_bus_never_blocks_a_frame_and_is_tried_ever_less_often(caplog):
    box = box_of("ssd1306")
    box.bus.fail(times=12)
    for seed in range(20):
        box.panel.show(noise(box.panel, seed))
    assert box.clock.now() == 0
    events(box, 30)
    assert box.panel.stale
    events(box, 10)
    assert same(box.picture(), noise(box.panel, 19))
    assert len(caplog.records) == 1


def test_a_slow_bus_loses_no_press():
    box = MockBox(board(speed_hz=500_000), VirtualClock())
    box.bus.paced = True
    for seed in range(3):
        box.push(Button.HOLD_1, True)
        box.panel.show(noise(box.panel, seed))
        box.push(Button.HOLD_1, False)
        box.panel.show(noise(box.panel, 9))
    assert box.clock.now() > box.bus.seconds > 6 * 32768 * 8 / 500_000
    assert sum(isinstance(event, Press) for event in events(box)) == 3


def test_lumas_exit_hook_keeps_no_box_alive():
    controller = weakref.ref(box_of().controller)
    gc.collect()
    assert controller() is None
