import pytest

from firmware.strategy.advisor import Advisor
from hal.boards import REFERENCE
from hal.events import Button
from hal.mock.box import MockBox
from hal.mock.clock import VirtualClock
from hal.service import Service
from hal.tunes import Tune
from tests.effects.slow import SlowTable
from tests.table import Table


class Listener(Service):
    def __init__(self):
        super().__init__("systemd", watchdog_interval=5)
        self.heard = []

    def _send(self, message):
        self.heard.append(message)


def held_at_power_on(*buttons):
    return MockBox(REFERENCE, VirtualClock(), held=buttons)


def test_a_screen_that_raises_gives_an_error_screen_and_keeps_the_game(monkeypatch, caplog):
    table = Table("yahtzee").play("roll 2")
    game = table.game
    with monkeypatch.context() as patch:
        patch.setattr("firmware.ui.screens.scores.ScoreList.body", lambda *_: 1 / 0)
        assert "Your game is safe." in table.play("long-roll").text
    assert "ZeroDivisionError" in caplog.text
    assert (table.play("roll").game, table.bar) == (game, "Throw 4 dice")


def test_a_computer_that_fails_can_be_replaced_by_a_person(caplog):
    class Broken(Advisor):
        def prepare(self, *_):
            raise MemoryError

    table = Table("yahtzee", "comp", advisor=Broken(None)).play("roll")
    assert (table.lines[0], "MemoryError" in caplog.text) == ("Oops!", True)
    table.play("4").choose("Players").play("roll 1 1 roll")
    assert table.labels == ["hold"] * 5


def test_buttons_and_watchdog_go_on_while_the_computer_gets_ready():
    service = Listener()
    table = SlowTable("yahtzee", "comp", advisor=Advisor(None), service=service, thinking=False)
    assert "The computer is getting ready: 0%" in table.play("wait:21000").lines
    assert service.heard.count("WATCHDOG=1") == 5
    assert table.play("wait:0 5 wait:0").bar == "Back to game"
    assert "getting ready" not in table.text


def test_systemd_hears_of_the_first_frame_and_of_the_dice():
    service = Listener()
    Table("yahtzee", dice="35336", service=service).play("roll 1 4")
    assert service.heard.count("READY=1") == 1
    assert "STATUS=yahtzee: Ann, turn 1, throw 1, dice 35336, held 14" in service.heard


def test_a_refused_power_off_is_explained(monkeypatch, tmp_path):
    monkeypatch.setattr("hal.power.power_off.__defaults__", (tmp_path / "nobody-listens",))
    table = Table(service=Listener()).play("4").choose("Power off").play("5")
    assert ("cannot power off" in table.text, table.console.running) == (True, True)


def test_a_bad_configuration_is_shown_and_the_game_goes_on():
    table = Table("yahtzee", config_error="yotbox.toml: unknown key 'bord'").play("")
    assert "unknown key 'bord'" in table.text
    assert table.play("roll").bar == "Throw for Ann"


def test_holding_roll_at_power_on_opens_the_self_test_and_a_long_roll_leaves_it():
    table = Table("yahtzee", box=held_at_power_on(Button.ROLL)).play("wait:1000")
    table.box.push(Button.ROLL, down=False)
    assert table.play("roll").lines[0] == "Self-test"
    for down in (True, False, True):
        table.box.push(Button.HOLD_2, down)
        table.wait(0.001)
    table.settle()
    two = table.console.view.body.contacts[1]
    assert (two.down, two.presses, two.bounces) == (True, 1, 2)
    assert table.play("long-roll").bar == "Throw for Ann"


def test_a_stuck_button_is_named_and_blocks_no_other():
    table = Table("yahtzee", box=held_at_power_on(Button.HOLD_3)).play("")
    assert "Button 3 is held down" in table.text
    assert table.play("roll roll 2").game.held == {2}


def test_a_stuck_roll_does_not_trap_the_box_in_the_self_test():
    table = Table("yahtzee", box=held_at_power_on(Button.ROLL)).play("wait:15000")
    assert "Stuck: ROLL" in table.text
    assert table.play("1").bar == "Throw for Ann"


def test_a_slow_bus_drops_frames_but_no_press(monkeypatch):
    table = SlowTable("yahtzee").play("")
    show = table.box.panel.show
    monkeypatch.setattr(table.box.panel, "show", lambda i: (show(i), table.box.clock.sleep(0.2)))
    table.shown.clear()
    assert len(table.play("roll").shown) <= 4
    for button in (Button.HOLD_1, Button.HOLD_4):
        for down in (True, False):
            table.box.push(button, down)
            table.box.clock.sleep(0.02)  # all this while the loop is stuck in a frame
    assert table.play("").game.held == {1, 4}


@pytest.mark.parametrize("muted", [False, True])
def test_presses_tumbles_and_feats_have_their_tunes(monkeypatch, muted):
    table, heard = Table("yahtzee", dice="66666"), []
    if muted:
        table.set("Sound")
    monkeypatch.setattr(table.box.buzzer, "play", heard.append)
    table.play("roll 1")
    assert heard == [Tune.PRESS, Tune.TUMBLE, Tune.FANFARE, Tune.PRESS]
    assert table.box.buzzer.muted == muted
