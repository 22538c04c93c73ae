"""The self-test: a test card, and what each switch is doing."""

from firmware.ui.locale import _, pgettext
from firmware.ui.requests import Hardware, WatchHardware
from firmware.ui.screens.common.base import (
    BLANK,
    Animation,
    Control,
    Controls,
    Pop,
    Query,
    Screen,
    Stay,
)
from firmware.ui.state import State
from firmware.ui.views import SelfTestView
from hal.buttons.report import STUCK_AFTER, SwitchReport

BOUNCE_TIME = 0.1  # seconds


class SelfTest(Screen):
    hardware: Hardware = Hardware()

    @property
    def switches(self) -> tuple[SwitchReport, ...]:
        return self.hardware.switches

    def body(self, state: State, age: float) -> SelfTestView:
        shown = tuple(s._replace(name=s.name.removeprefix("hold").upper()) for s in self.switches)
        stuck = ", ".join(switch.name for switch in shown if switch.stuck)
        if stuck:
            return SelfTestView(shown, (_("Stuck: {buttons}", buttons=stuck), _("Stuck buttons")))
        silent = self.hardware.battery_is_silent
        return SelfTestView(shown, _("Battery: no answer") if silent else _("Press every button"))

    def controls(self, state: State) -> Controls:
        roll_is_stuck = any(switch.stuck for switch in self.switches if switch.name == "roll")
        keys = (Control(pgettext("key", "Back"), Pop) if roll_is_stuck else BLANK, *(BLANK,) * 4)
        leave = Control((_("Long press leaves"), _("Hold to leave")))
        roll = leave if state.has_long_press else Control(_("Done"), Pop)
        return Controls(keys, roll, long_roll=Pop, keyboard={"escape": Pop})

    def animation(self, state: State) -> Animation:
        """A bounce or a stuck switch sends no event, so look again at each frame for a while."""
        pressed = any(switch.down and not switch.stuck for switch in self.switches)
        return Animation(BOUNCE_TIME + STUCK_AFTER * pressed)

    def query(self, state: State) -> Query[Hardware]:
        return Query(WatchHardware(self.hardware), lambda hardware: Stay(SelfTest(hardware)))
