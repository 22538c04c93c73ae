import threading

import pytest

from firmware.app.display import panel_display
from firmware.app.wiring import build_console, run_console
from firmware.app.workers import ParallelWorker, SerialWorker
from firmware.engine import Level, Player
from firmware.storage.store import Store
from firmware.strategy.advisor import Advisor
from firmware.ui.screens.play import computer
from firmware.ui.text.sheet import plain_lines
from hal.boards import REFERENCE
from hal.clock import Clock
from hal.events import Button, Key, Stop
from hal.linux.systemd import Service
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice
from hal.sound.tunes import Tune
from tests.support.handheld import Handheld, dependencies
from tests.support.process import TIMEOUT
from tests.support.slow import SlowHandheld


class Listener(Service):
    def __init__(self):
        super().__init__("systemd", watchdog_interval=5)
        self.heard = []

    def _send(self, message):
        self.heard.append(message)


def held_at_power_on(*buttons):
    return MockDevice(REFERENCE, VirtualClock(), held=buttons)


def test_a_screen_that_raises_gives_an_error_screen_and_keeps_the_game(monkeypatch, caplog):
    handheld = Handheld("yahtzee").play("roll 2")
    game = handheld.game
    with monkeypatch.context() as patch:
        patch.setattr("firmware.ui.screens.play.score_list.ScoreList.body", lambda *_: 1 / 0)
        assert "Your game is safe." in handheld.play("long-roll").text
    assert "ZeroDivisionError" in caplog.text
    assert (handheld.play("roll").game, handheld.bar) == (game, "Throw 4 dice")


def test_a_computer_that_fails_can_be_replaced_by_a_person(caplog):
    class Broken(Advisor):
        def prepare(self, *_, **__):
            raise MemoryError

    handheld = Handheld("yahtzee", "comp", advisor=Broken(None)).play("roll")
    assert (handheld.lines[0], "MemoryError" in caplog.text) == ("Oops!", True)
    handheld.play("4").choose("Players").play("roll 1 1 roll")
    assert handheld.labels == ["hold"] * 5


def test_buttons_and_watchdog_go_on_while_the_computer_gets_ready():
    service = Listener()
    handheld = SlowHandheld(
        "yahtzee", "comp", advisor=Advisor(None), service=service, background_delay=60
    )
    assert "The computer is getting ready: 0%" in handheld.play("wait:21000").lines
    assert service.heard.count("WATCHDOG=1") == 5
    assert handheld.play("wait:0 5 wait:0").bar == "Back to game"
    assert "getting ready" not in handheld.text


def test_systemd_hears_of_the_first_frame_and_of_the_dice():
    service = Listener()
    Handheld("yahtzee", dice="35336", service=service).play("roll 1 4")
    assert service.heard.count("READY=1") == 1
    assert "STATUS=yahtzee: Ann, turn 1, throw 1, dice 35336, held 14" in service.heard


def test_there_is_time_to_read_the_last_message_before_the_power_goes(monkeypatch):
    asked = []
    monkeypatch.setattr("hal.power.shutdown.power_off", lambda: asked.append("off"))
    handheld = Handheld(service=Listener()).play("4").choose("Power off").play("5 wait:3500")
    assert ("count to 10" in handheld.text, asked) == (True, [])
    assert ("count to 10" in handheld.play("wait:1000").text, asked) == (True, ["off"])


def test_a_refused_power_off_is_explained(monkeypatch, tmp_path):
    monkeypatch.setattr("hal.power.shutdown.power_off.__defaults__", (tmp_path / "nobody-listens",))
    handheld = Handheld(service=Listener()).play("4").choose("Power off").play("5")
    assert ("cannot power off" in handheld.text, handheld.console.running) == (True, True)


def test_a_bad_configuration_is_shown_and_the_game_goes_on():
    handheld = Handheld("yahtzee", config_error="yotbox.toml: unknown key 'bord'").play("")
    assert "unknown key 'bord'" in handheld.text
    assert handheld.play("roll").bar == "Throw for Ann"


