import pytest

from hal.events import Button, Press
from hal.sound.tunes import REST, Tune
from tests.support.devices import device_of, events


def listening(device):
    """The piezo's changes of pitch, each with its time in milliseconds."""
    heard = []
    device.piezo.on_tone = lambda hertz: heard.append((round(1000 * device.clock.now()), hertz))
    return heard


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_is_played_in_time_and_leaves_the_pin_low_and_no_timer(tune):
    device = device_of("ssd1306")
    heard, expected, now = listening(device), [], 0
    for hertz, length in (*tune.value, (REST, 0)):
        expected.append((now, hertz or None))
        now += length
    device.buzzer.play(tune)
    assert events(device, 2) == []
    assert heard == expected
    assert (device.piezo.state, device.piezo.deadline) == (0, None)


def test_a_tune_delays_neither_a_frame_nor_a_press():
    device = device_of("ssd1306")
    heard = listening(device)
    device.buzzer.play(Tune.FANFARE)
    assert (heard, device.clock.now()) == ([(0, Tune.FANFARE.value[0][0])], 0)
    events(device, 0.05)
    assert device.piezo.state == 0.5
    device.push(Button.HOLD_1, True)
    assert (device.wait(9), device.clock.now()) == (Press(Button.HOLD_1, 0.05), 0.05)


def test_a_new_tune_replaces_the_old():
    device = device_of("ssd1306")
    heard = listening(device)
    device.buzzer.play(Tune.FANFARE)
    events(device, 0.05)
    device.buzzer.play(Tune.PRESS)
    events(device)
    assert heard[1:] == [(50, Tune.PRESS.value[0][0]), (65, None)]


def test_muting_ends_a_tune_and_starts_no_other():
    device = device_of("ssd1306")
    heard = listening(device)
    device.buzzer.play(Tune.FANFARE)
    events(device, 0.05)
    device.buzzer.muted = True
    device.buzzer.play(Tune.TUMBLE)
    events(device)
    assert heard[1:] == [(50, None)]


def test_closing_silences_the_piezo():
    device = device_of()
    device.buzzer.play(Tune.FANFARE)
    events(device, 0.05)
    device.close()
    assert device.piezo.frequency is None


def test_without_a_piezo_nothing_happens():
    device = device_of("adafruit-oled-bonnet")
    device.buzzer.play(Tune.FANFARE)
    assert (device.piezo, events(device)) == (None, [])
