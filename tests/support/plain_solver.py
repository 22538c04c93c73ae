"""A slow, simple reference solver: a recursion over dice and cards, scored by the engine."""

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
        rules = card.rules
        self.cards = dict.fromkeys(range(1, rules.throws + 1), card)
        if card.bonus_rolls:
            self.cards[rules.throws + 1] = replace(card, bonus_rolls=card.bonus_rolls - 1)
        self.worth = cache(worth)
        self.order = sorted if len(set(rules.face_colours)) <= 1 else list  # are the dice alike?
        self._scores, self.mean, self.best_part = map(
            cache, (self._scores, self.mean, self.best_part)
        )

    def value(self):
        return self.mean((THROWN,) * 5, 0)

    def moves(self, dice, throws):
        moves = dict(self.scores(dice, throws))
        for held in HOLDS if throws + 1 in self.cards else ():
            kept = tuple(face if p in held else THROWN for p, face in enumerate(dice, 1))
            moves[Hold(held)] = self.mean(kept, throws)
        return moves

    def scores(self, dice, throws):
        rules = self.cards[1].rules
        first_differs = throws == 1 and any(box.first_throw for box in rules.boxes)
        return self._scores(dice, 1 if first_differs else max(throws, rules.throws))

    def mean(self, kept, throws):
        """The expected value of throwing the dice that are not kept, one at a time."""
        if THROWN not in kept:
            return self.best(kept, throws + 1)
        die = kept.index(THROWN)
        return sum(self.mean(self._with(kept, die, face), throws) for face in FACES) / len(FACES)

    def best(self, dice, throws):
        score = max(self.scores(dice, throws).values())
        return max(score, *self._smaller(dice, throws)) if throws + 1 in self.cards else score

    def best_part(self, kept, throws):
        return max([self.mean(kept, throws), *self._smaller(kept, throws)])

    def _scores(self, dice, throws):
        card = self.cards[throws]
        filled = {box.id: card.fill(box, dice, throws == 1) for box in card.choices(dice)}
        return {Score(box): self.worth(after) for box, after in filled.items()}

    def _smaller(self, kept, throws):
        held = (die for die in range(5) if kept[die])
        return [self.best_part(self._with(kept, die, THROWN), throws) for die in held]

    def _with(self, dice, die, face):
        return tuple(self.order((*dice[:die], face, *dice[die + 1 :])))


class PlainSolver:
    def __init__(self):
        self._to_come = {}

    def expected_total(self, card):
        """The final score to be expected from a card, under the best play."""
        if not card.open_boxes:
            return card.total
        rules = card.rules
        named = {rules.joker_box and rules.joker_box.id, *(box.after for box in rules.boxes)}
        future = (
            card.open_boxes,
            card.bonus_rolls,
            card.upper_total if rules.upper_tiers else None,
            frozenset(box.id for box, points in card.entries if points and box.id in named),
        )
        if future not in self._to_come:
            self._to_come[future] = PlainTurn(card, self.expected_total).value() - card.total
        return card.total + self._to_come[future]