def test_holding_roll_at_power_on_opens_the_self_test_and_a_long_roll_leaves_it():
    handheld = Handheld("yahtzee", device=held_at_power_on(Button.ROLL)).play("wait:1000")
    handheld.device.push(Button.ROLL, down=False)
    assert handheld.play("roll").lines[0] == "Self-test"
    for down in (True, False, True):
        handheld.device.push(Button.HOLD_2, down)
        handheld.wait(0.001)
    handheld.settle()
    two = handheld.console.view.body.switches[1]
    assert (two.down, two.presses, two.bounces) == (True, 1, 2)
    assert handheld.play("long-roll").bar == "Throw for Ann"


def test_a_stuck_button_is_named_and_blocks_no_other():
    handheld = Handheld("yahtzee", device=held_at_power_on(Button.HOLD_3)).play("")
    assert "Button 3 is held down" in handheld.text
    assert handheld.play("roll roll 2").game.held == {2}


def test_a_stuck_roll_does_not_trap_the_box_in_the_self_test():
    handheld = Handheld("yahtzee", device=held_at_power_on(Button.ROLL)).play("wait:15000")
    assert "Stuck: ROLL" in handheld.text
    assert handheld.play("1").bar == "Throw for Ann"


def test_a_slow_bus_drops_frames_but_no_press(monkeypatch):
    handheld = SlowHandheld("yahtzee").play("")
    show = handheld.device.panel.show
    monkeypatch.setattr(
        handheld.device.panel, "show", lambda *a: (show(*a), handheld.device.clock.sleep(0.2))
    )
    handheld.shown.clear()
    assert len(handheld.play("roll").shown) <= 4
    for button in (Button.HOLD_1, Button.HOLD_4):
        for down in (True, False):
            handheld.device.push(button, down)
            handheld.device.clock.sleep(0.02)  # all this while the loop is stuck in a frame
    assert handheld.play("").game.held == {1, 4}


@pytest.mark.parametrize("muted", [False, True])
def test_presses_tumbles_and_feats_have_their_tunes(monkeypatch, muted):
    handheld, heard = Handheld("yahtzee", dice="66666"), []
    if muted:
        handheld.set("Sound")
    monkeypatch.setattr(handheld.device.buzzer, "play", heard.append)
    handheld.play("roll 1")
    assert heard == [Tune.PRESS, Tune.TUMBLE, Tune.FANFARE, Tune.PRESS]
    assert handheld.device.buzzer.muted == muted


def test_scores_and_easy_moves_do_not_wait_for_a_table_that_is_being_built():
    started, finish = threading.Event(), threading.Event()

    class Building(Advisor):
        def prepare(self, *_, **__):
            started.set()
            finish.wait(TIMEOUT)
            return False

    players = [Player("Robot", True, Level.EASY), Player("Deep", True, Level.PERFECT)]
    deps = dependencies("yahtzee", players, advisor=Building(None))
    device = MockDevice(REFERENCE, Clock(), discard=True)
    workers = SerialWorker(device.post), ParallelWorker(device.post)
    console = build_console(device, deps, panel_display(device), *workers)

    def run_until(text):
        end = device.clock.now() + TIMEOUT / 2
        while not (console.view and text in " ".join(plain_lines(console.view))):
            assert console.step(end) or device.clock.now() < end

    try:
        run_until("Hurry")
        assert started.wait(TIMEOUT)
        console.navigator.apply(computer.throw(console.state, hurried=True))
        while not getattr(console.navigator.screen, "move", None):
            console.step()
        for key in ("escape", *["down"] * 5, " ", "down", " "):
            device.post(Key(key))
        run_until("Finish a game to set the first.")
    finally:
        finish.set()


def test_a_stop_turns_the_panel_off_and_does_not_wait_for_ever_for_a_hung_write(
    monkeypatch, caplog
):
    device, finish = MockDevice(REFERENCE, Clock()), threading.Event()

    class Hung(Store):
        def save(self, snapshot):
            if snapshot.game.throws:
                assert device.picture().getbbox()
                device.post(Stop())
                finish.wait(TIMEOUT)

    monkeypatch.setattr("firmware.app.wiring.LAST_WRITE_TIME", 0.05)
    monkeypatch.setattr("firmware.ui.screens.play.between.COMPUTER_WAITS", 0)
    deps = dependencies("yahtzee", "comp", store=Hung.open(None))
    try:
        run_console(device, deps, panel_display(device))
        assert (device.controller.awake, "does not answer" in caplog.text) == (False, True)
    finally:
        finish.set()
