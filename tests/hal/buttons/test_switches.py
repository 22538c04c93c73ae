import threading

import pytest

from hal.boards import BOARDS
from hal.buttons.debounce import Change, Debouncer
from hal.buttons.report import STUCK_AFTER, SwitchReport
from hal.buttons.switches import Edge
from hal.events import Button, LongPress, Press, Release
from tests.support.devices import device_of, events

ROLL, HOLD_1, HOLD_2 = Button.ROLL, Button.HOLD_1, Button.HOLD_2


def play(edges, button=ROLL, busy=False):
    """The kinds of event for edges at these milliseconds, down first. A busy loop reads late."""
    device, heard = device_of("ssd1306"), []
    for index, milliseconds in enumerate(edges):
        if busy:
            device.clock.sleep_until(milliseconds / 1000)
        else:
            heard += events(device, milliseconds / 1000 - device.clock.now())
        device.push(button, index % 2 == 0)
    return [type(event) for event in heard + events(device, 0.1)]


@pytest.mark.parametrize("busy", [False, True])
@pytest.mark.parametrize(
    ("edges", "expected"),
    [
        pytest.param([0, 1, 2, 500, 501, 502], [Press, Release], id="bounce"),
        pytest.param(range(0, 400, 20), [Press, Release] * 10, id="20 ms taps"),
        pytest.param([0, 5, 5000], [Press, Release, Press], id="release inside the lockout"),
        pytest.param([0, 2000], [Press, LongPress, Release], id="long press"),
        pytest.param([0, 599], [Press, Release], id="not quite long"),
        pytest.param([0, 1, 2, 3], [Press, Release], id="tap within the bounce"),
    ],
)
def test_edges_become_presses(edges, expected, busy):
    assert play(edges, busy=busy) == expected


def test_only_roll_has_a_long_press():
    assert play([0, 2000], HOLD_1) == [Press, Release]


def test_a_press_acts_at_its_first_edge_and_a_long_one_when_its_time_is_up():
    device = device_of("ssd1306")
    device.push(ROLL, True)
    assert (device.wait(9), device.clock.now()) == (Press(ROLL, 0), 0)
    assert (device.wait(9), device.clock.now()) == (LongPress(ROLL), 0.6)


def test_a_release_whose_edge_never_came_makes_no_long_press():
    device = device_of()
    device.post(Edge("roll", True, device.clock.now()))  # and the pin is already up again
    assert [type(event) for event in events(device, 5)] == [Press, Release]


@pytest.mark.parametrize("delivered", [1, 2, 3])
def test_a_bounce_that_is_delivered_late_is_no_second_press(delivered, monkeypatch):
    device = device_of("ssd1306")
    pin = device._pins.pin(5)
    on_change, pin.when_changed = pin.when_changed, None
    pin.ground(True)
    in_kernel = [(0.0, False), (0.001, True), (0.002, False)]

    def deliver(count=None):
        for at, high in in_kernel[:count]:
            on_change(at, high)
        del in_kernel[:count]

    monkeypatch.setattr(device._pins, "deliver_edges", deliver)
    device.clock.sleep(0.05)  # a slow frame
    deliver(delivered)
    heard = events(device, 0.001)
    deliver()
    assert heard + events(device) == [Press(HOLD_1, 0)]


def test_a_level_that_is_read_before_its_edge_arrives_starts_the_lockout():
    switch = Debouncer(False, 0, lockout=0.01, long_press=None)
    changes = [*switch.edge(True, 0), *switch.poll(False, 0.05)]
    for down, at in ((False, 0.0499), (True, 0.051), (False, 0.052)):
        changes += switch.edge(down, at)
    assert [*changes, *switch.run_timers(1)] == [(Change.DOWN, 0), (Change.UP, 0.05)]


@pytest.mark.parametrize("name", BOARDS)
def test_every_button_can_be_pushed_on_every_board(name):
    device, order = device_of(name), [Button(n) for n in (1, 4, 2, 6, 5, 3, 1, 3, 5, 4)]
    for button in order:  # all before the loop looks, as from an emulator's thread
        device.push(button, True)
        device.clock.sleep(0.02)
        device.push(button, False)
        device.clock.sleep(0.02)
    heard = [(type(e), e.button) for e in events(device) if isinstance(e, Press | Release)]
    assert heard == [(kind, button) for button in order for kind in (Press, Release)]


def test_a_button_that_is_down_at_power_on_is_known_and_says_nothing():
    device = device_of(held=[ROLL])
    assert device.buttons.down_at_start == {ROLL}
    assert events(device, 2) == []
    device.push(ROLL, False)
    assert events(device) == []
    device.push(ROLL, True)
    assert [type(event) for event in events(device, 0.1)] == [Press]


def test_a_stuck_button_is_named_and_blocks_no_other():
    device = device_of(held=[HOLD_2])
    assert not any(report.stuck for report in device.buttons.report())
    events(device, STUCK_AFTER)
    device.push(HOLD_1, True)
    assert [event.button for event in events(device)] == [HOLD_1]
    assert [report.name for report in device.buttons.report() if report.stuck] == ["hold2"]
    device.push(HOLD_2, False)
    assert not any(report.stuck for report in device.buttons.report())


def test_the_report_counts_presses_and_bounces():
    device = device_of()
    for down in (True, False, True):
        device.push(HOLD_1, down)
    events(device)
    assert list(device.buttons.report()[:2]) == [
        SwitchReport("hold1", down=True, presses=1, bounces=2, stuck=False),
        SwitchReport("hold2", down=False, presses=0, bounces=0, stuck=False),
    ]


def test_an_idle_box_has_no_thread_and_no_timer():
    threads = threading.active_count()
    device = device_of()
    device.push(HOLD_1, True)
    events(device)
    assert threading.active_count() <= threads
    with pytest.raises(RuntimeError, match="waiting for ever"):
        device.wait(None)
