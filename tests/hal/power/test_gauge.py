import random

import pytest

from hal.mock.clock import VirtualClock
from hal.mock.pisugar import MockPiSugar3
from hal.power.gauge import CHARGING_RISE, MOST_MISSES, WINDOW, Gauge, millivolts_at, percent_at
from hal.power.pisugar import Reading
from tests.support.cell import discharge


def feed(gauge, percent, times=WINDOW, **flags):
    rise = CHARGING_RISE * flags.get("plugged_in", False)
    for _ in range(times):
        gauge.update(None if percent is None else Reading(millivolts_at(percent) + rise, **flags))
    return gauge


def test_the_curve_is_the_makers():
    points = {2900: 0, 3100: 0, 3490: 26, 3600: 52, 3700: 65, 4050: 95, 4100: 100, 4200: 100}
    assert {millivolts: percent_at(millivolts) for millivolts in points} == points
    assert [percent_at(millivolts_at(percent)) for percent in range(101)] == list(range(101))


def test_a_rough_discharge_is_followed_steadily_and_ends_with_charge_in_hand():
    for seed in range(50):
        gauge, shown = Gauge(), []
        for percent, millivolts in discharge(random.Random(seed), start=20, seconds=900):
            gauge.update(Reading(millivolts))
            if gauge.settled:
                shown.append(gauge.percent)
                assert abs(gauge.percent - percent) < 3, seed
            if gauge.flat:
                break
        assert shown == sorted(shown, reverse=True), seed
        assert 1.5 < percent < 4, seed


def test_a_sag_of_44_seconds_changes_nothing_and_a_longer_one_is_believed():
    gauge = feed(feed(Gauge(), 50), 0, times=44)
    assert (gauge.percent, gauge.low) == (50, False)
    assert feed(gauge, 0, times=1).flat


def test_a_sag_at_start_up_is_forgotten():
    gauge = feed(Gauge(), 2, times=40)
    assert (gauge.low, gauge.flat) == (True, False)
    assert (feed(gauge, 5, times=20).percent, gauge.flat) == (5, False)


@pytest.mark.parametrize("reading", [None, Reading(0), Reading(0xFFFF)])
def test_silence_and_nonsense_make_the_charge_unknown(reading):
    gauge = feed(Gauge(), 10)
    for _ in range(MOST_MISSES):
        assert gauge.percent == 10
        gauge.update(reading)
    assert (gauge.percent, gauge.low, gauge.flat, gauge.on_battery) == (None, False, False, False)
    feed(gauge, None)
    assert (feed(gauge, 2, times=5).percent, gauge.silent, gauge.flat) == (2, False, False)


def test_a_flag_must_be_seen_twice():
    gauge = feed(Gauge(), 1, plugged_in=True)
    feed(gauge, 1, times=1, plugged_in=False, button=True)
    assert (gauge.flat, gauge.button) == (False, False)
    feed(gauge, 1, times=1, plugged_in=False, button=True)
    assert (gauge.flat, gauge.button) == (True, True)


@pytest.mark.parametrize(("plugged_in", "way"), [(False, -1), (True, 1)])
def test_the_figure_turns_back_only_for_a_large_change(plugged_in, way):
    gauge = Gauge()
    shown = [feed(gauge, 50 + way * n, plugged_in=plugged_in).percent for n in (0, 1, -3, -4)]
    assert shown == [50 + way * n for n in (0, 1, 1, -4)]


@pytest.mark.parametrize("rise", [CHARGING_RISE, 300])
def test_on_the_charger_it_climbs_no_faster_than_a_cell_charges(rise):
    clock, gauge = VirtualClock(), feed(Gauge(), 30)
    cell = MockPiSugar3(clock)
    cell.set_charge(30)
    cell.charging_rise, cell.plugged_in = rise, True
    assert percent_at(cell.millivolts) > 50
    for second in range(1, 4000):
        clock.sleep(1)
        gauge.update(Reading(cell.millivolts, plugged_in=True))
        assert cell.charge - 2 <= gauge.percent <= 30 + second / 36 + 0.01
    assert gauge.percent == 100


def test_noise_on_a_nearly_full_cell_is_not_taken_for_charge():
    chance, gauge = random.Random(0), Gauge()
    for _ in range(3 * WINDOW):
        gauge.update(Reading(chance.randint(4000, 4140), percent=93))
        assert gauge.percent is None or abs(gauge.percent - 93) <= 3


@pytest.mark.parametrize(("own", "shown"), [(0, 97), (5, 88), (255, 97)])
def test_a_wrong_figure_from_the_board_does_little_harm(own, shown):
    gauge = Gauge()
    for _ in range(WINDOW):
        gauge.update(Reading(millivolts_at(97), percent=own))
    assert gauge.percent == shown
