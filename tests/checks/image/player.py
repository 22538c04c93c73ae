"""Plays on the emulated Pi, and holds its panel against a twin: this tree's console on mocks.

The twin gets the same presses, and the dice that the Pi has saved to its card.
"""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from firmware.app.wiring import Dependencies
from firmware.cli.scripted.console import ScriptedConsole
from firmware.engine import Cup
from firmware.engine.moves import Throw, ThrowForStart
from firmware.facts.saves import SaveCode, SaveNotice
from firmware.storage.store import Store
from firmware.strategy.advisor import Advisor
from firmware.ui.text.sheet import plain_lines
from hal.config.load import Config
from hal.events import Button
from hal.linux.systemd import Service
from hal.mock.device import SWITCHES
from tests.checks.image.card import BUILD

PATIENCE = 90  # seconds of the guest's time for a screen to appear
PAUSE = 0.4  # seconds; longer than the guard against a second press


def saved_game(folder):
    with closing(Store.open(folder)) as store:
        return store.snapshot.game


def thrown_faces(game):
    faces = []
    for move in game.moves if game else ():
        if isinstance(move, Throw):
            faces += move.faces
        elif isinstance(move, ThrowForStart):
            faces += (face for dice in move.throws for face in dice)
    return faces


class Player:
    """`saves` is the folder that the twin starts from. Without one, it cannot save."""

    def __init__(self, pi, saves, notice=None, config_error=None, games_dir=None):
        self.pi, self._saves, self._notice, self._config_error = pi, saves, notice, config_error
        self._games_dir, self._presses = games_dir, []
        self._old_faces = len(thrown_faces(saved_game(saves)))
        self._advisor = Advisor(BUILD / "image/data/tables")
        self._wait_for_same_picture()

    @property
    def game(self):
        return self.twin.console.state.game

    @property
    def text(self):
        return "\n".join(plain_lines(self.twin.console.view))

    def press(self, button):
        self.pi.tap(SWITCHES[button])
        self._presses.append(button)
        self._wait_for_same_picture()

    def press_label(self, label):
        labels = next(line for line in self.text.splitlines() if line.count(" | ") == 4)
        self.press(Button(labels.split(" | ").index(label) + 1))

    def move_to(self, label, arrow):
        for _ in range(20):
            if f">{label}" in self.text:
                return
            self.press_label(arrow)
        raise AssertionError(f"the cursor never reached {label}:\n{self.text}")

    def choose(self, label, arrow="▼"):
        self.move_to(label, arrow)
        self.press(Button.ROLL)

    def roll_until(self, is_there):
        for _ in range(20):
            if is_there():
                return
            self.press(Button.ROLL)
        raise AssertionError(f"ROLL led only to:\n{self.text}")

    def _wait_for_same_picture(self):
        panel, deadline, is_new = self.pi.panel, self.pi.now() + PATIENCE, False
        while self.pi.now() < deadline:
            self.pi.run_for(PAUSE)
            if panel.catch_up():
                is_new = True
            elif is_new and panel.controller.awake:  # it has come to rest
                is_new, self.twin = False, self._replay()
                if panel.controller.image() == self.twin.device.picture():
                    return
        self.twin = self._replay()
        panel.controller.image().save(BUILD / "image/shown.png")
        self.twin.device.picture().save(BUILD / "image/expected.png")
        self.pi.shell("journalctl --no-pager")
        raise AssertionError(f"build/image/shown.png is not expected.png:\n{self.text}")

    def _replay(self):
        with TemporaryDirectory() as folder, closing(self._store(Path(folder))) as store:
            twin = ScriptedConsole(
                Dependencies(
                    Config(self.pi.board),
                    Cup(0, loaded=self._new_faces()),
                    store,
                    self._advisor,
                    Service(f"{folder}/nobody-listens"),
                    self._config_error,
                    games_dir=self._games_dir,
                    copy_saves=lambda snapshot: SaveNotice(SaveCode.COPIED),
                )
            )
            twin.settle()
            for button in self._presses:
                twin.press(button)
                twin.settle()
        return twin

    def _store(self, folder):
        if self._saves:
            shutil.copytree(self._saves, folder, dirs_exist_ok=True)
        store = Store.open(folder)
        store.notices = [self._notice] if self._notice else []
        if not self._saves:
            store.close()  # so every save fails
        return store

    def _new_faces(self):
        if not (self._saves and self._presses):
            return ()
        folder = self.pi.card.saves()
        faces = thrown_faces(saved_game(folder))
        shutil.rmtree(folder)
        return faces[self._old_faces :]
