"""A console on mock wires, whose pins a test presses with the steps of `yotbox script`."""

import shlex

from firmware.app.wiring import Dependencies
from firmware.cli.scripted import menus
from firmware.cli.scripted.console import ScriptedConsole
from firmware.cli.scripted.settings import SCRIPT_DEFAULTS
from firmware.cli.scripted.steps import read_steps, take_steps
from firmware.engine import Cup, Match
from firmware.storage.store import Store
from firmware.ui.text.sheet import plain_lines
from hal.config.load import load_config
from tests.support.tables import advisor


def dependencies(
    game=None, players="Ann", *, dice="", seed=1, board=None, frame=0.6, settings=(), **others
):
    """Frames are far apart unless a test asks for more: decoding them is most of its time."""
    seats = players.split(",") if isinstance(players, str) else players
    given = {"store": Store.open(None), "advisor": advisor(), "config": load_config(None, board)}
    given["assumed_settings"] = SCRIPT_DEFAULTS | dict(settings)
    given["new_match"] = Match.new(game, seats) if game else None
    return Dependencies(cup=Cup(seed, loaded=dice), frame_time=frame, **(given | others))


class Handheld(ScriptedConsole):
    def __init__(self, *args, device=None, **kwargs):
        self.deps = dependencies(*args, **kwargs)
        super().__init__(self.deps, device)

    def play(self, steps):
        take_steps(self, read_steps(shlex.split(steps), self.device.board))
        return self

    def choose(self, label):
        """The step `choose:LABEL`, for a label that may have spaces."""
        take_steps(self, read_steps([f"choose:{label}"]))
        return self

    def move_to(self, label):
        menus.move_to(self, label)
        return self

    def set(self, label):
        """Step a setting, from a screen that has the Menu key, and come back."""
        return self.play("4").choose("Settings").choose(label).play("1 1")

    @property
    def game(self):
        return self.console.state.game

    @property
    def lines(self):
        return plain_lines(self.console.view)

    @property
    def text(self):
        return " ".join(self.lines)

    @property
    def labels(self):
        return [label.text for label in self.console.view.labels]

    @property
    def bar(self):
        return self.lines[-1].removeprefix("ROLL: ")
