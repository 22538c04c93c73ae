"""The settings, as the menu words them."""

from typing import Any, NamedTuple

from firmware.ui.locale import _, pgettext, using
from firmware.ui.settings import BRIGHTNESS, SETTINGS


class SettingTexts(NamedTuple):
    label: str
    note: str
    values: dict[Any, str]


def language_name(code: str) -> str:
    with using(code):
        # Translators: the name of your language, in that language.
        return pgettext("this language", "English")


def setting_texts(name: str) -> SettingTexts:
    if name == "language":
        names = {code: language_name(code) for code in SETTINGS[name].values}
        return SettingTexts(_("Language"), _("Each person can have their own."), names)
    off_on = _("Off"), _("On")
    buttons = pgettext("buttons", "Hold"), pgettext("buttons", "Mark")
    paces = _("Slow"), pgettext("pace", "Normal"), _("Fast")
    steps = tuple(f"{step}/{len(BRIGHTNESS)}" for step in BRIGHTNESS)
    sizes = pgettext("print size", "Normal"), _("Large")
    # Translators: whose dice people throw: those of this device, or real ones on the table.
    dice = pgettext("dice", "Built-in"), pgettext("dice", "Real")
    label, note, values = {
        "mark_to_throw": (
            _("Buttons"),
            _("Hold the dice to keep, or mark the dice to throw."),
            buttons,
        ),
        "pace": (_("Computer"), _("How fast the computer plays."), paces),
        "coach": (_("Coach"), _("Points out mistakes. It counts as hints."), off_on),
        "sound": (_("Sound"), _("Clicks, tumbles and fanfares."), off_on),
        "brightness": (_("Brightness"), _("A dimmer OLED lasts longer."), steps),
        "large_print": (_("Text"), _("Large print shows less at a time."), sizes),
        "keep_winners": (_("Keep winners"), _("Holds a great throw for you."), off_on),
        "classic": (_("Classic"), _("Super Yot and Yahtzee as first played."), off_on),
        "real_dice": (_("Dice"), _("Throw real dice, and the box keeps score."), dice),
    }[name]
    return SettingTexts(label, note, dict(zip(SETTINGS[name].values, values, strict=True)))
