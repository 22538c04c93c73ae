"""The screen that is up, its timers, and the guard against a double tap on ROLL."""

from firmware.ui.screens.base import Action, Next, Screen
from firmware.ui.screens.routes import arrive
from firmware.ui.views import View
from hal.events import BUTTON_KEYS, Button, Event, Key, LongPress, Press, Release

DOUBLE_TAP = 0.250  # ROLL is ignored for this long after another screen opens
DRUMMING = 0.6  # taps this close to one that hurried the computer are still meant for it
LANDING = 0.1  # at the end of a tumble, when the faces for show would pass for the real ones


class Stage:
    def __init__(self, screen: Screen, now: float) -> None:
        self.screen = screen
        self._since = now  # this very screen came up
        self._opened = now - DOUBLE_TAP  # a screen of another kind last gave way
        self._hurried = now - DRUMMING  # ROLL was last pressed to hurry the computer
        self._armed = False  # ROLL is down, and went down on this screen

    @property
    def deadline(self) -> float | None:
        """When the screen goes on by itself."""
        duration = self.screen.duration
        return None if duration is None else self._since + duration

    def is_moving(self, now: float) -> bool:
        return now - self._since < self.screen.motion

    def view(self, now: float) -> View:
        return self.screen.view(now - self._since)

    def show(self, target: Next, now: float) -> None:
        screen = arrive(target)
        if type(screen) is not type(self.screen):
            self._opened, self._armed = now, False
        self.screen, self._since = screen, now

    def prolong(self, now: float) -> None:
        """Throw the dice up again just before they would land."""
        if (deadline := self.deadline) is not None and deadline - now < LANDING:
            self._since = now

    def tick(self, now: float) -> None:
        if (deadline := self.deadline) is not None and deadline <= now:
            self.show(self.screen.after(), now)

    def handle(self, event: Event, now: float) -> None:
        if action := self._action_for(event, now):
            bar = self.screen.controls().roll.label if isinstance(event, Release) else None
            self.show(action(), now)
            if bar is not None and bar != self.screen.controls().roll.label:
                self._opened = now  # a second tap would do something that was not yet offered

    def _action_for(self, event: Event, now: float) -> Action | None:
        match event:
            case Press(Button.ROLL, at):
                self._armed = self._takes_roll(at)
                return self.screen.after if self.screen.tumbling else None
            case Press(button):
                return self.screen.controls().keys[button - 1].action
            case Release(Button.ROLL) if self._armed:
                self._armed = False
                return self.screen.controls().roll.action
            case LongPress() if self._armed and (long_roll := self.screen.controls().long_roll):
                self._armed = False
                return long_roll
            case Key(name):
                return self._action_for_key(name, now)
        return None

    def _action_for_key(self, name: str, now: float) -> Action | None:
        button = None if self.screen.typing else BUTTON_KEYS.get(name)
        if button is Button.ROLL or name == "enter":
            if not self._takes_roll(now):
                return self.screen.after if self.screen.tumbling else None
            return self.screen.controls().roll.action if button else self.screen.on_key(name)
        return self._action_for(Press(button, now), now) if button else self.screen.on_key(name)

    def _takes_roll(self, at: float) -> bool:
        if self.screen.computer_plays or at < self._hurried + DRUMMING:
            self._hurried = at
            if not self.screen.computer_plays:
                return False
        return not self.screen.tumbling and at >= self._opened + DOUBLE_TAP
