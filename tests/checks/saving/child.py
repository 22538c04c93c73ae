"""The real console on mock pins, played at random in a child process until it is killed or stopped.

Only the clock and the disk's pace are changed. Time runs fast, and each save begins late, as on a
slow card, so that anything shown before it is saved stays exposed long enough to be caught.
"""

import faulthandler
import logging
import mmap
import os
import random
import shutil
import signal
import threading
import time
import traceback
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from firmware.app.display import panel_display
from firmware.app.wiring import Dependencies, run_console
from firmware.cli.scripted.console import ScriptedConsole
from firmware.engine import Cup, Level, Match, Player
from firmware.storage import backup
from firmware.storage.store import Store
from firmware.strategy.advisor import Advisor
from firmware.ui.views import DiceView
from hal.clock import Clock
from hal.config.load import load_config
from hal.events import Button, Stop
from hal.linux.systemd import Service
from hal.mock.device import MockDevice
from tests.checks.saving.witness import facts_shown
from tests.support.games import ALL_RULES
from tests.support.saves import at, back_up, finished, keep, run_sql, thrown

SPEED = 60
LIFETIME = 20  # real seconds, so that neither a hang nor an orphan lasts
TAP = 0.030
HOLDS = (Button(2), Button(3))  # they do nothing on the other screens of play
PLAYERS = (Player("Ann"), Player("Robot", computer=True, level=Level.EASY))
CONFIG = load_config(None, None)
MARKED = "not saved: "  # begins the report of a fact that was shown under that mark
BUSY = mmap.mmap(-1, 1)  # shared with the child: 1 while it is in a backup or a rescue


class FastClock(Clock):
    def now(self):
        return super().now() * SPEED

    def sleep(self, seconds):
        super().sleep(seconds / SPEED)

    def wait(self, queue, deadline):
        now = self.now()
        return super().wait(queue, deadline and now + (deadline - now) / SPEED)


class SlowStore(Store):
    writes = 0

    def delay(self):
        return random.uniform(0, 0.8)  # seconds on the fast clock: longer than a tumble

    def save(self, snapshot):
        time.sleep(self.delay() / SPEED)
        super().save(snapshot)
        self.writes += 1


class StallingStore(SlowStore):
    """One of the first writes takes longer than the console will wait. The rest stay slow."""

    def __init__(self, *args):
        super().__init__(*args)
        self._stall_at = random.randrange(3)

    def delay(self):
        return random.uniform(6, 20) if self.writes == self._stall_at else 2


class BackingUpStore(SlowStore):
    """Makes one backup after another, while play goes on."""

    def back_up(self):
        backup._is_due = lambda *_: True
        while True:
            with busy():
                if super().back_up():
                    os._exit(1)  # it saw damage, and there is none


class RescuingStore(Store):
    """Never gets as far as play: it damages the file and rescues it, over and over."""

    @classmethod
    def open(cls, directory):
        with closing(Store.open(directory)) as store:
            store.save(store.snapshot)  # ends the rescue that was last cut short
        for folder in directory.glob("damaged-*"):
            shutil.rmtree(folder)
        while True:
            run_sql(directory, "PRAGMA application_id = 0; UPDATE games SET crc = 0 WHERE id = 1")
            os.write(cls.pipe, b"\n")
            with busy():
                store = Store.open(directory)
            store.close()
            assert store.notices


@contextmanager
def busy():
    BUSY[0] = 1
    yield
    BUSY[0] = 0


def with_past_games(directory):
    """Something to back up and to rescue."""
    keep(directory, *(at(finished(seed)) for seed in range(5)), at(thrown(players=PLAYERS)))
    back_up(directory)


class Child:
    def __init__(self, pid, reports):
        self.pid = pid
        self.shown = set()  # without the "not saved" mark
        self.marked = set()
        self._reports = reports
        self._ended = False

    @property
    def is_busy(self):
        """Whether it was in a backup or a rescue when it was frozen or killed."""
        return bool(BUSY[0])

    def watch(self, at_least=0):
        """Return at a random moment: in start-up, or soon after a throw or score is shown."""
        for _ in range(random.randrange(at_least, at_least + 9)):
            if not self._take_report():
                raise RuntimeError("the console stopped by itself")
        time.sleep(random.expovariate(SPEED))

    def freeze(self):
        os.kill(self.pid, signal.SIGSTOP)
        os.waitid(os.P_PID, self.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)

    def end(self, how):
        if self._ended:
            return
        self._ended = True
        os.kill(self.pid, how)
        status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
        while self._take_report():
            pass
        if status != (0 if how == signal.SIGTERM else -how):
            raise RuntimeError(f"the console ended with status {status}")

    def _take_report(self):
        line = self._reports.readline()
        if fact := line.strip():
            (self.marked if fact.startswith(MARKED) else self.shown).add(fact.removeprefix(MARKED))
        return bool(line)


def warm_up():
    """Play a little in the parent, so that no child has to load modules and fonts."""
    match = Match.new(ALL_RULES[0], PLAYERS)
    with TemporaryDirectory() as tables:
        scripted = ScriptedConsole(
            Dependencies(CONFIG, Cup(0), Store.open(None), Advisor(Path(tables)), new_match=match)
        )
        for _ in range(6):
            scripted.press(Button.ROLL)
            scripted.settle()


@contextmanager
def child_console(directory, store_class=SlowStore):
    """Fork a console, and kill it when the block ends."""
    reading, writing = os.pipe()
    BUSY[0] = 0
    pid = os.fork()
    if not pid:
        try:
            faulthandler.dump_traceback_later(LIFETIME, exit=True)
            logging.disable(logging.WARNING)  # the stalls are intended
            _play(directory, store_class, writing)
            os._exit(0)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as reports:
        child = Child(pid, reports)
        try:
            yield child
        finally:
            child.end(signal.SIGKILL)


def _play(directory, store_class, pipe):
    store_class.pipe = pipe
    store, device = store_class.open(directory), MockDevice(CONFIG.board, FastClock())
    signal.signal(signal.SIGTERM, lambda *_: device.post(Stop()))
    match = store.snapshot.match
    fresh = None if match and not match.finished else Match.new(random.choice(ALL_RULES), PLAYERS)
    panel, views, reported, writes_at_stop = panel_display(device), [], set(), []
    service = Service()
    service.stopping = lambda: writes_at_stop.append(store.writes)

    def show(view):
        """Report each view before it is sent, so that none arrives unreported."""
        for fact in {MARKED * view.status.unsaved + fact for fact in facts_shown(view)} - reported:
            reported.add(fact)
            os.write(pipe, f"{fact}\n".encode())
        panel.show(view)
        views[:] = [view]

    threading.Thread(target=_press_at_random, args=(device, views, pipe), daemon=True).start()
    deps = Dependencies(CONFIG, Cup(), store, Advisor(None), service, new_match=fresh)
    run_console(device, deps, panel._replace(show=show))
    assert store.writes - writes_at_stop[0] <= 2, "a stop waits for the running write and one more"


def _press_at_random(device, views, pipe):
    while True:
        device.clock.sleep(random.uniform(0.1, 0.7))
        for view in views[:]:
            if view.roll == "New match":  # ROLL would go on to seat other players
                os.write(pipe, b"\n")
                continue
            holding = isinstance(view.body, DiceView) and random.random() < 0.3
            button = random.choice(HOLDS) if holding else Button.ROLL
            for down in (True, False):
                device.push(button, down)
                device.clock.sleep(TAP)
