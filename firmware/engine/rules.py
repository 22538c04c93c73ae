"""The three games' rules, as data, so that no other code depends on a game's name."""

from collections.abc import Iterable
from dataclasses import replace

from firmware.engine import boxes
from firmware.engine.boxes import Box
from firmware.engine.dice import Dice, read_dice
from firmware.engine.errors import InvalidInputError
from firmware.engine.value import Value

FREE_THROWS = 3


class Rules(Value):
    id: str
    name: str
    summary: str
    boxes: tuple[Box, ...]
    face_colours: tuple[tuple[str, ...], ...] = ()  # by position, then face; none if white
    bonus_rolls: int = 0
    bonus_roll_points: int = 0
    upper_target: int = 0
    upper_bonus: int = 0
    joker_box: Box | None = None  # once it is filled, five alike are a joker
    joker_bonus: int = 0
    throw_for_start: bool = False

    def __repr__(self) -> str:
        return f"rules_for({self.id!r})"

    def __hash__(self) -> int:
        return hash(self.id)  # cheaper than hashing every box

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
        faces = read_dice(dice)
        if not self.face_colours:
            return None
        return tuple(die[face - 1] for die, face in zip(self.face_colours, faces, strict=True))

    def is_one_colour(self, dice: Dice) -> bool:
        return len({die[face - 1] for die, face in zip(self.face_colours, dice, strict=False)}) == 1

    def pays(self, dice: str | Iterable[int]) -> dict[str, int]:
        """What each box pays for these dice on an empty card."""
        faces = read_dice(dice)
        one_colour = self.is_one_colour(faces)
        return {box.id: box.pays(faces, one_colour) for box in self.boxes}


_OUTER = ("red", "blue", "green") * 2
_INNER = ("green", "red", "blue") * 2
_CENTRE = ("blue", "green", "red") * 2

SUPER_YOT = Rules(
    id="superyot",
    name="Super Yot",
    summary="Coloured dice, flushes and five bonus rolls.",
    boxes=(
        *boxes.UPPER_BOXES,
        boxes.FOUR_OF_A_KIND,
        boxes.FULL_HOUSE,
        boxes.FLUSH,
        boxes.STRAIGHT,
        boxes.STRAIGHT_FLUSH,
        boxes.YACHT,
        boxes.CHANCE,
    ),
    face_colours=(_OUTER, _INNER, _CENTRE, _OUTER, _INNER),
    bonus_rolls=5,
    bonus_roll_points=10,
    throw_for_start=True,
)
YAHTZEE = Rules(
    id="yahtzee",
    name="Yahtzee",
    summary="The classic, with a bonus for 63 in the top boxes.",
    boxes=(
        *boxes.UPPER_BOXES,
        boxes.THREE_OF_A_KIND,
        boxes.FOUR_OF_A_KIND,
        boxes.FULL_HOUSE,
        boxes.SHORT_RUN,
        boxes.LONG_RUN,
        boxes.YAHTZEE,
        boxes.CHANCE,
    ),
    upper_target=63,
    upper_bonus=35,
)
YAHTZEE_OFFICIAL = replace(
    YAHTZEE,
    id="yahtzee-official",
    name="Yahtzee Official",
    summary="The boxed game: jokers, and 100 for more Yahtzees.",
    joker_box=boxes.YAHTZEE,
    joker_bonus=100,
)
ALL_RULES = (SUPER_YOT, YAHTZEE, YAHTZEE_OFFICIAL)


def rules_for(game_id: str | Rules) -> Rules:
    """The built-in game with this id. A `Rules` is returned as it is."""
    if isinstance(game_id, Rules):
        return game_id
    for rules in ALL_RULES:
        if rules.id == str(game_id).lower():
            return rules
    known = ", ".join(rules.id for rules in ALL_RULES)
    raise InvalidInputError(f"unknown game {game_id!r}; the games are {known}")
