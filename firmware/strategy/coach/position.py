"""Builds a position from a description, such as the options of `yotbox advise`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from firmware.engine import Box, Card, Game, InvalidInputError, Rules
from firmware.engine.dice import read_dice
from firmware.engine.rules.table_size import upper_scores

_ORDINALS = {3: "third", 4: "fourth", 5: "fifth"}


def position(
    rules: Rules,
    dice: str | Iterable[int],
    *,
    throws: int = 1,
    open_boxes: Iterable[str] | None = None,
    upper: int = 0,
    bonus_rolls: int | None = None,
    yahtzee_scored: bool = False,
) -> Game:
    """A solo game with dice thrown. Filled boxes get any scores that fit the description."""
    faces = read_dice(dice)
    _check_throws(rules, throws)
    scored = {_key_box(rules)} if yahtzee_scored else set()
    still_open = set(rules.boxes) - scored if open_boxes is None else {*map(rules.box, open_boxes)}
    if not still_open:
        raise InvalidInputError("at least one box must be open")
    if scored & still_open:
        raise InvalidInputError(f"the {_key_box(rules).id} box cannot be both scored and open")
    filled = [box for box in rules.boxes if box not in still_open]
    if rules.in_order:
        _check_order(rules, filled)
    entries = (
        *_upper_entries(rules, [box for box in filled if box.face], upper, yahtzee_scored),
        *(
            (box, box.score((6,) * 5, (), joker=True) if box in scored else 0)
            for box in filled
            if not box.face
        ),
    )
    card = Card(rules, _bonus_rolls(rules, bonus_rolls, throws), entries)
    return replace(Game.new(rules, ["You"]), cards=(card,), dice=faces, throws=throws)


def _check_throws(rules: Rules, throws: int) -> None:
    most = rules.throws + bool(rules.bonus_rolls)
    if not 1 <= throws <= most:
        raise InvalidInputError(f"a turn of {rules.id} has throws 1 to {most}, not {throws}")


def _check_order(rules: Rules, filled: Sequence[Box]) -> None:
    for due, box in zip(rules.boxes, filled, strict=False):
        if box != due:
            problem = f"{box.id} cannot be filled while {due.id} is open"
            raise InvalidInputError(f"{rules.id} is played in order, so {problem}")


def _key_box(rules: Rules) -> Box:
    """Without a key box the score changes nothing, but a `yahtzee` may still have one."""
    if box := rules.key_box or next((box for box in rules.boxes if box.id == "yahtzee"), None):
        return box
    raise InvalidInputError(f"{rules.id} has no yahtzee box or joker to have scored")


def _bonus_rolls(rules: Rules, left: int | None, throws: int) -> int:
    spent = throws > rules.throws
    most = rules.bonus_rolls - spent
    if left is None:
        return most
    if left and not rules.bonus_rolls:
        raise InvalidInputError(f"{rules.id} has no bonus rolls")
    if not 0 <= left <= most:
        when = f" after a {_ORDINALS[throws]} throw" if spent else ""
        raise InvalidInputError(f"0 to {most} bonus rolls can be left{when}, not {left}")
    return left


def _upper_entries(
    rules: Rules, filled: Sequence[Box], total: int, key_box_paid: bool
) -> tuple[tuple[Box, int], ...]:
    ways: dict[int, tuple[tuple[Box, int], ...]] = {0: ()}
    for box in filled:
        scores = upper_scores(box)
        if box == rules.key_box:
            scores = scores - {0} if key_box_paid else {0}
        elif box.after and not key_box_paid:
            scores = {0}
        ways = {
            so_far + points: (*entries, (box, points))
            for so_far, entries in ways.items()
            for points in sorted(scores)
        }
    if total not in ways:
        names = ", ".join(box.id for box in filled) or "none"
        raise InvalidInputError(f"the filled upper boxes ({names}) cannot total {total}")
    return ways[total]
