"""`make check-kernel`: judges what guest/trials.py recorded on a real kernel.

The guest is Debian Bookworm on one emulated x86 CPU, with no network. Its clock counts
instructions and it runs from memory, so the host's load does not change its timing. The kernel
module guest/header.c stands for the Pi's header, and logs every edge and transfer with its time.

Wake-ups are the voluntary context switches of all the service's threads and processes.
`make check-kernel COMMIT=X` tries that commit's code, unit and udev rule instead of this tree's.
"""

import pytest

from firmware.cli.options import with_battery
from hal.boards import BOARDS, REFERENCE
from hal.config.load import load_config
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice
from hal.power import pisugar
from hal.sound.tunes import REST, Tune
from tests.checks.kernel.wires import I2C, LOW, SPI
from tests.support.devices import same
from tests.support.handheld import Handheld

LCD, HAT = BOARDS["st7789"], BOARDS["waveshare-lcd-1.3"]
MOST_WAKE_UPS = 60  # a second
BATTERY_TRIALS = {"battery_and_spi": "yotbox", "battery_and_i2c": "ssd1306"}  # and their boards
CHARGE = 65  # percent, at the stand-in's 3,700 mV


def title_on_mocks(board, charge=None):
    config = load_config(None, board)
    config = config if charge is None else with_battery(config)
    device = MockDevice(config.board, VirtualClock(), charge=charge)
    Handheld(config=config, device=device).settle()
    return device.controller.image()


def talks_to_gauge(trial):
    return [r.at for r in trial.wires.records if (r.kind, r.where) == (I2C, pisugar.ADDRESS)]


def assert_played(heard, tunes):
    written = [(hertz, ms / 1000) for tune in tunes for hertz, ms in tune.value if hertz != REST]
    print(f"{len(heard)} notes of {len(written)}")
    assert len(heard) == len(written)
    pairs = list(zip(heard, written, strict=True))
    length = max(abs(note.seconds / seconds - 1) for note, (_, seconds) in pairs)
    pitch = max(abs(note.hertz / hertz - 1) for note, (hertz, _) in pairs)
    print(f"the worst is {length:.1%} off its length, and {pitch:.1%} off its pitch")
    assert length <= 0.2
    assert pitch <= 0.03


@pytest.mark.parametrize("name", ["bouncing_presses", "starved_presses"])
def test_200_bouncing_presses_count_as_200(name, trials):
    trial = trials[name]
    print(f"{len(trial.made)} presses counted as {len(trial.counted)}")
    assert len(trial.counted) == len(trial.made) == 200
    assert [button for button, _ in trial.counted] == [button for button, _ in trial.made]


def test_a_press_has_the_time_of_its_first_edge(trials):
    trial = trials["bouncing_presses"]
    late = max(min(abs(at - made) for _, at in trial.counted) for _, made in trial.made)
    print(f"a press is timed within {1000 * late:.2f} ms")
    assert late < 0.001


def test_every_click_sounds(trials):
    assert_played(trials["bouncing_presses"].wires.notes(REFERENCE.piezo), [Tune.PRESS] * 200)


def test_every_note_of_a_tumble_sounds_while_its_frames_are_painted(trials):
    trial = trials["lcd"]
    assert "throw 3" in trial.status
    notes = [note for note in trial.wires.notes(LCD.piezo) if note.start < trial.asleep_at]
    assert_played(notes, [Tune.PRESS, Tune.TUMBLE] * 3)
    sent = [record.at for record in trial.wires.records if record.kind == SPI]
    assert any(note.start < at < note.start + note.seconds for note in notes for at in sent)


def test_the_two_pulsers_alone_run_in_real_time(trials):
    """Without that, only one note in seventy is torn, which three tumbles would seldom show."""
    assert trials["lcd"].real_time_threads == 2


def test_the_service_sleeps_while_the_panel_does(trials):
    trial = trials["lcd"]
    print(f"wake-ups a second: {trial.wake_ups_asleep} asleep, {trial.wake_ups_dimmed} dimmed")
    assert trial.wires.picture(LCD.panel, trial.asleep_at).getbbox() is None
    assert trial.wake_ups_asleep <= MOST_WAKE_UPS


