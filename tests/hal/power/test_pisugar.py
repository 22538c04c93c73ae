import random
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from itertools import count

import pytest

from hal.boards import BOARDS
from hal.linux.checks import check_battery
from hal.mock.clock import VirtualClock
from hal.mock.controller import ProtocolError
from hal.mock.device import MockDevice
from hal.power import __main__ as program
from hal.power import pisugar
from hal.power.pisugar import Reading
from tests.support.devices import noise, same
from tests.support.pretend_pi import make_root

BATTERY = 'battery = "pisugar3"\n'
UNLOCK = 0x0B, 0x29


def box(name="yotbox"):
    return MockDevice(replace(BOARDS[name], battery="pisugar3"), VirtualClock(), charge=65)


@pytest.fixture
def device(monkeypatch):
    """A box whose battery also stands in for the one on /dev/i2c-1."""
    device = box("ssd1306")
    monkeypatch.setattr(pisugar, "on_linux", lambda _: pisugar.PiSugar3(lambda: device.bus))
    monkeypatch.setattr(program, "PAUSE", 0)
    return device


def run(folder, *arguments, config=BATTERY):
    (folder / "yotbox.toml").write_text(config)
    places = "--config", str(folder / "yotbox.toml"), "--data-dir", str(folder)
    return program.main([*arguments, *places])


def cut_after(device):
    """Whole seconds until the output goes off, if it does."""
    for seconds in range(300):
        if not device.pisugar.output_on:
            return seconds
        device.clock.sleep(1.000001)
    return None


@pytest.mark.parametrize("name", ["yotbox", "ssd1306"])
def test_it_is_read_beside_a_panel_on_either_bus(name):
    device = box(name)
    device.panel.show(picture := noise(device.panel))
    assert device.battery.poll() == Reading(3700, plugged_in=False, percent=65)
    device.pisugar.millivolts, device.pisugar.plugged_in = 0x101F, True  # the datasheet's example
    assert device.battery.poll() == Reading(4127, plugged_in=True, percent=65)
    assert same(device.picture(), picture)


@pytest.mark.parametrize(
    ("writes", "complaint"),
    [
        ([(0x09, 5)], "locked"),
        ([UNLOCK, (0x0B, 0xFF), (0x09, 5)], "locked"),
        ([UNLOCK, (0x22, 0)], "may not be written"),
        ([UNLOCK, (0x03, 0b0001_0000)], "01000000 of register 03 must be kept"),
        ([UNLOCK, (0x03, 0b0100_0001)], "00000001 of register 03 must be kept"),
        ([UNLOCK, (0x02, 0b0101_1100)], "09 must be set before"),
        ([UNLOCK, (0x09, 256)], "not a byte"),
    ],
)
def test_the_mock_refuses_what_the_datasheet_forbids(writes, complaint):
    chip, (*allowed, last) = box().pisugar, writes
    for write in allowed:
        chip.write(*write)
    with pytest.raises(ProtocolError, match=complaint):
        chip.write(*last)


@pytest.mark.parametrize("change_at", range(10))
def test_a_carry_between_the_two_bytes_is_not_misread(change_at, device):
    chip, reads = device.pisugar, count()

    def falling(value):
        chip.millivolts = 0x0D00 if next(reads) < change_at else 0x0CFF
        return value

    chip.millivolts, chip.garble = 0x0D00, falling
    assert device.battery.poll().millivolts in (0x0D00, 0x0CFF)


def test_garbled_reads_are_not_written_back(device):
    """The mock raises if a bit that should be kept is not."""
    chance, chip, cuts = random.Random(1), device.pisugar, 0
    chip.garble = lambda value: chance.randrange(256) if chance.random() < 0.1 else value
    device.battery.soft_button = True
    for _ in range(200):
        chip.restart()
        with suppress(OSError):
            device.battery.poll()
            device.battery.cut_power(9)
            cuts += 1
        assert (chip.output_on, chip.registers[0x0B]) == (True, 0)
    assert 50 < cuts < 200


def test_another_chip_at_its_address_is_never_written(device):
    device.pisugar.registers[0x00] = 0xFF  # as the EEPROM on a clock module would answer
    before, device.battery.soft_button = dict(device.pisugar.registers), True
    for call in (device.battery.poll, lambda: device.battery.cut_power(5)):
        with pytest.raises(OSError, match="not a PiSugar 3"):
            call()
    assert device.pisugar.registers == before


def test_the_button_is_soft_only_until_the_device_is_closed(device):
    device.battery.soft_button = True
    device.pisugar.registers[0x03] |= 0b1000  # a flag left from before a restart
    assert not device.battery.poll().button
    device.pisugar.restart()
    device.battery.poll()
    device.pisugar.hold_power_button()
    assert (device.battery.poll().button, device.pisugar.output_on) == (True, True)
    device.close()
    device.pisugar.hold_power_button()
    assert not device.pisugar.output_on


@pytest.mark.parametrize(("options", "seconds"), [((), 10), (("--delay", "3"), 3)])
def test_the_program_cuts_the_power_after_a_delay(options, seconds, device, tmp_path):
    device.bus.fail(after=3, times=2)
    assert run(tmp_path, "cut", *options) == 0
    assert cut_after(device) == seconds


def test_the_program_follows_the_last_good_configuration(device, tmp_path):
    (tmp_path / "last-good.toml").write_text(BATTERY)
    assert run(tmp_path, "cut", config="board = nonsense") == 0
    assert cut_after(device) == 10


@pytest.mark.parametrize("action", ["cut", "release"])
def test_without_a_battery_the_program_does_nothing(action, device, tmp_path):
    before = device.bus.bytes
    assert run(tmp_path, action, config='board = "ssd1306"') == 0
    assert device.bus.bytes == before
    assert [path.name for path in tmp_path.iterdir()] == ["yotbox.toml"]


def test_the_program_says_when_the_battery_does_not_answer(device, tmp_path, capsys):
    device.pisugar.answers = False
    assert run(tmp_path, "cut") == 1
    assert "battery cut failed" in capsys.readouterr().err


@pytest.mark.parametrize("held", [False, True])
def test_after_a_hang_the_button_is_obeyed_and_given_back(held, device, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(program, "power_off", lambda: asked.append(True))
    device.battery.soft_button = True
    device.battery.poll()
    if held:
        device.pisugar.hold_power_button()
    assert run(tmp_path, "release") == 0
    assert (asked, device.pisugar.output_on) == ([True] * held, True)
    device.pisugar.hold_power_button()
    assert not device.pisugar.output_on


def test_the_program_loads_no_other_driver():
    code = "import sys, hal.power.__main__; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"PIL", "gpiozero", "luma", "click", "firmware.engine"} & set(loaded)


def test_doctor_reads_it_and_changes_nothing(device, tmp_path):
    assert "do_i2c 0" in check_battery(tmp_path).detail
    root, chip = make_root(tmp_path), device.pisugar
    device.battery.soft_button = True
    device.battery.poll()
    before = dict(chip.registers)
    assert check_battery(root)[1:] == ("ok", "65%, 3.70 V, not plugged in")
    chip.set_charge(10)
    assert check_battery(root)[1:] == ("warning", "10%, 3.36 V, not plugged in; charge it")
    device.bus.fail(times=2)
    assert check_battery(root).detail.startswith("2 of 9 readings failed; clean")
    chip.millivolts = 0
    assert check_battery(root)[1:] == ("failed", "it reads 0.00 V; is its cell connected?")
    chip.answers = False
    assert check_battery(root).detail.startswith("no PiSugar 3 answers (Remote I/O error); clean")
    assert chip.registers == before
