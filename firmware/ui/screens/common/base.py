"""What a screen is: an immutable value that maps the state to a view and to controls.

A screen changes nothing. Each of its actions returns a transition, which the navigator applies.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from firmware.engine.value import Value
from firmware.ui.locale import pgettext
from firmware.ui.requests import Request
from firmware.ui.state import State
from firmware.ui.views import Arrow, Body, Row, TextVariants

T = TypeVar("T")


# In every transition, a `state` of None leaves the state as it is.
class Stay(NamedTuple):
    """The same screen, changed: a hold, or a move of the cursor. Presses under way still count."""

    screen: "Screen"
    state: State | None = None


class Push(NamedTuple):
    screen: "Screen"
    state: State | None = None


class Replace(NamedTuple):
    screen: "Screen"
    state: State | None = None


class Pop(NamedTuple):
    state: State | None = None
    screens: int = 1


class Resume(NamedTuple):
    """Replace the whole stack with the screen for wherever play has got to."""

    state: State | None = None


Transition: TypeAlias = Stay | Push | Replace | Pop | Resume
Action: TypeAlias = Callable[[], Transition]


class Control(NamedTuple):
    """A label and its action are one object, so that a screen cannot mislabel a button."""

    label: TextVariants = ""
    action: Action | None = None
    lit: bool = False


BLANK = Control()


class Controls(NamedTuple):
    keys: tuple[Control, ...]  # the five hold buttons
    roll: Control
    long_roll: Action | None = None  # without one, a long press counts as a short one
    keyboard: Mapping[str, Action | None] = MappingProxyType({})  # by lower-case key name
    on_key: Callable[[str], Action | None] | None = None  # tried before `keyboard`
    typing: bool = False  # digits and the space go to `on_key`, not to the buttons
    on_click: Callable[[Row], Action | None] | None = None  # for a click on one of the view's rows
    roll_repeats: bool = False  # ROLL is an entry like the others, so every press of it counts
    deaf_for: float = 0  # seconds after the screen comes up, in which only a long ROLL counts

    def for_key(self, name: str) -> Action | None:
        """The action of a keyboard's key. Enter is ROLL, and an arrow is the key that shows it."""
        if self.on_key and (action := self.on_key(name)):
            return action
        if name.lower() in self.keyboard:
            return self.keyboard[name.lower()]
        if name == "enter":
            return self.roll.action
        arrow = Arrow.__members__.get(name.upper())
        return next((key.action for key in self.keys if key.label is arrow), None)


class Timer(NamedTuple):
    seconds: float
    action: Action


class Query(NamedTuple, Generic[T]):
    """A request, and what the screen does with its answer."""

    request: Request[T]
    on_answer: Callable[[T], Transition]


class Effect(Enum):
    TUMBLE = auto()  # the dice are hidden, and ROLL only ends the screen's timer
    CHEER = auto()  # confetti and a fanfare
    PRAISE = auto()  # a short tune


class Animation(NamedTuple):
    seconds: float  # for which the screen is painted at the frame rate
    effect: Effect | None = None


def cheer_if(deserved: object) -> Animation:
    return Animation(2.0, Effect.CHEER) if deserved else Animation(0)


class Screen(Value):
    """Times count from when the screen was first shown, or last changed."""

    def body(self, state: State, age: float) -> Body:
        """What is shown above the labels, `age` seconds in."""
        raise NotImplementedError

    def controls(self, state: State) -> Controls:
        raise NotImplementedError

    def animation(self, state: State) -> Animation:
        return Animation(0)

    def timer(self, state: State) -> Timer | None:
        """What the screen does by itself, if nobody presses first."""
        return None

    def query(self, state: State) -> Query[Any] | None:
        return None

    def on_return(self, state: State) -> Transition:
        """Called when the screens above this one have been popped."""
        return Stay(self)


def with_back(roll: Control, *keys: Control) -> Controls:
    """The controls of a pushed screen: button 1 pops it, and `keys` follow."""
    padded = (Control(pgettext("key", "Back"), Pop), *keys, BLANK, BLANK, BLANK, BLANK)[:5]
    return Controls(padded, roll, keyboard={"escape": Pop, "backspace": Pop})


def up_and_down(move: Callable[[int], Transition]) -> tuple[Control, Control]:
    return Control(Arrow.UP, lambda: move(-1)), Control(Arrow.DOWN, lambda: move(1))