def test_a_press_wakes_the_panel_to_the_same_picture(trials):
    trial = trials["lcd"]
    before = trial.wires.picture(LCD.panel, trial.throws[-1] + 2)
    assert before.getbbox()
    assert same(trial.wires.picture(LCD.panel, trial.awake_at), before)


def test_a_dimmed_backlight_has_its_duty(trials):
    trial = trials["lcd"]
    duty = trial.wires.duty(LCD.panel.light, trial.dimmed_at, trial.dimmed_at + 1)
    print(f"the dimmed backlight is on for {duty:.1%} of the time")
    assert duty == pytest.approx(0.08, abs=0.02)


def test_start_up_does_not_sleep(trials):
    idle = trials["bouncing_presses"].idle_in_start
    print(f"the CPU idles for {1000 * idle:.0f} ms of the start")
    assert idle < 0.1


@pytest.mark.parametrize(("name", "board"), [("lcd", LCD), ("killed", HAT)])
def test_the_panel_stays_dark_after_a_stop_or_a_kill(name, board, trials):
    trial = trials[name]
    assert trial.wires.duty(board.panel.light, trial.dimmed_at, trial.dimmed_at + 0.4) > 0
    for pin in (board.panel.reset, board.panel.light):
        assert trial.wires.levels(pin)[-1][1] == LOW


def test_a_panel_on_i2c_shows_the_title(trials):
    trial = trials["i2c"]
    shown = trial.wires.picture(BOARDS["ssd1306"].panel, trial.shown_at)
    assert same(shown, title_on_mocks("ssd1306"))


def test_doctor_finds_a_stuck_button_and_nothing_else(trials):
    failed = {c["name"]: c["detail"] for c in trials["i2c"].doctor if c["status"] == "failed"}
    assert list(failed) == ["buttons"]
    assert "stuck down: hold3 on GPIO13" in failed["buttons"]


@pytest.mark.parametrize(("name", "board"), BATTERY_TRIALS.items())
def test_the_panel_shows_the_charge_that_is_read_through_the_sandbox(name, board, trials):
    shown = trials[name].wires.picture(BOARDS[board].panel, trials[name].shown_at)
    assert same(shown, title_on_mocks(board, CHARGE))
    assert not any(same(shown, title_on_mocks(board, other)) for other in (None, 30, 100))


@pytest.mark.parametrize(("name", "board"), BATTERY_TRIALS.items())
def test_the_wake_ups_hold_while_the_gauge_is_read(name, board, trials):
    trial = trials[name]
    print(f"wake-ups a second: {trial.wake_ups_asleep} asleep")
    assert trial.wires.picture(BOARDS[board].panel, trial.asleep_at).getbbox() is None
    assert talks_to_gauge(trial)[-1] > trial.asleep_at
    assert 1 <= trial.wake_ups_asleep <= MOST_WAKE_UPS


@pytest.mark.parametrize("name", BATTERY_TRIALS)
def test_the_power_button_is_soft_only_while_the_game_runs(name, trials):
    in_play, after = trials[name].registers_in_play, trials[name].registers_after
    assert in_play[pisugar.BUTTON] & pisugar.SOFT
    assert not after[pisugar.BUTTON] & pisugar.SOFT
    assert after[pisugar.POWER] & pisugar.STAY_ON


def test_doctor_reads_the_gauge(trials):
    details = {check["name"]: check["detail"] for check in trials["battery_and_i2c"].doctor}
    assert details["battery"] == f"{CHARGE}%, 3.70 V, not plugged in"


def test_without_the_key_the_gauge_is_left_alone(trials):
    assert {name for name, trial in trials.items() if talks_to_gauge(trial)} == {*BATTERY_TRIALS}


def test_the_service_logs_no_error(files):
    assert b"Traceback" not in files["journal"]
    assert b"cannot" not in files["journal"]
