import pytest

from hal.events import Button, Press
from hal.tunes import REST, Tune
from tests.hal.boxes import box_of, events


def listening(box):
    """The piezo's changes of pitch, each with its time in milliseconds."""
    heard = []
    box.piezo.on_tone = lambda hertz: heard.append((round(1000 * box.clock.now()), hertz))
    return heard


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_is_played_in_time_and_leaves_the_pin_low_and_no_timer(tune):
    box = box_of("ssd1306")
    heard, expected, now = listening(box), [], 0
    for hertz, length in (*tune.value, (REST, 0)):
        expected.append((now, hertz or None))
        now += length
    box.buzzer.play(tune)
    assert events(box, 2) == []
    assert heard == expected
    assert (box.piezo.state, box.buzzer.deadline) == (0, None)


def test_a_tune_delays_neither_a_frame_nor_a_press():
    box = box_of("ssd1306")
    heard = listening(box)
    box.buzzer.play(Tune.FANFARE)
    assert (heard, box.clock.now()) == ([], 0)
    events(box, 0.05)
    assert box.piezo.state == 0.5
    box.push(Button.HOLD_1, True)
    assert (box.wait(9), box.clock.now()) == (Press(Button.HOLD_1, 0.05), 0.05)


def test_a_new_tune_replaces_the_old():
    box = box_of("ssd1306")
    heard = listening(box)
    box.buzzer.play(Tune.FANFARE)
    events(box, 0.05)
    box.buzzer.play(Tune.PRESS)
    events(box)
    assert heard[1:] == [(50, Tune.PRESS.value[0][0]), (65, None)]


def test_muting_ends_a_tune_and_starts_no_other():
    box = box_of("ssd1306")
    heard = listening(box)
    box.buzzer.play(Tune.FANFARE)
    events(box, 0.05)
    box.buzzer.muted = True
    box.buzzer.play(Tune.TUMBLE)
    events(box)
    assert heard[1:] == [(100, None)]


def test_closing_silences_the_piezo():
    box = box_of()
    box.buzzer.play(Tune.FANFARE)
    events(box, 0.05)
    box.close()
    assert box.piezo.frequency is None


def test_without_a_piezo_nothing_happens():
    box = box_of("adafruit-oled-bonnet")
    box.buzzer.play(Tune.FANFARE)
    assert box.buzzer.deadline is None
