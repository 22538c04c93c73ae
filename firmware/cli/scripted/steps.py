"""The steps of a script, read from their text."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from firmware.cli.scripted.console import BATTERY_CHANGES, ScriptedConsole
from firmware.cli.scripted.menus import choose
from firmware.engine import InvalidInputError
from hal.boards import BOARDS, REFERENCE, Board
from hal.events import NAMED_KEYS, Button

MAX_REPEATS = 100_000
MAX_WAIT_MS = 999_999_999
BUTTONS = dict(zip(("1", "2", "3", "4", "5", "roll"), Button, strict=True))
STICK_WAYS = ("left", "right", "up", "down", "press")
KEY_NAMES = {name: name for name in NAMED_KEYS} | {"space": " ", "esc": "escape", "return": "enter"}


class Step(NamedTuple):
    take: Callable[[ScriptedConsole], None]
    is_wait: bool = False


def read_steps(texts: Sequence[str], board: Board = REFERENCE) -> list[Step]:
    steps = []
    for text in texts:
        repeated = re.fullmatch(r"(.+)\*([0-9]+)", text)
        name, times = repeated.groups() if repeated else (text, "1")
        if float(times) > MAX_REPEATS:  # int() refuses thousands of digits
            raise InvalidInputError(f"{text!r} repeats a step more than {MAX_REPEATS} times")
        steps += [_read_step(name, board)] * int(float(times))
    return steps


def take_steps(scripted: ScriptedConsole, steps: Sequence[Step]) -> None:
    """Take the steps. The console settles before and after each, except next to a wait."""
    for before, step in pairwise([None, *steps, None]):
        if not (before and before.is_wait) and not (step and step.is_wait):
            scripted.settle()
        if step:
            step.take(scripted)


def _read_step(text: str, board: Board) -> Step:
    kind, colon, value = text.partition(":")
    match kind.lower() + colon:
        case name if name in BUTTONS:
            return Step(partial(ScriptedConsole.press, button=BUTTONS[name]))
        case "long-roll":
            return Step(ScriptedConsole.long_roll)
        case "choose:" if value.strip():
            return Step(partial(choose, label=value))
        case "choose:":
            raise InvalidInputError(f"{text!r} needs the label of a menu's row, as in choose:Rules")
        case "key:":
            return Step(partial(ScriptedConsole.type, key=_read_key(value)))
        case "click:":
            x, y = _read_pixel(text, value, board)
            return Step(partial(ScriptedConsole.click, x=x, y=y))
        case "stick:":
            return Step(partial(ScriptedConsole.move_stick, way=_read_way(text, value, board)))
        case "battery:":
            change = _read_battery_change(text, value, board)
            return Step(partial(ScriptedConsole.change_battery, change=change))
        case "wait:" if re.fullmatch("[0-9]+", value):
            if float(value) > MAX_WAIT_MS:
                raise InvalidInputError(f"{text!r} is too long; the limit is wait:{MAX_WAIT_MS}")
            return Step(partial(ScriptedConsole.wait, seconds=float(value) / 1000), is_wait=True)
        case "wait:":
            raise InvalidInputError(f"{text!r} needs whole milliseconds from 0, as in wait:250")
    raise InvalidInputError(
        f"unknown step {text!r}; the steps are 1 to 5, roll, long-roll, choose:LABEL, key:X,"
        " click:X,Y, stick:WAY, battery:PERCENT and wait:MS, and roll*4 repeats one"
    )


def _read_pixel(step: str, value: str, board: Board) -> tuple[int, int]:
    numbers = re.fullmatch("(-?[0-9]+),(-?[0-9]+)", value)
    if not numbers:
        raise InvalidInputError(f"{step!r} needs a pixel's column and row, as in click:64,40")
    (x, y), (width, height) = map(float, numbers.groups()), board.panel.size
    if not (0 <= x < width and 0 <= y < height):
        raise InvalidInputError(
            f"{step!r} is off the {width}x{height} panel, whose pixels run from 0,0 at the top left"
            f" to {width - 1},{height - 1}"
        )
    return int(x), int(y)


def _read_way(step: str, value: str, board: Board) -> str:
    if value.lower() not in STICK_WAYS:
        raise InvalidInputError(f"{step!r} needs one of {', '.join(STICK_WAYS)}, as in stick:left")
    if not board.has_stick:
        hats = ", ".join(name for name, other in BOARDS.items() if other.has_stick)
        raise InvalidInputError(
            f"{step!r} needs a stick, and the board {board.name} has none; these have one: {hats}"
        )
    if value.lower() not in board.switches:
        ways = ", ".join(way for way in STICK_WAYS if way in board.switches)
        raise InvalidInputError(f"{step!r} needs a switch that {board.name} lacks; it has {ways}")
    return value.lower()


def _read_battery_change(step: str, value: str, board: Board) -> str | int:
    percent = re.fullmatch("0*([0-9]{1,2}|100)%?", value)
    if not percent and value.lower() not in BATTERY_CHANGES:
        raise InvalidInputError(
            f"{step!r} needs a whole percentage from 0 to 100, as in battery:40,"
            f" or one of {', '.join(BATTERY_CHANGES)}"
        )
    if not board.battery:
        raise InvalidInputError(f"{step!r} needs a box with a battery; add --battery PERCENT")
    return int(percent[1]) if percent else value.lower()


def _read_key(name: str) -> str:
    if len(name) == 1 and name.isprintable():
        return name
    if name.lower() not in KEY_NAMES:
        known = ", ".join(KEY_NAMES)
        raise InvalidInputError(f"unknown key {name!r}; give one character, or one of {known}")
    return KEY_NAMES[name.lower()]
