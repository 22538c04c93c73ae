"""Facts about the upper bonus."""

from collections.abc import Sequence

from firmware.strategy.coach.reasons.fact import Entry, Fact, Goal, Namer
from firmware.strategy.coach.reasons.phrases import counted, dice, percent, share

_FEW = (1, 2)  # dice of an upper box's face


class BonusCut(Fact):
    """A move leaves a lower chance of the bonus than the best move would."""

    chance: float
    worse: float
    made: Entry | None  # None for a hold
    better: Entry | Goal | None = None

    def sentences(self, name: Namer) -> Sequence[str]:
        change = f"your bonus chance from {share(self.chance)} to {share(self.worse)}."
        cut = f"{self._cause(name)} {change}"
        advice = self._advice(name)
        return [f"{advice} {cut}", cut] if advice else [cut]

    def notes(self, name: Namer) -> Sequence[str]:
        change = f"{percent(self.chance)} to {percent(self.worse)}"
        return f"Bonus chance falls from {change}", f"Bonus falls {change}", f"Bonus {change}"

    def _cause(self, name: Namer) -> str:
        if self.made is None:
            return "Your move cuts"
        box, points, of_face = self.made
        if of_face in _FEW:
            return f"Just {dice(of_face, box.face)} cut{'s' if of_face == 1 else ''}"
        return f"Using {name(box)} cuts" if points else f"A 0 in {name(box)} cuts"

    def _advice(self, name: Namer) -> str:
        if isinstance(better := self.better, Entry):
            return f"Use {name(better.box)}." if better.points else f"Give up {name(better.box)}."
        if better and self.made:
            return "Throw again."
        return f"Go for {better.loose(name)}." if better and better.at_least else ""


class BonusLift(Fact):
    """A score raises the chance of the bonus from what it was before the turn."""

    entry: Entry
    before: float
    after: float

    def sentences(self, name: Namer) -> Sequence[str]:
        change = f"from {share(self.before)} to {share(self.after)}"
        return [f"Scoring {self.entry.label(name)} lifts your bonus chance {change}."]

    def notes(self, name: Namer) -> Sequence[str]:
        change = f"{percent(self.before)} to {percent(self.after)}"
        return f"Bonus chance rises from {change}", f"Bonus up {change}"


class BonusWon(Fact):
    """A score reaches a tier of the bonus."""

    entry: Entry
    bonus: int  # beyond any lower tier's

    def sentences(self, name: Namer) -> Sequence[str]:
        return [f"Scoring {self.entry.label(name)} also wins {counted(self.bonus, 'bonus point')}."]

    def notes(self, name: Namer) -> Sequence[str]:
        return [f"Wins {counted(self.bonus, 'bonus point')}"]
