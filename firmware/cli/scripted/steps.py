"""The steps of a script, read from their text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from firmware.cli.scripted.console import ScriptedConsole
from firmware.engine import InvalidInputError
from hal.events import NAMED_KEYS, Button

MOST_REPEATS = 100_000
BUTTONS = dict(zip(("1", "2", "3", "4", "5", "roll"), Button, strict=True))
KEY_NAMES = {name: name for name in NAMED_KEYS} | {"space": " ", "esc": "escape", "return": "enter"}


@dataclass(frozen=True)
class Step:
    take: Callable[[ScriptedConsole], None]
    is_wait: bool = False


def read_steps(texts: Sequence[str]) -> list[Step]:
    steps = []
    for text in texts:
        repeated = re.fullmatch(r"(.+)\*([0-9]{1,9})", text)
        name, times = (repeated[1], int(repeated[2])) if repeated else (text, 1)
        if times > MOST_REPEATS:
            raise InvalidInputError(f"{text!r} repeats a step more than {MOST_REPEATS} times")
        steps += [_read_step(name)] * times
    return steps


def take_steps(scripted: ScriptedConsole, steps: Sequence[Step]) -> None:
    """Let the box settle between the steps, and at both ends, except beside a wait."""
    for before, step in pairwise([None, *steps, None]):
        if not (before and before.is_wait) and not (step and step.is_wait):
            scripted.settle()
        if step:
            step.take(scripted)


def _read_step(text: str) -> Step:
    kind, colon, value = text.partition(":")
    match kind.lower() + colon:
        case name if name in BUTTONS:
            return Step(partial(ScriptedConsole.press, button=BUTTONS[name]))
        case "long-roll":
            return Step(ScriptedConsole.long_roll)
        case "key:":
            return Step(partial(ScriptedConsole.type, key=_read_key(value)))
        case "wait:" if re.fullmatch("[0-9]{1,9}", value):
            return Step(partial(ScriptedConsole.wait, seconds=int(value) / 1000), is_wait=True)
        case "wait:":
            raise InvalidInputError(f"{text!r} needs whole milliseconds, as in wait:250")
    raise InvalidInputError(
        f"unknown step {text!r}; the steps are 1 to 5, roll, long-roll, key:X and wait:MS,"
        " and roll*4 repeats one"
    )


def _read_key(name: str) -> str:
    if len(name) == 1 and name.isprintable():
        return name
    if name.lower() not in KEY_NAMES:
        known = ", ".join(KEY_NAMES)
        raise InvalidInputError(f"unknown key {name!r}; give one character, or one of {known}")
    return KEY_NAMES[name.lower()]
