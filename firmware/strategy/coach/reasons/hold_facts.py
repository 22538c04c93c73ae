"""Facts about a throw: what it is going for, and how often that comes."""

from collections.abc import Sequence

from firmware.engine import Box
from firmware.strategy.coach.reasons.fact import Fact, Goal, Namer
from firmware.strategy.coach.reasons.phrases import (
    apart,
    capital,
    counted,
    how_often,
    odds,
    percent,
    share,
)


class Aim(Fact):
    """What a hold is going for."""

    goal: Goal
    reach: float  # the chance of the goal, or the mean points of a high one
    opening: str
    safe: Box | None  # pays as much as now, however the dice fall

    def sentences(self, name: Namer) -> Sequence[str]:
        openings = [self.opening, "Try for"]
        if self.safe:
            openings.insert(0, f"{name(self.safe)} is safe, so try for")
        result = f"It works {how_often(self.reach)}."
        if self.goal.high:
            result = f"Expect about {counted(round(self.reach))}."
        return [f"{opening} {self.goal.full(name)}. {result}" for opening in openings]

    def notes(self, name: Namer) -> Sequence[str]:
        if self.goal.high and self.goal.box:
            mean = round(self.reach)
            return f"{name(self.goal.box)}, about {mean}", f"About {counted(mean)}"
        goal, chance = self.goal.short(name), odds(self.reach)
        return f"Try for {goal}: {chance}", f"{capital(goal)}, {chance}", f"Works {chance}"


class Likelier(Fact):
    """The best hold does better than another at one goal."""

    goal: Goal
    reach: float
    worse: float

    def sentences(self, name: Namer) -> Sequence[str]:
        if self.goal.high and self.goal.box:
            best, yours = apart(self.reach, self.worse)
            return [
                f"The best move scores about {best} in {name(self.goal.box)}; yours about {yours}."
            ]
        often = f"{share(self.reach)} with the best move, {share(self.worse)} with yours."
        return [
            f"Chance of {goal}: {often}" for goal in (self.goal.full(name), self.goal.short(name))
        ]

    def notes(self, name: Namer) -> Sequence[str]:
        if self.goal.high and self.goal.box:
            best, yours = apart(self.reach, self.worse)
            return f"{name(self.goal.box)}: {best}, not {yours}", f"{best}, not {yours}"
        goal, best, yours = capital(self.goal.short(name)), percent(self.reach), percent(self.worse)
        return (
            f"{goal}: {best} of the time, not {yours}",
            f"{goal}: {best}, not {yours}",
            f"{goal} {best}, not {yours}",
            f"Works {best}, not {yours}",
        )


class DearRoll(Fact):
    """A bonus roll is not worth its price."""

    price: int
    goal: Goal
    reach: float

    def sentences(self, name: Namer) -> Sequence[str]:
        cost = f"A bonus roll costs {counted(self.price)}"
        plain = f"{cost}, and is not worth that here."
        if self.goal.high or not 0 < self.reach < 0.5:
            return [plain]
        often = how_often(self.reach).replace("about ", "")
        return f"{cost}, and gets {self.goal.short(name)} only {often}.", plain

    def notes(self, name: Namer) -> Sequence[str]:
        return f"The roll is not worth {counted(self.price)}", f"Not worth {counted(self.price)}"
