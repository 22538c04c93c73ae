"""The players' settings, and their values. `words/settings.py` has the menu's texts."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from firmware.engine.match import MATCH_GAMES, MATCH_LENGTHS
from firmware.languages import ENGLISH, LANGUAGES

PACES = {"Slow": 1.6, "Normal": 1.0, "Fast": 0.5}  # factors on the computer's pauses
BRIGHTNESS = {1: 0.2, 2: 0.35, 3: 0.55, 4: 0.75, 5: 1.0}
OFF_ON = {False: "off", True: "on"}
PERSONAL = ("large_print", "coach", "mark_to_throw", "language")  # a person may have their own


class Settings(NamedTuple):
    """The field names are the keys in the save file, so they never change."""

    mark_to_throw: bool = False
    pace: str = "Normal"
    coach: bool = False
    sound: bool = True
    brightness: int = 5
    large_print: bool = False
    keep_winners: bool = True
    classic: bool = False
    real_dice: bool = False
    language: str = ENGLISH
    match_games: int = MATCH_GAMES  # chosen with the players, so it is not in `SETTINGS`


class Tip(StrEnum):
    """A tip shows until a person has used it. The values are keys among their saved settings."""

    LONG_ROLL = "used_long_roll"
    ENTER_SCORES = "used_enter_to_score"
    ENTER_THROWS = "used_enter_to_throw"
    CANCEL = "used_cancel"
    TAKE_BACK = "used_take_back"


class Setting(NamedTuple):
    """With its words for `yotbox script --set KEY=VALUE`, which are never translated."""

    key: str
    values: Mapping[Any, str]

    def allows(self, value: object) -> bool:
        # By type too, because 1 == True, and a stored value may be unhashable.
        return any(type(value) is type(known) and value == known for known in self.values)


SETTINGS = {
    "mark_to_throw": Setting("buttons", {False: "hold", True: "mark"}),
    "pace": Setting("computer", {pace: pace.lower() for pace in PACES}),
    "coach": Setting("coach", OFF_ON),
    "sound": Setting("sound", OFF_ON),
    "brightness": Setting("brightness", {step: str(step) for step in BRIGHTNESS}),
    "large_print": Setting("text", {False: "normal", True: "large"}),
    "keep_winners": Setting("keep-winners", OFF_ON),
    "classic": Setting("classic", OFF_ON),
    "real_dice": Setting("dice", {False: "box", True: "real"}),
    "language": Setting("language", {code: code for code in LANGUAGES}),
}
STORED = SETTINGS | {"match_games": Setting("games", {n: str(n) for n in MATCH_LENGTHS})}


def known_settings(stored: Mapping[str, Any]) -> dict[str, Any]:
    """The stored values that this release understands."""
    return {
        key: value for key, value in stored.items() if key in STORED and STORED[key].allows(value)
    }
