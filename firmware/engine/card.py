"""One player's score card."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from firmware.engine.boxes import Box
from firmware.engine.dice import Dice, read_dice
from firmware.engine.errors import IllegalMoveError
from firmware.engine.rules.catalogue import rules_for
from firmware.engine.rules.rule_set import Rules


@dataclass(frozen=True)
class Card:
    """Immutable. `entries` holds each filled box and its points, in the order of play."""

    rules: Rules
    bonus_rolls: int
    entries: tuple[tuple[Box, int], ...] = ()
    joker_bonus: int = 0

    @classmethod
    def blank(cls, rules: Rules | str) -> Self:
        rules = rules_for(rules)
        return cls(rules, rules.bonus_rolls)

    @property
    def boxes(self) -> dict[str, int]:
        """The points in each filled box, in card order."""
        filled = {box.id: points for box, points in self.entries}
        return {box.id: filled[box.id] for box in self.rules.boxes if box.id in filled}

    @cached_property
    def open_boxes(self) -> tuple[Box, ...]:
        filled = self._filled_ids()
        return tuple(box for box in self.rules.boxes if box.id not in filled)

    @property
    def next_box(self) -> Box | None:
        """The box that this turn must fill, in a game that is played in order."""
        return self.open_boxes[0] if self.rules.in_order and self.open_boxes else None

    @cached_property
    def key_box_paid(self) -> bool:
        """Whether a joker would earn its bonus, and a box with an `after` may pay."""
        key_box = self.rules.key_box
        return bool(key_box and self.boxes.get(key_box.id))

    @cached_property
    def upper_total(self) -> int:
        return sum(points for box, points in self.entries if box.face)

    @property
    def upper_bonus(self) -> int:
        return self.rules.upper_bonus_at(self.upper_total)

    @property
    def bonus(self) -> int:
        """All points outside the boxes."""
        return self.upper_bonus + self.joker_bonus + self.bonus_rolls * self.rules.bonus_roll_points

    @cached_property
    def total(self) -> int:
        return sum(points for _, points in self.entries) + self.bonus

    def offers(self, dice: str | Iterable[int], first_throw: bool = False) -> dict[str, int]:
        """The points that each allowed box would pay for these dice, by id, in card order."""
        return {
            box.id: points for box, points in self.choices(read_dice(dice), first_throw).items()
        }

    def choices(self, dice: Dice, first_throw: bool = False) -> dict[Box, int]:
        """Like `offers`, but keyed by box, for dice that are already validated."""
        return {box: self._points(box, dice, first_throw) for box in self._allowed_boxes(dice)}

    def gains(self, dice: Dice, first_throw: bool = False) -> dict[Box, int]:
        """How far each choice would raise the total, with the bonuses that it wins."""
        joker_bonus = self._joker_bonus_for(dice)
        return {
            box: points + joker_bonus + (self._upper_bonus_won(points) if box.face else 0)
            for box, points in self.choices(dice, first_throw).items()
        }

    def is_joker(self, dice: Dice) -> bool:
        """Whether these are five alike with the joker's box filled, under any joker rule."""
        box = self.rules.joker_box
        return box is not None and len(set(dice)) == 1 and box not in self.open_boxes

    def fill(self, box: Box | str, dice: str | Iterable[int], first_throw: bool = False) -> Self:
        """This card with the dice scored in the box."""
        box, dice = self.rules.box(box), read_dice(dice)
        if box.id in self._filled_ids():
            raise IllegalMoveError(f"{box.name} is already filled")
        if self.next_box and box != self.next_box:
            raise IllegalMoveError(f"the boxes are filled in order; {self.next_box.name} is next")
        if box not in (allowed := self._allowed_boxes(dice)):
            raise IllegalMoveError(f"a joker must go in {' or '.join(b.name for b in allowed)}")
        entry = (box, self._points(box, dice, first_throw))
        joker_bonus = self.joker_bonus + self._joker_bonus_for(dice)
        return type(self)(self.rules, self.bonus_rolls, (*self.entries, entry), joker_bonus)

    def spend_bonus_roll(self, count: int = 1) -> Self:
        return type(self)(self.rules, self.bonus_rolls - count, self.entries, self.joker_bonus)

    def _filled_ids(self) -> set[str]:
        return {box.id for box, _ in self.entries}

    def _points(self, box: Box, dice: Dice, first_throw: bool) -> int:
        if box.after and not self.key_box_paid:
            return 0
        return self.rules.points(box, dice, first_throw, self.is_joker(dice))

    def _allowed_boxes(self, dice: Dice) -> tuple[Box, ...]:
        if self.next_box:
            return (self.next_box,)
        if not (self.is_joker(dice) and self.rules.joker_rule == "forced"):
            return self.open_boxes
        own = tuple(box for box in self.open_boxes if box.face == dice[0])
        lower = tuple(box for box in self.open_boxes if not box.face)
        return own or lower or self.open_boxes

    def _joker_bonus_for(self, dice: Dice) -> int:
        return self.rules.joker_bonus if self.is_joker(dice) and self.key_box_paid else 0

    def _upper_bonus_won(self, points: int) -> int:
        return self.rules.upper_bonus_at(self.upper_total + points) - self.upper_bonus
