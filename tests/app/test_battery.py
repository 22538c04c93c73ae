import random
import threading
from contextlib import closing
from dataclasses import replace
from itertools import groupby

import pytest

from firmware.app.display import panel_display
from firmware.app.wiring import run_console
from firmware.cli.options import with_battery
from firmware.storage.store import Store
from firmware.ui.paint.panel import paint
from firmware.ui.screens.system.battery import LowBattery, PoweringOff, Reason
from firmware.ui.views import Battery
from hal.boards import BOARDS
from hal.clock import Clock
from hal.config.load import load_config
from hal.events import Button, Key, Stop
from hal.linux.systemd import Service
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice
from tests.support.cell import discharge
from tests.support.handheld import Handheld, dependencies
from tests.support.legibility import faults
from tests.support.process import TIMEOUT
from tests.support.slow import SlowHandheld

CONFIG = replace(
    with_battery(load_config(None, "ssd1306")), dim_after=20, sleep_after=40, off_after=60
)


def box(charge=50, game="yahtzee", players="Ann", config=CONFIG, **options):
    device = MockDevice(config.board, VirtualClock(), charge=charge, discard=True)
    return Handheld(game, players, config=config, device=device, **options)


def managed(monkeypatch, refusal=None):
    """A box under systemd, and the times at which it asked for the power-off."""
    asked, service = [], Service("systemd")
    monkeypatch.setattr(service, "_send", lambda _: None)
    monkeypatch.setattr(
        "firmware.app.wiring._power_off",
        lambda: asked.append(handheld.device.clock.now()) or refusal,
    )
    handheld = box(service=service)
    return handheld.play("roll"), asked


@pytest.mark.parametrize("seed", range(5))
def test_a_rough_discharge_warns_once_and_stops_in_order_with_nothing_lost(seed, tmp_path, caplog):
    chance, titles = random.Random(seed), []
    with closing(Store.open(tmp_path)) as store:
        config = replace(CONFIG, off_after=900)
        handheld = box(18, players="Ann,Bob,Cy", config=config, seed=seed, store=store, frame=9)
        chip = handheld.device.pisugar
        chip.garble = lambda value: chance.randrange(256) if chance.random() < 0.01 else value
        for percent, chip.millivolts in discharge(chance, start=18, seconds=480):  # noqa: B007
            chip.answers = chance.random() > 0.05
            if chance.random() < 0.1:
                is_turn = handheld.labels[3] in ("hold", "HELD")
                handheld.press(Button(chance.choice([1, 4, 6, 6]) if is_turn else 6))
            handheld.wait(1)
            titles.append(handheld.lines[0])
            if not handheld.console.running:
                break
    warnings = [title for title, _ in groupby(titles) if title.startswith("Battery")]
    assert warnings == ["Battery low", "Battery flat"]
    assert (0 < percent < 4, chip.output_on, caplog.text) == (True, True, "")
    with closing(Store.open(tmp_path)) as store:
        resumed = box(100, game=None, store=store)
    assert len(handheld.game.moves) > 10
    assert resumed.game == handheld.game


def test_the_gauge_is_on_the_screen_at_once():
    handheld = box(80).play("wait:300")
    assert handheld.console.view.status.battery == Battery(80)
    assert handheld.play("battery:plug").console.view.status.battery == Battery(80, charging=True)


def test_the_warning_costs_a_player_who_does_not_notice_it_nothing():
    handheld = box().play("roll 1")
    before = handheld.game, handheld.labels
    assert handheld.play("battery:10").lines[0] == "Battery low"
    handheld.play("2 3 roll wait:100 roll wait:900")
    assert (handheld.game, handheld.labels) == before


def test_roll_does_not_dismiss_a_warning_that_has_only_just_come():
    handheld = box().play("roll battery:10 wait:0")
    while handheld.lines[0] != "Battery low":
        handheld.wait(0.1)
    assert handheld.play("wait:0 roll wait:500").lines[0] == "Battery low"


def test_the_warning_waits_until_the_computers_have_played():
    handheld = box(10, players="comp").play("wait:0 roll wait:0")
    handheld.settle()
    assert (handheld.game.finished, handheld.lines[0]) == (True, "Battery low")


def test_only_a_recharge_brings_another_warning():
    handheld = box(15).play("roll battery:plug battery:20 battery:unplug battery:10")
    assert handheld.lines[0] == "Ann 0"
    assert handheld.play("battery:plug battery:60 battery:unplug battery:9").bar == "Play on"
    assert handheld.play("battery:plug battery:60").lines[0] == "Ann 0"


def test_left_alone_it_lights_up_says_so_and_powers_off(monkeypatch):
    handheld, asked = managed(monkeypatch)
    assert handheld.play("wait:55000").device.panel.asleep
    assert handheld.play("wait:6000").lines[0] == "Still there?"
    assert (handheld.device.panel.asleep, asked) == (False, [])
    handheld.play("wait:200000")
    assert len(asked) == 1


@pytest.mark.parametrize("step", ["1", "5", "roll", "long-roll", "key:x", "battery:plug"])
def test_a_press_or_the_charger_keeps_it_on_and_does_nothing_else(step):
    handheld = box().play("roll 2")
    before = handheld.game
    handheld.play(f"wait:65000 {step} wait:50000")
    assert (handheld.console.running, handheld.lines[0], handheld.game) == (True, "Ann 0", before)


def test_the_time_alone_counts_from_the_unplugging():
    handheld = box().play("battery:plug wait:100000 battery:unplug wait:55000")
    assert handheld.lines[0] == "Ann 0"
    assert not handheld.play("wait:25000").console.running


