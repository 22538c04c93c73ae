"""The words that painters put around a view: status marks, the test card and the key help."""

from string import ascii_uppercase

from firmware.ui.locale import N_, _
from firmware.ui.views import Battery, Die, Header, chart_figure
from hal.buttons.report import SwitchReport

# Translators: the name on the big button.
ROLL = N_("ROLL")
# Translators: two lines, of about five letters each.
NOT_SAVED_MARK = N_("NOT\nSAVED")
NOT_SAVED_TAG = N_("UNSAVED")
NOT_SAVED = N_("not saved")
GETTING_READY = N_("The computer is getting ready"), N_("Computer getting ready")
GETTING_READY_SHORT = N_("Getting ready…")

SELF_TEST = N_("Self-test")
THIS_WAY_UP, TOP = N_("This way up"), N_("Top")
TEST_PATCHES = N_("RED"), N_("GREEN"), N_("BLUE"), N_("WHITE")
COLOURS = {"red": N_("red"), "green": N_("green"), "blue": N_("blue"), "black": N_("black")}
SWITCH_COLUMNS = N_("Button"), N_("Presses"), N_("Bounces")
SWITCH_COUNTS = N_("presses/bounces")
STUCK = N_("STUCK")


def getting_ready(progress: float) -> str:
    return _("The computer is getting ready: {percent}", percent=f"{progress:.0%}")


def battery_state(battery: Battery) -> str:
    if battery.charging:
        return _("{percent} charging", percent=battery.text)
    return _("{percent} low", percent=battery.text) if battery.low else battery.text


def battery_line(battery: Battery) -> str:
    return _("Battery {state}", state=battery_state(battery))


def switch_state(switch: SwitchReport) -> str:
    counts = {"presses": switch.presses, "bounces": switch.bounces}
    if switch.stuck:
        return _("stuck, presses {presses}, bounces {bounces}", **counts)
    if switch.down:
        return _("down, presses {presses}, bounces {bounces}", **counts)
    return _("up, presses {presses}, bounces {bounces}", **counts)


def die_names(die: Die) -> tuple[str, ...]:
    if die.tumble is not None or not die.face:
        return "?", f"?{die.initial}"
    if not die.colour:
        return (str(die.face),)
    name = _("{face} {colour}", face=die.face, colour=_(COLOURS[die.colour]))
    return name, f"{die.face}{die.initial}"


def chart_summary(values: tuple[float, ...]) -> str:
    highest, newest = chart_figure(max(values)), chart_figure(values[-1])
    return _("Highest {highest}, newest {newest}", highest=highest, newest=newest)


def roll_key(typing: bool) -> str:
    # Translators: keys of a keyboard.
    return _("Enter") if typing else _("Space")


def keyboard_help(header: Header) -> str:
    last = ascii_uppercase[header.turns - 1]  # there is a turn for each box
    letters = "A" if last == "A" else f"A-{last}"
    return _("Enter score   {letters} box   Z dice   ? hint   Esc menu", letters=letters)
