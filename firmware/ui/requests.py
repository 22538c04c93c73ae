"""What a screen can ask the console to do. Screens never do slow things themselves."""

from dataclasses import dataclass

from firmware.engine import Game
from firmware.engine.moves import Hold, Score


@dataclass(frozen=True)
class AboutGame:
    game: Game


class Think(AboutGame):
    """Answered with the computer's move."""


class Advise(AboutGame):
    """Answered with a hint."""


class Foresee(AboutGame):
    """Answered with each seat's outlook."""


class Review(AboutGame):
    """Answered with a review for each person."""


@dataclass(frozen=True)
class Check(AboutGame):
    """Answered with the mistake that this move is in that position, or None."""

    move: Hold | Score


@dataclass(frozen=True)
class ReadRecords:
    """Answered with the records of past games."""


@dataclass(frozen=True)
class Leave:
    """Answered only if the box cannot power off, with the reason."""

    power_off: bool


Errand = Think | Advise | Foresee | Review | Check | ReadRecords
Ask = Errand | Leave