def test_it_stays_on_with_its_charger_or_without_a_timer():
    assert box(None).play("battery:0 wait:200000").console.running
    assert box(config=replace(CONFIG, off_after=0)).play("wait:200000").console.running


@pytest.mark.parametrize(("step", "stays_on"), [("roll", False), ("battery:plug", True)])
def test_only_the_charger_saves_a_flat_box(step, stays_on):
    handheld = box().play("roll battery:1 wait:50000")
    assert (handheld.lines[0], handheld.device.panel.asleep) == ("Battery flat", False)
    assert handheld.play(f"wait:0 {step} wait:20000").console.running is stays_on


def test_a_loose_charger_does_not_put_off_the_stop():
    handheld, titles = box(2, config=replace(CONFIG, off_after=0)), []
    for second in range(120):
        handheld.device.pisugar.plugged_in = second % 14 in (9, 10)
        handheld.wait(1)
        titles.append(handheld.lines[0])
    assert [title for title, _ in groupby(titles)].count("Battery flat") == 1
    assert not handheld.console.running


def test_a_loose_charger_is_believed_once_it_holds():
    handheld = box().play("roll battery:2 wait:50000")
    handheld.play("wait:0 battery:plug wait:3000 battery:unplug wait:3000")
    assert handheld.lines[0] == "Battery flat"
    assert handheld.play("wait:0 battery:plug wait:40000").console.running


@pytest.mark.parametrize(("charge", "title"), [(10, "Battery low"), (2, "Battery flat")])
def test_a_gauge_that_is_lost_for_a_while_each_minute_still_warns(charge, title):
    handheld, titles = box(config=replace(CONFIG, off_after=0)).play("roll"), set()
    handheld.device.pisugar.set_charge(charge)
    for second in range(120):
        handheld.device.pisugar.answers = second % 60 >= 11
        handheld.wait(1)
        titles.add(handheld.lines[0])
    assert (title in titles, handheld.console.running) == (True, charge > 3)


def test_a_gauge_that_stops_answering_stops_nothing(caplog):
    handheld = box().play("4").choose("Self-test")
    handheld.device.pisugar.answers = False
    assert "Battery: no answer" in handheld.play("wait:200000").text
    assert (handheld.console.running, handheld.console.view.status.battery) == (True, None)
    assert caplog.text.count("the battery does not answer") == 1
    handheld.device.pisugar.answers = True
    assert "Press every button" in handheld.play("wait:5000").text
    assert "Battery 50%" in handheld.lines


def test_the_button_asks_for_an_orderly_stop_even_on_the_charger(monkeypatch):
    handheld, asked = managed(monkeypatch)
    handheld.play("battery:plug battery:button wait:1200")
    assert (handheld.lines[:2], asked) == (["Goodbye", "Game saved. I turn off by myself."], [])
    handheld.play("wait:0 roll wait:30000")
    assert (len(asked), handheld.device.pisugar.output_on) == (1, True)


def test_the_menus_goodbye_does_not_say_to_unplug_it(monkeypatch):
    handheld, asked = managed(monkeypatch)
    handheld.play("key:escape").choose("Power off").play("5")
    assert (handheld.lines[1], len(asked)) == ("I turn off by myself.", 1)


def test_if_the_system_refuses_play_goes_on_and_the_button_cuts_the_power(monkeypatch):
    handheld, asked = managed(monkeypatch, refusal="cannot power off")
    assert handheld.play("battery:button").lines[0] == "Still on"
    assert (handheld.play("1 wait:100000").lines[0], len(asked)) == ("Ann 0", 1)
    assert not handheld.play("battery:button").device.pisugar.output_on


def test_a_game_started_by_hand_leaves_the_power_alone(monkeypatch):
    monkeypatch.setattr(MockDevice, "is_mock", False)
    handheld = box(1).play("wait:200000")
    assert (handheld.console.running, handheld.lines[0]) == (True, "Battery low")
    assert not handheld.play("battery:button").device.pisugar.output_on


@pytest.mark.parametrize(("seconds", "text"), [(3, "Game saved. I turn"), (99, "I turn")])
def test_it_says_that_the_game_is_saved_only_once_it_is(seconds, text):
    handheld = SlowHandheld("yahtzee", config=CONFIG, discard=True, frame=9).play("wait:2000")
    handheld.disk.delay = seconds
    assert handheld.play("wait:0 roll wait:0 battery:button wait:2500").lines[0] == "Ann 0"
    assert handheld.play("wait:3000").lines[1].startswith(text)


def test_a_reading_that_hangs_delays_no_press():
    device, threads = MockDevice(CONFIG.board, Clock(), discard=True), []
    answered, display = threading.Event(), panel_display(device)

    def hang(value):
        threads.append(threading.current_thread().name)
        device.post(Key("escape"))
        answered.wait(TIMEOUT)
        return value

    def show(view):
        if getattr(view.body, "title", "") == "Menu":
            device.post(Stop())

    device.pisugar.garble = hang
    run_console(device, dependencies(config=CONFIG), display._replace(show=show))
    assert threads == ["gauge"]
    answered.set()


@pytest.mark.parametrize("board", ["yotbox", "ssd1306", "st7789", "ili9341"])
@pytest.mark.parametrize("large", [False, True])
def test_its_messages_are_legible(board, large):
    handheld, panel = box(), BOARDS[board].panel
    navigator = handheld.console.navigator
    for screen in (LowBattery(), *(PoweringOff(reason=reason) for reason in Reason)):
        navigator.reset(screen)
        view = navigator.view(
            0, handheld.console.view.status._replace(battery=Battery(3, low=True))
        )
        canvas = paint(view._replace(large_print=large), panel.size, panel.mono)
        assert faults(canvas) == []
        assert view.body.text.split()[-1] in " ".join(each.text for each in canvas.texts)
