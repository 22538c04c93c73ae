import pytest

from hal.events import Button, Key, Point, Press, Release
from tests.support.devices import device_of, events

HATS = ["waveshare-lcd-1.3", "waveshare-oled-1.3", "adafruit-oled-bonnet", "pirate-audio"]


def tap(device, switch):
    device.flip(switch, True)
    heard = events(device, 0.05)
    device.flip(switch, False)
    return heard + events(device, 0.05)


def points(device, switch):
    (point,) = tap(device, switch)
    assert isinstance(point, Point)
    return point.button


def test_a_row_of_buttons_has_no_pointer():
    assert device_of().pointer is None


@pytest.mark.parametrize("name", HATS)
def test_the_stick_points_round_the_labels_and_its_press_is_that_button(name):
    device = device_of(name)
    assert device.pointer is Button.HOLD_1
    assert [points(device, way) for way in ("left", "right", "right")] == [5, 1, 2]
    now = device.clock.now()
    assert tap(device, "press") == [Press(Button.HOLD_2, now), Release(Button.HOLD_2, now + 0.05)]
    assert device.pointer is Button.HOLD_2


def test_the_release_is_of_the_button_that_was_pressed():
    device = device_of(HATS[0])
    device.flip("press", True)
    tap(device, "right")
    device.flip("press", False)
    now = device.clock.now()
    assert events(device) == [Release(Button.HOLD_1, now)]


@pytest.mark.parametrize(
    ("switch", "key"), [("up", "up"), ("down", "down"), ("menu", "escape"), ("enter", "enter")]
)
def test_the_spare_switches_are_keys(switch, key):
    device = device_of(HATS[0])
    now = device.clock.now()
    assert tap(device, switch) == [Key(key, now)]


def test_a_frozen_pointer_stays_until_its_time():
    device = device_of(HATS[0])
    device.freeze_pointer(until=device.clock.now() + 0.15)
    assert [points(device, "right") for _ in range(3)] == [1, 1, 2]


def test_a_second_finger_on_an_emulated_hat_takes_the_stick_over():
    device = device_of(HATS[0])
    tap(device, "left")
    for number, down in ((2, True), (3, True), (2, False)):
        device.push(Button(number), down)
    heard = [(type(e), e.button) for e in events(device) if not isinstance(e, Point)]
    assert heard == [(Press, 2), (Release, 2), (Press, 3)]


def test_a_hats_leds_are_pulled_up_to_keep_them_dark():
    pins = device_of("display-hat-mini")._pins
    assert [pins.pin(pin).pull for pin in (17, 27, 22)] == ["up"] * 3
