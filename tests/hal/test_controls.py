import pytest

from hal.events import Button, Key, Point, Press, Release
from tests.hal.boxes import box_of, events

HATS = ["waveshare-lcd-1.3", "waveshare-oled-1.3", "adafruit-oled-bonnet"]


def tap(box, switch):
    box.flip(switch, True)
    heard = events(box, 0.05)
    box.flip(switch, False)
    return heard + events(box, 0.05)


def test_a_row_of_buttons_has_no_pointer():
    assert box_of().pointer is None


@pytest.mark.parametrize("name", HATS)
def test_the_stick_points_round_the_labels_and_its_press_is_that_button(name):
    box = box_of(name)
    assert box.pointer is Button.HOLD_1
    assert tap(box, "left") == [Point(Button.HOLD_5)]
    assert tap(box, "right") + tap(box, "right") == [Point(Button.HOLD_1), Point(Button.HOLD_2)]
    now = box.clock.now()
    assert tap(box, "press") == [Press(Button.HOLD_2, now), Release(Button.HOLD_2)]
    assert box.pointer is Button.HOLD_2


def test_the_release_is_of_the_button_that_was_pressed():
    box = box_of(HATS[0])
    box.flip("press", True)
    tap(box, "right")
    box.flip("press", False)
    assert events(box) == [Release(Button.HOLD_1)]


@pytest.mark.parametrize(
    ("switch", "key"), [("up", "up"), ("down", "down"), ("menu", "escape"), ("enter", "enter")]
)
def test_the_spare_switches_are_keys(switch, key):
    assert tap(box_of(HATS[0]), switch) == [Key(key)]


def test_the_push_that_wakes_the_panel_does_not_move_the_pointer():
    box = box_of(HATS[0])
    box.panel.sleep()
    assert tap(box, "right") == [Point(Button.HOLD_1)]
    box.panel.wake()
    box.panel.set_brightness(0.2, dimmed=True)
    assert tap(box, "right") == [Point(Button.HOLD_1)]
    box.panel.set_brightness(0.2)
    assert tap(box, "right") == [Point(Button.HOLD_2)]


def test_a_second_finger_on_an_emulated_hat_takes_the_stick_over():
    box = box_of(HATS[0])
    tap(box, "left")
    for number, down in ((2, True), (3, True), (2, False)):
        box.push(Button(number), down)
    heard = [(type(e), e.button) for e in events(box) if not isinstance(e, Point)]
    assert heard == [(Press, 2), (Release, 2), (Press, 3)]
