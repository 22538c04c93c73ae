"""Which presses count. A pure state machine: it is told the time, and touches nothing.

1. A press acts only on the screen that was showing when it began.
2. ROLL is ignored for GUARD after it has acted, and after a screen that no other button brought up.
3. An ignored press starts no guard, so no rhythm of presses can lock ROLL out.
4. The press that wakes a dark panel does nothing else, and nor does any within WAKE_GUARD.
5. On a dimmed panel rule 4 applies to ROLL alone, because a throw cannot be taken back.
6. Where ROLL enters a face, it starts no guard and rule 5 does not apply.
7. A screen may be deaf at first to all six buttons, except to a long ROLL.
"""

from enum import Enum, auto
from math import inf

from firmware.app.idle import PanelState
from firmware.ui.screens.common.base import Action, Controls
from firmware.ui.views import Row
from hal.events import BUTTON_KEYS, Button, Event, Key, LongPress, Point, Press, Release

GUARD = 0.250  # seconds
WAKE_GUARD = 0.400


class Roll(Enum):
    """What the release of the ROLL button will do."""

    IGNORED = auto()
    ARMED = auto()  # the short action
    ARMED_LONG = auto()  # nothing: it went down on a deaf screen, and counts only if it stays down
    ACTED = auto()  # nothing: it has settled a tumble
    ACTED_LONG = auto()  # start the guard again


class PressFilter:
    def __init__(self) -> None:
        self.awake_at = -inf  # the end of rule 4's guard
        self._shown_at = inf  # of the present screen; inf while it waits for the disk
        self._roll_ready_at = self._enter_ready_at = -inf
        self._expected_until = inf  # a new screen before this time is another button's doing
        self._roll = Roll.IGNORED

    def screen_hidden(self) -> None:
        """The panel does not show the present screen, or not all of it."""
        self._shown_at = inf
        if self._roll in (Roll.ARMED, Roll.ARMED_LONG):
            self._roll = Roll.IGNORED

    def screen_shown(self, now: float) -> None:
        """A new screen has just reached the panel."""
        self.screen_hidden()
        self._shown_at = now
        if now > self._expected_until:
            self._roll_ready_at = now + GUARD
        elif self._expected_until == inf:  # the first screen needs no guard
            self._expected_until = -inf

    def changed_by_itself(self) -> None:
        """A timer or a notice is about to change the screen, whatever buttons did before."""
        self._expected_until = -inf

    def action_for(
        self, event: Event, now: float, controls: Controls, panel: PanelState, tumbling: bool
    ) -> Action | None:
        """What the event does on a screen with these controls, if anything."""
        match event:
            case Press(Button.ROLL, at):
                self._roll = Roll.IGNORED
                if self._reaches_screen(at, panel, is_roll=not controls.roll_repeats):
                    return self._roll_down(at, controls, tumbling)
            case Press(button, at) if self._reaches_screen(at, panel):
                if self._is_deaf(at, controls):
                    return None
                return self._other(at, controls.keys[button - 1].action)
            case LongPress():
                return self._roll_held(now, controls)
            case Release(Button.ROLL, at):
                return self._roll_up(at, controls, panel)
            case Key(name, at):
                return self._key(name, now if at is None else at, controls, panel, tumbling)
            case Point(_, at):
                self._reaches_screen(at, panel)
        return None

    def action_for_click(
        self,
        at: float,
        target: Button | Row | None,
        controls: Controls,
        panel: PanelState,
        tumbling: bool,
    ) -> Action | None:
        """A click on a label or a die is that button's key. A row has ROLL's guards."""
        if isinstance(target, Button):
            key = next(key for key, button in BUTTON_KEYS.items() if button is target)
            return self._key(key, at, controls._replace(typing=False), panel, tumbling)
        if not self._reaches_screen(at, panel, is_roll=True) or at < self._shown_at + GUARD:
            return None
        return self._other(at, controls.on_click(target)) if target and controls.on_click else None

    def _reaches_screen(self, at: float, panel: PanelState, is_roll: bool = False) -> bool:
        if panel is PanelState.DARK or (panel is PanelState.DIM and is_roll):
            self.awake_at, self._roll = at + WAKE_GUARD, Roll.IGNORED
        return at >= self.awake_at and at >= self._shown_at

    def _is_deaf(self, at: float, controls: Controls) -> bool:
        return at < self._shown_at + controls.deaf_for

    def _roll_down(self, at: float, controls: Controls, tumbling: bool) -> Action | None:
        if tumbling:  # settling the dice loses nothing, so it needs no guard and no release
            self._roll = Roll.ACTED
            return self._rolled(at, controls.roll.action)
        if self._is_deaf(at, controls):
            self._roll = Roll.ARMED_LONG
        elif at >= self._roll_ready_at:
            self._roll = Roll.ARMED
        return None

    def _roll_held(self, now: float, controls: Controls) -> Action | None:
        if self._roll is Roll.ACTED:
            self._roll = Roll.ACTED_LONG
        elif self._roll in (Roll.ARMED, Roll.ARMED_LONG) and controls.long_roll:
            self._roll = Roll.ACTED_LONG
            return self._rolled(now, controls.long_roll)
        return None

    def _roll_up(self, at: float, controls: Controls, panel: PanelState) -> Action | None:
        roll, self._roll = self._roll, Roll.IGNORED
        if roll is Roll.ACTED_LONG:
            self._roll_ready_at = at if controls.roll_repeats else at + GUARD
        elif roll is Roll.ARMED and panel is PanelState.BRIGHT:
            return self._short_roll(at, controls)
        return None

    def _key(
        self, name: str, at: float, controls: Controls, panel: PanelState, tumbling: bool
    ) -> Action | None:
        """A key has no release. Space is ROLL; Enter confirms, so it has ROLL's guards too."""
        button = None if controls.typing else BUTTON_KEYS.get(name)
        is_roll = button is Button.ROLL or name == "enter"
        if not self._reaches_screen(at, panel, is_roll and not controls.roll_repeats):
            return None
        if button and self._is_deaf(at, controls):
            return None
        if not is_roll:
            action = controls.keys[button - 1].action if button else controls.for_key(name)
            return self._other(at, action)
        if not tumbling and at < self._roll_ready_at:
            return None
        if button or tumbling:
            return self._short_roll(at, controls)
        if at < self._enter_ready_at:
            return None
        action = self._other(at, controls.for_key(name))
        self._enter_ready_at = at + GUARD
        return action

    def _short_roll(self, at: float, controls: Controls) -> Action | None:
        act = self._other if controls.roll_repeats else self._rolled
        return act(at, controls.roll.action)

    def _rolled(self, at: float, action: Action | None) -> Action | None:
        if action:
            self._roll_ready_at, self._expected_until = at + GUARD, -inf
        return action

    def _other(self, at: float, action: Action | None) -> Action | None:
        if action:
            self._roll_ready_at = self._enter_ready_at = -inf
            self._expected_until = at + GUARD
        return action
