#!/usr/bin/python3
"""The guest's `yotbox` command. The service throws seeded dice, and lists its presses at exit."""

import atexit
import os
import sys

from firmware.cli import main
from hal.events import Press

presses = []
make_press = Press.__init__


def note_press(press, button, at):
    make_press(press, button, at)
    presses.append([int(button), at])


def write_presses():
    with open(os.environ["STATE_DIRECTORY"] + "/presses.json", "w") as file:  # noqa: PTH123
        print(presses, file=file)


if "STATE_DIRECTORY" in os.environ:
    sys.argv.append("--seed=1")  # a lucky throw would add a cheer to the tunes
    Press.__init__ = note_press
    atexit.register(write_presses)
sys.exit(main())
