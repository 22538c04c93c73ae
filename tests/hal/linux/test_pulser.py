"""The pulse loop on a virtual clock. tests/checks/kernel hears it on a real GPIO line."""

import marshal
import os
import signal
from itertools import pairwise

import pytest

from hal.linux import pulse_loop, pulser
from hal.mock.clock import VirtualClock
from hal.pwm import HIGH, LOW, Step

CLICK = [Step(2000, 0.5, 0.015), LOW]
SAY_PID = "os.write(int(sys.argv[1]), b'%9d' % os.getpid())\n"


def rises(monkeypatch, packets, stall_at=None):
    """The milliseconds at which the line rose, given (time, steps) packets, and its last level."""
    clock, levels = VirtualClock(), []
    waiting = [(at, marshal.dumps(list(map(tuple, steps)))) for at, steps in packets] + [(9, b"")]

    def has_packet(timeout):
        clock.sleep(max(0, min(9 if timeout is None else timeout, waiting[0][0] - clock.now())))
        return waiting[0][0] <= clock.now() + 1e-9

    def read(*_):
        has_packet(None)
        return waiting.pop(0)[1]

    def ioctl(_line, _request, level):
        levels.append((round(1000 * clock.now(), 3), level))
        clock.sleep(0.004 * (len(levels) == stall_at))

    stand_ins = {"has_packet": has_packet, "read": read, "ioctl": ioctl}
    for name, function in (stand_ins | {"monotonic": clock.now, "sleep": clock.sleep}).items():
        monkeypatch.setattr(pulse_loop, name, function)
    pulse_loop.serve(0)
    assert levels[-1][1] == pulse_loop.LOW
    return [at for at, level in levels if level == pulse_loop.HIGH]


def test_notes_and_rests_have_their_lengths(monkeypatch):
    tune = [Step(1000, 0.5, 0.003), Step(0, 0, 0.010), Step(500, 0.5, 0.004), LOW]
    assert rises(monkeypatch, [(0, tune)]) == [0, 1, 2, 13, 15]


def test_clicks_that_come_together_all_sound_whole(monkeypatch):
    assert len(rises(monkeypatch, [(0, CLICK), (0, CLICK), (0.02, CLICK)])) == 3 * 30


def test_a_long_note_or_an_endless_one_gives_way_within_a_slice(monkeypatch):
    for seconds in (0.4, None):
        packets = [(0, [Step(1000, 0.1, seconds), LOW]), (0.03, [HIGH])]
        assert rises(monkeypatch, packets) == list(range(41))


def test_a_note_that_is_held_up_keeps_its_cycles_and_its_pitch(monkeypatch):
    times = rises(monkeypatch, [(0, CLICK)], stall_at=10)
    assert len(times) == 30
    assert min(after - before for before, after in pairwise(times)) == pytest.approx(0.5)


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGSTOP])
def test_a_process_that_has_died_or_hung_is_replaced(fate, tmp_path, monkeypatch):
    script = tmp_path / "echo.py"
    script.write_text("import os, sys, signal\n" + SAY_PID + "signal.pause()")
    monkeypatch.setattr(pulser, "SCRIPT", script)
    started, line = os.pipe()
    pulses = pulser.Pulser(line)
    pulses.play(CLICK)
    first = int(os.read(started, 9))
    os.kill(first, fate)
    os.waitid(os.P_PID, first, os.WEXITED | os.WSTOPPED | os.WNOWAIT)
    while pulses._running[0].pid == first:  # a hung one, once its socket is full
        pulses.play(CLICK)
    second = int(os.read(started, 9))
    pulses.close()
    for pid in (first, second):
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


def test_a_process_that_cannot_start_costs_only_the_sound(monkeypatch, caplog):
    monkeypatch.setattr("sys.executable", "/no/such/python")
    pulser.Pulser(1).play(CLICK)
    assert "cannot pulse" in caplog.text
