"""What storage has to tell the player, as codes and counts."""

from enum import Enum, auto
from typing import NamedTuple

from firmware.engine import InvalidInputError

COPY_NAME = "yotbox-saves.db"  # the file that Copy saves makes


class SaveCode(Enum):
    CANNOT_SAVE = auto()
    CANNOT_OPEN = auto()
    NEWER_FORMAT = auto()
    UNKNOWN_RULES = auto()  # `detail` is their id
    READ_FAILED = auto()
    NOT_EDITED = auto()  # `detail` is the system's cause
    # Copy saves.
    COPIED = auto()
    NOTHING_TO_COPY = auto()
    TOO_LARGE = auto()  # `number` is the limit in megabytes
    NO_ANSWER = auto()
    NOT_COPIED = auto()  # `detail` is the system's cause
    # Taking in a copy.
    CARRIED_OVER = auto()  # `number` counts the finished games
    PARTLY_CARRIED_OVER = auto()  # likewise
    HAS_OWN_GAMES = auto()
    COPY_RUINED = auto()
    COPY_NOT_USED = auto()  # `detail` is the system's cause
    # Replaying the past game `number`.
    NO_SUCH_GAME = auto()
    RULES_LOST = auto()  # `detail` is their id
    MOVES_DAMAGED = auto()


class SaveNotice(NamedTuple):
    code: SaveCode
    number: int = 0
    detail: str = ""


class Rescued(NamedTuple):
    """What came out of a damaged save file and its backup."""

    had_gone: bool  # the file was missing
    game: bool
    match: bool
    put_aside: int
    past_games: int
    high_scores: bool
    names: bool
    settings: bool


class ReplayError(InvalidInputError):
    """A past game cannot be shown. The message is for the command line."""

    def __init__(self, message: str, notice: SaveNotice) -> None:
        super().__init__(message)
        self.notice = notice
