"""The process that pulses a GPIO line. Its argument is the line's open file descriptor.

Each packet on standard input is a list of (hertz, duty, seconds), which replaces the last one.
It runs without site-packages and imports little, so that it starts fast and stays small.
"""

import marshal
import struct
import sys
from fcntl import ioctl
from os import SCHED_FIFO, read, sched_param, sched_setscheduler
from select import select
from time import monotonic, sleep

SET_VALUES = 0xC010B40F  # GPIO_V2_LINE_SET_VALUES_IOCTL, in linux/gpio.h
LOW, HIGH = (struct.pack("QQ", bits, 1) for bits in (0, 1))
COMMANDS = 0  # standard input
LONGEST_PACKET = 65536
# Seconds of pulses between looks for a new packet. No click is longer, so none is cut short.
SLICE = 0.020
PRIORITY = 1  # the lowest in real time, which is above every ordinary process


def serve(line: int) -> None:
    while packet := read(COMMANDS, LONGEST_PACKET):
        for hertz, duty, seconds in marshal.loads(packet):
            if hertz:
                pulse(line, hertz, duty, seconds)
            else:
                ioctl(line, SET_VALUES, HIGH if duty else LOW)
            if has_packet(0 if hertz else seconds):
                break
    ioctl(line, SET_VALUES, LOW)


def pulse(line: int, hertz: int, duty: float, seconds: float | None) -> None:
    """Count cycles, not time, so that a note that is held up is not cut short."""
    period = 1 / hertz
    halves = (HIGH, duty * period), (LOW, (1 - duty) * period)
    cycles = None if seconds is None else max(1, round(seconds * hertz))
    per_slice = max(1, round(SLICE * hertz))
    done, due = 0, monotonic()
    while done != cycles:
        for level, length in halves:
            ioctl(line, SET_VALUES, level)
            due += length
            left = due - monotonic()
            if left > 0:
                sleep(left)
            elif left < -period:
                due -= left  # catching up would be a burst at the wrong pitch
        done += 1
        if done % per_slice == 0 and has_packet(0):
            return


def has_packet(timeout: float | None) -> bool:
    return bool(select([COMMANDS], [], [], timeout)[0])


def shorten_timer_slack() -> None:
    """The kernel may end a sleep 50 microseconds late, which is the dimmest backlight's pulse."""
    try:
        with open("/proc/self/timerslack_ns", "w") as slack:  # noqa: PTH123 (pathlib is slow to load)
            slack.write("1")
    except OSError:
        return


def raise_priority() -> None:
    """Whatever our niceness, a thread that wakes may keep the core for 4 ms, tearing a note."""
    try:
        sched_setscheduler(0, SCHED_FIFO, sched_param(PRIORITY))
    except OSError:  # the unit's LimitRTPRIO= allows it; a user's shell may not
        return


if __name__ == "__main__":
    raise_priority()
    shorten_timer_slack()
    serve(int(sys.argv[1]))
