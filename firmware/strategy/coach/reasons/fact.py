"""The base class of what a reason can say, and the things that facts are about."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from firmware.engine import Box
from firmware.engine.dice import POSITIONS
from firmware.engine.value import Value
from firmware.facts.advice import Reason
from firmware.strategy.coach.reasons import phrases

SENTENCE, NOTE = 75, 21  # the most characters in a reason's first wording, and in its last

Namer = Callable[[Box], str]
_FULL_NAME: Namer = attrgetter("name")
_SHORT_NAME: Namer = attrgetter("short_name")


class Goal(NamedTuple):
    """What a hold is going for: dice that score in a box, unless the other fields ask more."""

    box: Box | None  # None for a joker
    at_least: int = 0  # dice that show an upper box's face
    high: bool = False  # as many points as can be had, in a box that is nearly sure to pay

    def full(self, name: Namer) -> str:
        if self.box is None:
            return "five alike, a joker"
        if 0 < self.at_least < len(POSITIONS):
            return f"{phrases.COUNTS[self.at_least]} or more {self.box.face}s"
        return self.short(name)

    def short(self, name: Namer) -> str:
        if self.box is None:
            return "a joker"
        if self.at_least:
            return phrases.dice(self.at_least, self.box.face)
        return f"a high score in {name(self.box)}" if self.high else name(self.box)

    def loose(self, name: Namer) -> str:
        """For a sentence that gives no chance of it."""
        return f"{self.box.face}s" if self.box and self.at_least else self.short(name)


class Entry(NamedTuple):
    """What scoring would write on the card."""

    box: Box
    points: int
    of_face: int  # the dice that show an upper box's face

    def label(self, name: Namer) -> str:
        return f"{self.points} in {name(self.box)}"


class Fact(Value, ABC):
    """No wording says "hold", which would be wrong for a player who marks the dice to throw."""

    @abstractmethod
    def sentences(self, name: Namer) -> Sequence[str]:
        """The best first. The last must fit with the longest short names that rules may have."""

    @abstractmethod
    def notes(self, name: Namer) -> Sequence[str]:
        """The longest first. The last names no box, so that it always fits."""

    @property
    def reason(self) -> Reason:
        """The first sentence that fits, then ever shorter wordings down to a note."""
        texts = [text for text in self.sentences(_FULL_NAME) if len(text) <= SENTENCE]
        texts = texts or [text for text in self.sentences(_SHORT_NAME) if len(text) <= SENTENCE]
        kept = [texts[0]]
        for text in (*texts, *self.notes(_FULL_NAME)[:-1], *self.notes(_SHORT_NAME)):
            if len(kept[-1]) > max(len(text), NOTE):
                kept.append(text)
        return tuple(kept)
