"""The events that the device sends to the firmware."""

from dataclasses import dataclass
from enum import IntEnum


class Button(IntEnum):
    HOLD_1 = 1
    HOLD_2 = 2
    HOLD_3 = 3
    HOLD_4 = 4
    HOLD_5 = 5
    ROLL = 6


class Event:
    """Base class. The firmware posts events of its own too, such as a worker's result."""


@dataclass(frozen=True)
class _ButtonEvent(Event):
    button: Button
    at: float


class Press(_ButtonEvent):
    """A button went down."""


class Release(_ButtonEvent):
    """A button came up."""


@dataclass(frozen=True)
class LongPress(Event):
    """ROLL has been down for a while. Its Release still follows."""

    button: Button


class Point(_ButtonEvent):
    """A HAT's stick now points at this hold button's label."""


NAMED_KEYS = ("enter", "escape", "backspace", "up", "down", "left", "right")


@dataclass(frozen=True)
class Key(Event):
    """From an emulator's keyboard or a HAT's spare keys: one character, or one of NAMED_KEYS."""

    name: str
    at: float | None = None  # when it was pressed; None from a keyboard, which gives no time


@dataclass(frozen=True)
class Click(Event):
    """A mouse clicked this pixel of an emulator's picture."""

    x: int
    y: int
    at: float


@dataclass(frozen=True)
class Stop(Event):
    """The window was closed, or the process was told to end."""


BUTTON_KEYS = dict(zip("12345 ", Button, strict=True))
