"""The real console on mock wires, played at random in a child process until it is struck down.

Only the clock and the disk's pace are changed: time runs fast, and each save begins late, as on
a slow card, so that anything shown before it is saved stays exposed long enough to be caught.
"""

import faulthandler
import logging
import os
import random
import signal
import time
import traceback
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from firmware.app.wiring import Dependencies, Display, assemble, panel_display
from firmware.app.workers import ThreadWorker
from firmware.cli.scripted.console import ScriptedConsole
from firmware.engine import Cup, Level, Match, Player
from firmware.engine.rules import ALL_RULES
from firmware.storage.store import Store
from firmware.strategy.advisor import Advisor
from firmware.ui.views import DiceView
from hal.clock import Clock
from hal.config.load import load_config
from hal.events import Button
from hal.mock.device import MockDevice
from tests.checks.saving.witness import facts_shown

SPEED = 60
SLOWEST_SAVE = 0.8  # seconds of the box's time: longer than a tumble
LIFETIME = 10  # real seconds, so that neither a hang nor an orphan lasts
TAP = 0.030
HOLDS = (Button(2), Button(3))  # the others, landing late on the next screen, undo or open menus
PLAYERS = (Player("Ann"), Player("Robot", computer=True, level=Level.EASY))
CONFIG = load_config(None, None)


class FastClock(Clock):
    def now(self):
        return super().now() * SPEED

    def sleep(self, seconds):
        super().sleep(seconds / SPEED)

    def wait(self, queue, deadline):
        now = self.now()
        return super().wait(queue, deadline and now + (deadline - now) / SPEED)


class SlowStore(Store):
    def save(self, snapshot):
        time.sleep(random.uniform(0, SLOWEST_SAVE / SPEED))
        super().save(snapshot)


class Victim:
    def __init__(self, pid, reports):
        self.pid = pid
        self.shown = set()
        self._reports = reports

    def watch(self, chance):
        """Return at a random moment: in start-up, or soon after a throw or score is shown."""
        for _ in range(chance.randrange(9)):
            if not self._take_report():
                raise RuntimeError("the console stopped by itself")
        time.sleep(chance.expovariate(SPEED))

    def freeze(self):
        os.kill(self.pid, signal.SIGSTOP)
        os.waitid(os.P_PID, self.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)

    def kill(self):
        os.kill(self.pid, signal.SIGKILL)
        _, status = os.waitpid(self.pid, 0)
        while self._take_report():
            pass
        if os.waitstatus_to_exitcode(status) != -signal.SIGKILL:
            raise RuntimeError("the console stopped by itself")

    def _take_report(self):
        line = self._reports.readline()
        if fact := line.strip():
            self.shown.add(fact)
        return bool(line)


def warm_up():
    """Play a little in the parent, so that no child has to load modules and fonts."""
    match = Match.new(ALL_RULES[0], PLAYERS)
    with TemporaryDirectory() as tables:
        rig = ScriptedConsole(
            Dependencies(CONFIG, Cup(0), Store.open(None), Advisor(Path(tables)), new_match=match)
        )
        for _ in range(6):
            rig.press(Button.ROLL)
            rig.settle()


@contextmanager
def victim(directory, store_class=SlowStore):
    """Fork a console, and kill it when the block ends."""
    reading, writing = os.pipe()
    pid = os.fork()
    if not pid:
        try:
            faulthandler.enable()
            faulthandler.dump_traceback_later(2 * LIFETIME, exit=True)
            logging.disable(logging.WARNING)  # on a busy machine, the fast clock outruns the disk
            _play(directory, store_class, writing)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as reports:
        child = Victim(pid, reports)
        try:
            yield child
        finally:
            child.kill()


def _play(directory, store_class, pipe):
    store, device = store_class.open(directory), MockDevice(CONFIG.board, FastClock())
    match = store.snapshot.match
    fresh = None if match and not match.finished else Match.new(random.choice(ALL_RULES), PLAYERS)
    parts = Dependencies(CONFIG, Cup(), store, Advisor(directory / "tables"), new_match=fresh)
    workers = ThreadWorker(device.post), ThreadWorker(device.post)
    console = assemble(device, parts, _reporting(panel_display(device), pipe), *workers)
    last_moment = time.monotonic() + LIFETIME
    while time.monotonic() < last_moment:
        if console.state.match.finished:  # ROLL would go on to seat other players
            os.write(pipe, b"\n")
        elif console.view:
            _press(device, console)
        end = device.clock.now() + random.uniform(0.1, 0.7)
        while console.step(end) or device.clock.now() < end:
            pass
    raise TimeoutError(f"play has stuck at {console.view}")


def _press(device, console):
    holding = isinstance(console.view.body, DiceView) and not console.state.game.player.computer
    button = random.choice(HOLDS) if holding and random.random() < 0.3 else Button.ROLL
    for down in (True, False):
        device.push(button, down)
        device.clock.sleep(TAP)


def _reporting(display, pipe):
    """Report each view as it starts for the panel, so that none arrives unreported."""
    told = set()

    def show(view):
        for fact in facts_shown(view) - told:
            told.add(fact)
            os.write(pipe, f"{fact}\n".encode())
        display.show(view)

    return Display(show, display.room)
