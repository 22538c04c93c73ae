"""The players' settings, and how the menu and the command line name each."""

from collections.abc import Mapping
from typing import Any, NamedTuple

PACES = {"Slow": 1.6, "Normal": 1.0, "Fast": 0.5}  # factors on the computer's pauses
BRIGHTNESS = {1: 0.2, 2: 0.35, 3: 0.55, 4: 0.75, 5: 1.0}
OFF_ON = {False: "Off", True: "On"}
PERSONAL = ("large_print", "coach", "mark_to_throw")  # a remembered person may have their own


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


class Setting(NamedTuple):
    label: str  # in lower case and with hyphens, it is also the key for `yotbox script --set`
    note: str
    values: Mapping[Any, str]  # each with its name in the menu

    def allows(self, value: object) -> bool:
        # By type too, because 1 == True, and a stored value may be unhashable.
        return any(type(value) is type(known) and value == known for known in self.values)


SETTINGS = {
    "mark_to_throw": Setting(
        "Buttons",
        "Hold the dice to keep, or mark the dice to throw.",
        {False: "Hold", True: "Mark"},
    ),
    "pace": Setting("Computer", "How fast the computer plays.", {pace: pace for pace in PACES}),
    "coach": Setting("Coach", "Points out mistakes. It counts as hints.", OFF_ON),
    "sound": Setting("Sound", "Clicks, tumbles and fanfares.", OFF_ON),
    "brightness": Setting(
        "Brightness",
        "A dimmer OLED lasts longer.",
        {step: f"{step}/{len(BRIGHTNESS)}" for step in BRIGHTNESS},
    ),
    "large_print": Setting(
        "Text", "Large print shows less at a time.", {False: "Normal", True: "Large"}
    ),
    "keep_winners": Setting("Keep winners", "Holds a great throw for you.", OFF_ON),
    "classic": Setting("Classic", "Super Yot, as it was played in 1989.", OFF_ON),
}


def known_settings(stored: Mapping[str, Any]) -> dict[str, Any]:
    """The stored values that this release understands."""
    return {name: stored[name] for name, each in SETTINGS.items() if each.allows(stored.get(name))}
