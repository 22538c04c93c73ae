"""A game's rules as data, so that no code depends on a game's name."""

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from typing import Literal

from firmware.engine.boxes import Box, Translations
from firmware.engine.dice import Dice, read_dice
from firmware.engine.errors import InvalidInputError
from firmware.engine.rules import games
from firmware.engine.value import Value

# What five alike may do as a joker: meet every condition of a box without a face, in their own
# upper box first (forced) or in any open box (free); or nothing but earn the bonus.
JokerRule = Literal["forced", "free", "bonus"]

_scoring_fields = attrgetter(
    "face", "groups", "same_face", "run", "dice", "one_colour", "payout", "plus", "first_throw"
)


class Rules(Value):
    """Get one from `rules_for` or `load_rules`, which check it."""

    id: str
    name: str
    summary: str
    boxes: tuple[Box, ...]
    throws: int = 3  # free throws in a turn
    face_colours: tuple[tuple[str, ...], ...] = ()  # by position, then face; none if white
    upper_tiers: tuple[tuple[int, int], ...] = ()  # (upper total, bonus), ascending
    bonus_rolls: int = 0
    bonus_roll_points: int = 0
    joker_box: Box | None = None  # once it is filled, five alike are a joker
    joker_bonus: int = 0
    throw_for_start: bool = False
    joker_rule: JokerRule = "forced"
    in_order: bool = False  # the boxes must be filled in card order
    translations: Translations = ()

    def __repr__(self) -> str:
        key = self.record_key
        return f"rules_for({key!r})" if key == self.id else f"<Rules {key}>"

    def __hash__(self) -> int:
        return hash(self.id)  # cheaper than hashing every box

    @property
    def upper_target(self) -> int:
        """The upper total that wins the lowest bonus, or 0 if there is none."""
        return self.upper_tiers[0][0] if self.upper_tiers else 0

    @property
    def upper_bonus(self) -> int:
        return self.upper_tiers[0][1] if self.upper_tiers else 0

    @property
    def key_box(self) -> Box | None:
        """The box that the joker and every `after` name. Later turns depend on its having paid."""
        return self.joker_box or next((self.box(b.after) for b in self.boxes if b.after), None)

    @property
    def scoring_key(self) -> str:
        """A short digest of what affects scoring. Names and ids do not change it."""
        return _scoring_key(self)

    @property
    def record_key(self) -> str:
        """What records are filed under. A house id keeps its edited rules' records apart."""
        if self.id in games.RESERVED_IDS or games.LATER_GAMES.get(self.id) == self.scoring_key:
            return self.id
        return f"{self.id}@{self.scoring_key}"

    def box(self, box_id: str | Box) -> Box:
        """This game's box with the given id, or with the id of the given box."""
        box_id = box_id.id if isinstance(box_id, Box) else box_id
        wanted = str(box_id).lower()
        for box in self.boxes:
            if box.id == wanted:
                return box
        known = ", ".join(box.id for box in self.boxes)
        raise InvalidInputError(f"{self.id} has no box {box_id!r}; its boxes are {known}")

    def colours(self, dice: str | Iterable[int]) -> tuple[str, ...] | None:
        """Each die's colour, or None in a game with white dice."""
        return self.colours_of(read_dice(dice)) or None

    def is_one_colour(self, dice: Dice) -> bool:
        """For the library's users: scoring itself does not call it."""
        return len(set(self.colours_of(dice))) == 1

    def points(self, box: Box, dice: Dice, first_throw: bool = False, joker: bool = False) -> int:
        """What a box pays for dice that are already validated, once any `after` is met."""
        joker = joker and self.joker_rule != "bonus"
        return box.score(dice, self.colours_of(dice) if box.one_colour else (), first_throw, joker)

    def pays(self, dice: str | Iterable[int], first_throw: bool = False) -> dict[str, int]:
        """What each box pays for these dice on an empty card."""
        faces = read_dice(dice)
        return {
            box.id: 0 if box.after else self.points(box, faces, first_throw) for box in self.boxes
        }

    def upper_bonus_at(self, upper_total: int) -> int:
        """The bonus of the highest tier that this total reaches."""
        for target, bonus in reversed(self.upper_tiers):
            if upper_total >= target:
                return bonus
        return 0

    def colours_of(self, dice: Dice) -> tuple[str, ...]:
        """Like `colours`, for dice that are already validated. White dice have none."""
        return tuple([die[face - 1] for die, face in zip(self.face_colours, dice, strict=False)])


@lru_cache(maxsize=64)
def _scoring_key(rules: Rules) -> str:
    """Saved records depend on this text: a new field may add to it only when the field is set."""
    from hashlib import sha256  # it loads OpenSSL, 4 MB that start-up does not need

    boxes = list(map(_scoring_fields, rules.boxes))
    colours = rules.face_colours if any(box.one_colour for box in rules.boxes) else ()
    joker = (rules.boxes.index(rules.joker_box), rules.joker_bonus) if rules.joker_box else ()
    bonus_rolls = rules.bonus_rolls, rules.bonus_roll_points
    text = repr((boxes, rules.throws, colours, rules.upper_tiers, bonus_rolls, joker))
    for place, box in enumerate(rules.boxes):
        if box.after:
            text += f" {place} after {rules.boxes.index(rules.box(box.after))}"
    if rules.joker_rule != "forced":
        text += f" {rules.joker_rule} joker"
    if rules.in_order:
        text += " in order"
    return sha256(text.encode()).hexdigest()[:12]
