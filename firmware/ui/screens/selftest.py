"""The self-test: a test card, and what each button is doing."""

from collections.abc import Iterable
from dataclasses import dataclass

from firmware.ui.screens.base import BLANK, Control, Controls, Overlay
from firmware.ui.views import Contact, SelfTestView
from hal.buttons.report import STUCK_AFTER, SwitchReport

# Seconds after a change for which the buttons are watched: a bounce or a sticking sends no event.
BOUNCING, STICKING = 0.1, STUCK_AFTER + 0.1


def contacts_in(reports: Iterable[SwitchReport]) -> tuple[Contact, ...]:
    return tuple(
        Contact(r.name.removeprefix("hold").upper(), r.down, r.presses, r.bounces, r.stuck)
        for r in reports
    )


@dataclass(frozen=True)
class SelfTest(Overlay):
    contacts: tuple[Contact, ...] = ()  # the console keeps these fresh

    @property
    def motion(self) -> float:
        pressed = any(contact.down and not contact.stuck for contact in self.contacts)
        return STICKING if pressed else BOUNCING

    def body(self, age: float) -> SelfTestView:
        stuck = ", ".join(contact.name for contact in self.contacts if contact.stuck)
        note = (f"Stuck: {stuck}", "Stuck buttons") if stuck else "Press every button"
        return SelfTestView(self.contacts, note)

    def controls(self) -> Controls:
        roll_is_stuck = any(contact.stuck for contact in self.contacts if contact.name == "ROLL")
        keys = (Control("Back", self.back) if roll_is_stuck else BLANK, *(BLANK,) * 4)
        leave = Control(("Long press leaves", "Hold to leave"))
        if not self.state.room.long_presses:
            leave = Control("Done", self.back)
        return Controls(keys, leave, self.back, {"escape": self.back})
