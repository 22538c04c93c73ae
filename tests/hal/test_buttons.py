import threading

import pytest

from hal.boards import BOARDS
from hal.buttons import STUCK_AFTER, Edge, Report
from hal.events import Button, LongPress, Press, Release
from tests.hal.boxes import box_of, events

ROLL, HOLD_1, HOLD_2 = Button.ROLL, Button.HOLD_1, Button.HOLD_2


def play(edges, button=ROLL, busy=False):
    """The kinds of event for edges at these milliseconds, down first. A busy loop reads late."""
    box, heard = box_of("ssd1306"), []
    for index, milliseconds in enumerate(edges):
        if busy:
            box.clock.sleep_until(milliseconds / 1000)
        else:
            heard += events(box, milliseconds / 1000 - box.clock.now())
        box.push(button, index % 2 == 0)
    return [type(event) for event in heard + events(box, 0.1)]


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
    box = box_of("ssd1306")
    box.push(ROLL, True)
    assert (box.wait(9), box.clock.now()) == (Press(ROLL, 0), 0)
    assert (box.wait(9), box.clock.now()) == (LongPress(ROLL), 0.6)


def test_a_release_whose_edge_never_came_makes_no_long_press():
    box = box_of()
    box.post(Edge("roll", True, box.clock.now()))  # and the pin is already up again
    assert [type(event) for event in events(box, 5)] == [Press, Release]


@pytest.mark.parametrize("name", BOARDS)
def test_every_button_can_be_pushed_on_every_board(name):
    box, order = box_of(name), [Button(n) for n in (1, 4, 2, 6, 5, 3, 1, 3, 5, 4)]
    for button in order:  # all before the loop looks, as from an emulator's thread
        box.push(button, True)
        box.clock.sleep(0.02)
        box.push(button, False)
        box.clock.sleep(0.02)
    heard = [(type(e), e.button) for e in events(box) if isinstance(e, Press | Release)]
    assert heard == [(kind, button) for button in order for kind in (Press, Release)]


def test_a_button_that_is_down_at_power_on_is_known_and_says_nothing():
    box = box_of(held=[ROLL])
    assert box.buttons.down_at_start == {ROLL}
    assert events(box, 2) == []
    box.push(ROLL, False)
    assert events(box) == []
    box.push(ROLL, True)
    assert [type(event) for event in events(box, 0.1)] == [Press]


def test_a_stuck_button_is_named_and_blocks_no_other():
    box = box_of(held=[HOLD_2])
    assert not any(report.stuck for report in box.buttons.report())
    events(box, STUCK_AFTER)
    box.push(HOLD_1, True)
    assert [event.button for event in events(box)] == [HOLD_1]
    assert [report.name for report in box.buttons.report() if report.stuck] == ["hold2"]
    box.push(HOLD_2, False)
    assert not any(report.stuck for report in box.buttons.report())


def test_the_report_counts_presses_and_bounces():
    box = box_of()
    for down in (True, False, True):
        box.push(HOLD_1, down)
    events(box)
    assert box.buttons.report()[:2] == [
        Report("hold1", down=True, presses=1, bounces=2, stuck=False),
        Report("hold2", down=False, presses=0, bounces=0, stuck=False),
    ]


def test_an_idle_box_has_no_thread_and_no_timer():
    threads = threading.active_count()
    box = box_of()
    box.push(HOLD_1, True)
    events(box)
    assert threading.active_count() <= threads
    with pytest.raises(RuntimeError, match="waiting for ever"):
        box.wait(None)
