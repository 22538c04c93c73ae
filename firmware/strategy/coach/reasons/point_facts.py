"""Facts about points: this turn's, and those to come. The upper bonus counts as coming later."""

from collections.abc import Sequence
from typing import Literal

from firmware.engine import Box
from firmware.strategy.coach.reasons.fact import Entry, Fact, Goal, Namer
from firmware.strategy.coach.reasons.phrases import apart, counted


class Fills(Fact):
    """What a score does, when there is no more to say."""

    entry: Entry
    rank: Literal["only", "top", "other"]  # among the boxes that the dice may go in

    def sentences(self, name: Namer) -> Sequence[str]:
        box, points = name(self.entry.box), self.entry.points
        if self.rank == "only":
            return [f"{box} is the only box you can use. It scores {points}."]
        if self.rank == "top" and points:
            return [f"{box} pays {points}. No other box pays more for these dice."]
        if self.rank == "top":
            return [f"Nothing scores, so give up {box}. You will miss it least."]
        return [
            f"This uses up {box} for {counted(points)}."
            if points
            else f"This gives up {box} for 0."
        ]

    def notes(self, name: Namer) -> Sequence[str]:
        box, points = name(self.entry.box), self.entry.points
        if self.rank == "only":
            return ["The only box to use"]
        if not points:
            return f"Give up {box} for 0", f"Give up {box}", "Give up a box"
        if self.rank == "top":
            return f"No box pays more than {points}", "No box pays more"
        return self.entry.label(name), counted(points)


class PaysMore(Fact):
    """The best box simply pays more than another."""

    better: Entry
    made: Entry

    def sentences(self, name: Namer) -> Sequence[str]:
        less = f"only {self.made.label(name)}" if self.made.points else self.made.label(name)
        return [f"These dice score {self.better.label(name)}, but {less}."]

    def notes(self, name: Namer) -> Sequence[str]:
        more, less = self.better.points, self.made.points
        return f"{self.better.label(name)}, not {less}", f"{counted(more)}, not {less}"


class Saves(Fact):
    """The best move scores no more now than a box that is worth more if it stays open."""

    better: Entry | None  # None for a throw
    saved: Box
    less_now: float
    more_later: float

    def sentences(self, name: Namer) -> Sequence[str]:
        saved, (later, less) = name(self.saved), apart(self.more_later, self.less_now)
        if self.better is None:
            both = f"Throw again and save {saved}"
        elif self.better.points:
            both = f"Use {name(self.better.box)} and save {saved}"
        else:
            both = f"Give up {name(self.better.box)} to save {saved}"
        trade = f"{less} less now, but about {later} more later."
        if not self.less_now:
            trade = f"about {counted(later)} more later."
        elif self.better is None:
            trade = f"about {less} less now, but {later} more later."
        return (
            f"{both}. You get {trade}",
            f"{both}: {trade}",
            f"Save {saved}. You get {trade}",
            f"Save {saved}: {trade}",
        )

    def notes(self, name: Namer) -> Sequence[str]:
        saved = name(self.saved)
        return f"Save {saved} for later", f"Save {saved}", "Save a better box"


class RicherTurn(Fact):
    """This turn's points are higher, on average, after the best move than after a throw."""

    better: Entry | Goal
    mean: float
    worse: float

    def sentences(self, name: Namer) -> Sequence[str]:
        mean, worse = apart(self.mean, self.worse)
        if isinstance(self.better, Entry):
            box = name(self.better.box)
            return [f"Take the {mean} for {box}. Throwing again scores only about {worse}."]
        result = f"scores about {mean} this turn, and yours about {worse}."
        return f"Going for {self.better.loose(name)} {result}", f"The best move {result}"

    def notes(self, name: Namer) -> Sequence[str]:
        mean, worse = apart(self.mean, self.worse)
        if isinstance(self.better, Entry):
            return f"A sure {mean} beats about {worse}", f"A sure {mean} is more"
        return (
            f"About {counted(mean)}, not {worse}",
            f"{counted(mean)}, not {worse}",
            f"{mean}, not {worse}",
        )


class RicherLater(Fact):
    """More points come after this turn, if it fills the box that the best move makes likelier."""

    box: Box
    at_once: bool
    more_later: float

    def sentences(self, name: Namer) -> Sequence[str]:
        use = f"Use {name(self.box)} now" if self.at_once else f"Aim to use {name(self.box)}"
        gain = f"about {counted(apart(self.more_later, 0)[0])} more later."
        return f"{use}, and save better boxes. You get {gain}", f"{use}. You get {gain}"

    def notes(self, name: Namer) -> Sequence[str]:
        later = apart(self.more_later, 0)[0]
        return f"About {counted(later)} more later", f"{later} more later"
