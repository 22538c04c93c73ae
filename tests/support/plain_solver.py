"""A slow, simple reference solver: ordered rolls, no symmetry, the engine's own scoring."""

from dataclasses import replace
from functools import cache
from itertools import combinations

from firmware.engine.dice import FACES, POSITIONS
from firmware.engine.moves import Hold, Score

THROWN = 0
HOLDS = [frozenset(held) for size in range(5) for held in combinations(POSITIONS, size)]


class PlainTurn:
    """The best play of one turn, for a player to whom the card after it is worth `worth(card)`."""

    def __init__(self, card, worth):
        self.cards = dict.fromkeys((1, 2, 3), card)
        if card.bonus_rolls:
            self.cards[4] = replace(card, bonus_rolls=card.bonus_rolls - 1)
        self.worth = worth
        self.scores, self.mean, self.best_part = map(
            cache, (self.scores, self.mean, self.best_part)
        )

    def value(self):
        return self.mean((THROWN,) * 5, 0)

    def moves(self, dice, throws):
        moves = dict(self.scores(dice, max(throws, 3)))
        for held in HOLDS if throws + 1 in self.cards else ():
            kept = tuple(face if p in held else THROWN for p, face in enumerate(dice, 1))
            moves[Hold(held)] = self.mean(kept, throws)
        return moves

    def scores(self, dice, throws):
        card = self.cards[throws]
        return {Score(box.id): self.worth(card.fill(box, dice)) for box in card.choices(dice)}

    def mean(self, kept, throws):
        """The expected value of throwing the dice that are not kept, one at a time."""
        if THROWN not in kept:
            return self.best(kept, throws + 1)
        die = kept.index(THROWN)
        return sum(self.mean(_with(kept, die, face), throws) for face in FACES) / len(FACES)

    def best(self, dice, throws):
        score = max(self.scores(dice, max(throws, 3)).values())
        return max(score, *self._smaller(dice, throws)) if throws + 1 in self.cards else score

    def best_part(self, kept, throws):
        return max([self.mean(kept, throws), *self._smaller(kept, throws)])

    def _smaller(self, kept, throws):
        return [self.best_part(_with(kept, die, THROWN), throws) for die in range(5) if kept[die]]


def expected_total(card):
    """The final score to be expected from a card, under the best play."""
    # Zero the filled boxes, so that cards with the same future are solved once.
    blank = replace(card, entries=tuple(sorted(((box, 0) for box, _ in card.entries), key=str)))
    return card.total - blank.total + _expected_total(blank) if card.open_boxes else card.total


@cache
def _expected_total(card):
    assert not card.rules.upper_bonus, "the past matters in this game"
    return PlainTurn(card, cache(expected_total)).value()


def _with(dice, die, face):
    return (*dice[:die], face, *dice[die + 1 :])
