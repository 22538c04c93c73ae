"""What a screen can ask the console to do. Screens never do slow things themselves."""

from dataclasses import dataclass

from firmware.engine import Game


@dataclass(frozen=True)
class Think:
    """Answered with the computer's move."""

    game: Game


@dataclass(frozen=True)
class Quit:
    pass


Ask = Think | Quit
