"""The owner of the state and of the stack of screens."""

from typing import Any

from firmware.ui import locale
from firmware.ui.screens.common.base import (
    Effect,
    Pop,
    Push,
    Query,
    Replace,
    Resume,
    Screen,
    Stay,
    Transition,
)
from firmware.ui.screens.play.resume import resolve
from firmware.ui.state import State
from firmware.ui.views import Label, Status, View, variants

LANDING = 0.1  # seconds at the end of a tumble, when its random faces would pass for the throw


class Navigator:
    def __init__(self, state: State) -> None:
        self.is_new = True  # the top screen has replaced the one that the player last saw
        self._set_stack([resolve(state)], state)

    def _set_stack(self, stack: list[Screen], state: State) -> None:
        self._stack, self.state = stack, state
        locale.use(state.language)
        self._since: float | None = None  # when the screen was first painted
        self.controls = stack[-1].controls(state)
        self.animation = stack[-1].animation(state)
        self.timer = stack[-1].timer(state)

    @property
    def screen(self) -> Screen:
        return self._stack[-1]

    @property
    def tumbling(self) -> bool:
        return self.animation.effect is Effect.TUMBLE

    @property
    def deadline(self) -> float | None:
        """When the screen's timer runs out."""
        return None if self._since is None or not self.timer else self._since + self.timer.seconds

    def query(self) -> Query[Any] | None:
        return self.screen.query(self.state)

    def apply(self, transition: Transition) -> None:
        stack, state = self._stack, transition.state or self.state
        self.is_new |= not isinstance(transition, Stay)
        match transition:
            case Stay(screen) | Replace(screen):
                self._set_stack([*stack[:-1], screen], state)
            case Push(screen):
                self._set_stack([*stack, screen], state)
            case Pop(_, screens):
                self._stack, self.state = stack[:-screens] or [resolve(state)], state
                self.apply(self.screen.on_return(state))
            case Resume():
                self._set_stack([resolve(state)], state)

    def rebase(self, state: State) -> None:
        """Take up a state in which play has changed under the menus that are open."""
        self._set_stack([resolve(state), *self._stack[1:]], state)

    def reset(self, screen: Screen) -> None:
        """Replace the whole stack, without asking any of its screens."""
        self.is_new = True
        self._set_stack([screen], self.state)

    def view(self, now: float, status: Status) -> View:
        """What to paint. The screen's time starts with its first view."""
        if self._since is None:
            self._since = now
        age, (seconds, effect), controls = now - self._since, self.animation, self.controls
        labels = [Label(variants(key.label)[0], key.lit, not key.action) for key in controls.keys]
        confetti = age / seconds if effect is Effect.CHEER and age < seconds else None
        body = self.screen.body(self.state, age)
        roll, large_print = controls.roll.label, self.state.large_print
        return View(body, tuple(labels), roll, status, confetti, controls.typing, large_print)

    def is_moving(self, now: float) -> bool:
        return self._since is not None and now - self._since < self.animation.seconds

    def prolong_tumble(self, now: float) -> None:
        """Throw the dice up again just before they would land."""
        if (deadline := self.deadline) is not None and deadline - now < LANDING:
            self._since = now
