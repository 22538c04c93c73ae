"""What every screen is: an immutable value whose controls lead to the next one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial
from typing import Any, ClassVar, TypeAlias

from firmware.engine import Game, Match
from firmware.engine.advice import Advice
from firmware.ui.requests import Ask, Check
from firmware.ui.state import State
from firmware.ui.views import DOWN, LESS, MORE, UP, Body, Label, TextVariants, View, variants

CHEER = 2.0  # seconds of confetti
ARROW_KEYS = {"up": UP, "down": DOWN, "left": LESS, "right": MORE}


class Place(Enum):
    """Screens that are reached from many others. Naming them keeps imports free of cycles."""

    GAME = auto()  # wherever the state says that play has got to
    DICE = auto()
    CARD = auto()
    MENU = auto()
    NEW_GAME = auto()


@dataclass(frozen=True)
class Go:
    place: Place
    origin: "Screen"
    hint: Advice | None = None  # for the dice
    check: Check | None = None  # of the score that has just been made


Next: TypeAlias = "Screen | Go"
Action: TypeAlias = Callable[[], Next]


@dataclass(frozen=True)
class Control:
    """A label and its action are one thing, so that a screen cannot lie about a button."""

    label: TextVariants = ""
    action: Action | None = None
    lit: bool = False


BLANK = Control()


@dataclass(frozen=True)
class Controls:
    keys: tuple[Control, ...]
    roll: Control
    long_roll: Action | None = None  # without one, a long press counts as a short one
    keyboard: Mapping[str, Action | None] = field(default_factory=dict)


@dataclass(frozen=True)
class Screen:
    state: State

    tumbling: ClassVar[bool] = False

    def body(self, age: float) -> Body:
        """What is above the labels, `age` seconds after this screen came up."""
        raise NotImplementedError

    def controls(self) -> Controls:
        raise NotImplementedError

    @property
    def cheering(self) -> bool:
        return False

    @property
    def computer_plays(self) -> bool:
        """Whether ROLL can only hurry the computer."""
        return False

    @property
    def typing(self) -> bool:
        return False

    @property
    def motion(self) -> float:
        """For how many seconds the picture moves."""
        return CHEER if self.cheering else 0

    @property
    def duration(self) -> float | None:
        """Seconds until `after` is called, or None to wait for a person."""
        return None

    def after(self) -> Next:
        raise NotImplementedError

    @property
    def ask(self) -> Ask | None:
        return None

    def receive(self, answer: Any) -> Next:
        raise NotImplementedError

    def resumed(self, state: State) -> Next:
        """Come back from a screen that lay on top, and may have changed the state."""
        return replace(self, state=state)

    def on_key(self, key: str) -> Action | None:
        controls = self.controls()
        if key.lower() in controls.keyboard:
            return controls.keyboard[key.lower()]
        if key == "enter":
            return controls.roll.action
        return next((c.action for c in controls.keys if c.label == ARROW_KEYS.get(key)), None)

    def view(self, age: float) -> View:
        controls = self.controls()
        labels = tuple(Label(variants(c.label)[0], c.lit, not c.action) for c in controls.keys)
        confetti = age / CHEER if self.cheering and age < CHEER else None
        return View(self.body(age), labels, controls.roll.label, confetti, self.typing)

    def go(self, place: Place, state: State | None = None) -> Go:
        return Go(place, replace(self, state=state or self.state))

    def opens(self, place: Place) -> Action:
        return partial(self.go, place)

    def between_turns(
        self, roll: Control, first_key: Control = BLANK, middle: Control = BLANK
    ) -> Controls:
        """The controls of every screen of play whose buttons hold no dice."""
        menu = Control("Menu", self.opens(Place.MENU))
        card = Control("Card", self.opens(Place.CARD)) if self.state.game else BLANK
        keyboard = {"escape": menu.action, "backspace": first_key.action}
        return Controls((first_key, BLANK, middle, menu, card), roll, keyboard=keyboard)

    @property
    def game(self) -> Game:
        assert self.state.game is not None
        return self.state.game

    @property
    def match(self) -> Match:
        assert self.state.match is not None
        return self.state.match


@dataclass(frozen=True)
class Overlay(Screen):
    """A screen that lies on top of another."""

    under: Screen

    def back(self) -> Next:
        return self.under.resumed(self.state)

    def with_back(self, roll: Control, *keys: Control) -> Controls:
        padded = (Control("Back", self.back), *keys, BLANK, BLANK, BLANK, BLANK)[:5]
        return Controls(padded, roll, keyboard={"escape": self.back, "backspace": self.back})


@dataclass(frozen=True)
class Paged(Overlay):
    page: int = 0

    def page_keys(self, pages: int) -> tuple[Control, Control]:
        if pages == 1:
            return BLANK, BLANK
        return (
            Control(UP, lambda: replace(self, page=(self.page - 1) % pages)),
            Control(DOWN, lambda: replace(self, page=(self.page + 1) % pages)),
        )
