"""Reads the log that guest/header.c keeps of every pin and bus."""

import struct
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from hal.mock.clock import VirtualClock
from hal.mock.device import mock_controller

RECORD = struct.Struct("<QHHII")
PIN, SPI, I2C = range(3)
FLOATING, LOW, HIGH = range(3)
SILENCE = 0.005  # seconds without a pulse that end a note


class Record(NamedTuple):
    at: float
    kind: int
    where: int
    value: int
    data: bytes


class Note(NamedTuple):
    start: float
    seconds: float
    hertz: float


class Wires:
    def __init__(self, log):
        self.records, offset = [], 0
        while offset < len(log):
            nanoseconds, kind, where, value, length = RECORD.unpack_from(log, offset)
            offset += RECORD.size + length
            data = log[offset - length : offset]
            self.records.append(Record(nanoseconds / 1e9, kind, where, value, data))

    def levels(self, pin):
        """Each change of the pin: its time and its new level."""
        return [(r.at, r.value) for r in self.records if (r.kind, r.where) == (PIN, pin)]

    def duty(self, pin, start, end):
        high = [(a, b) for (a, level), (b, _) in pairwise(self.levels(pin)) if level == HIGH]
        return sum(max(0, min(b, end) - max(a, start)) for a, b in high) / (end - start)

    def notes(self, pin):
        bursts = []
        for at in (at for at, level in self.levels(pin) if level == HIGH):
            if not bursts or at - bursts[-1][-1] > SILENCE:
                bursts.append([])
            bursts[-1].append(at)
        return [_note(burst) for burst in bursts]

    def picture(self, panel, until):
        """What the panel shows at a time, by the model of its controller."""
        clock = VirtualClock()
        controller, is_data = mock_controller(panel, clock), False
        for at, kind, where, value, data in self.records:
            if at > until:
                break
            clock.sleep(at - clock.now())
            if kind == SPI:
                assert value == panel.speed_hz
                controller.receive(is_data, data)
            elif (kind, where) == (I2C, panel.address):
                controller.receive(data[0] == 0x40, data[1:])
            elif (kind, where) == (PIN, panel.dc):
                is_data = value == HIGH
            elif (kind, where) == (PIN, panel.reset):
                controller.set_reset(value == HIGH)
            elif (kind, where) == (PIN, panel.light):
                controller.set_light(value == HIGH)
        return controller.image()


def _note(rises):
    period = median([after - before for before, after in pairwise(rises)] or [SILENCE])
    return Note(rises[0], rises[-1] - rises[0] + period, 1 / period)
