"""A game's rules in words, made from its data."""

from collections.abc import Iterator
from functools import reduce

from firmware.engine import Box, Rules
from firmware.engine.dice import FACES, POSITIONS
from firmware.ui.locale import N_, _, ngettext
from firmware.ui.words.names import full_name
from firmware.ui.words.players import all_of

_JOKERS = {
    "forced": N_(
        "Once {box} is filled, five alike are a joker. It must go in its own top box,"
        " else in any lower box at full price, else on top for 0."
    ),
    "free": N_(
        "Once {box} is filled, five alike are a joker. It may go in any box,"
        " and a lower box pays its full price."
    ),
    "in order": N_(
        "Once {box} is filled, five alike are a joker: a lower box pays its full price."
    ),
    "bonus": N_("Once {box} is filled, five alike score in another box like any other dice."),
}


def how_to_play(rules: Rules) -> Iterator[str]:
    yield {
        2: _("Throw five dice. Hold any, and throw the rest, once more."),
        3: _("Throw five dice. Hold any, and throw the rest, twice more."),
        4: _("Throw five dice. Hold any, and throw the rest, three times more."),
    }[rules.throws]
    if rules.in_order:
        yield _("Then fill the next box on the card, for 0 if you must.")
    else:
        yield _("Then fill one box, for 0 if you must.")
    yield ngettext(
        "After {count} turn the highest total wins.",
        "After {count} turns the highest total wins.",
        len(rules.boxes),
    )
    if len(set(rules.face_colours)) > 1:
        yield _("Each face of each die has its own colour: see the table at the end.")
    elif rules.face_colours:
        yield _("Each face has a colour: see the table at the end.")


def upper_section(rules: Rules) -> str:
    upper = [box for box in rules.boxes if box.face]
    if [box.face for box in upper] == list(FACES):
        # Translators: a range of boxes, such as "Ones to Sixes".
        return _("{first} to {last}", first=full_name(upper[0]), last=full_name(upper[-1]))
    return ", ".join(map(full_name, upper))


def needs(box: Box) -> str:
    """A list of the conditions that the dice must meet."""
    if box.face:
        return _("add up the {face}s", face=box.face)
    conditions = []
    if box.groups:
        named = {(2,): _("a pair"), (2, 2): _("two pairs"), (3, 2): _("3 alike and a pair")}
        alike = (_("{count} alike", count=size) for size in box.groups)
        conditions.append(named.get(box.groups) or all_of(alike))
    if box.run:
        conditions.append(_("{count} in a run", count=box.run))
    if box.dice:
        rolls = ("".join(map(str, roll)) for roll in box.dice)
        conditions.append(reduce(lambda a, b: _("{first} or {second}", first=a, second=b), rolls))
    if box.one_colour:
        conditions.append(_("1 colour") if conditions else _("5 of one colour"))
    text = ", ".join(conditions) or _("any dice")
    if box.same_face and len(box.groups) > 1:
        return _("{conditions} ({count} alike will do)", conditions=text, count=sum(box.groups))
    return text


def extras(rules: Rules, box: Box) -> Iterator[str]:
    """What a box pays, or does not pay, besides its payout."""
    if box.payout == "groups" and sum(box.groups) < len(POSITIONS):
        yield _("only those dice count")
    if box.plus and not isinstance(box.payout, int):
        yield _("{points} more", points=box.plus)
    if box.first_throw:
        yield _("{points} more on the first throw", points=box.first_throw)
    if box.after:
        yield _("only once {box} has points", box=full_name(rules.box(box.after)))


def bonuses(rules: Rules) -> Iterator[str]:
    if count := rules.bonus_rolls:
        have = ngettext(
            "You have {count} bonus roll (★).", "You have {count} bonus rolls (★).", count
        )
        buys = {
            2: _("One buys a third throw, once a turn."),
            3: _("One buys a fourth throw, once a turn."),
            4: _("One buys a fifth throw, once a turn."),
        }[rules.throws]
        yield f"{have} {buys}"
        yield _("Each one that you keep scores {points}.", points=rules.bonus_roll_points)
    if rules.upper_tiers:
        (target, bonus), *higher = rules.upper_tiers
        boxes = upper_section(rules)
        yield _("Reach {sum} in {boxes} for {bonus} more.", sum=target, boxes=boxes, bonus=bonus)
        for target, bonus in higher:
            yield _("Reach {sum} for {bonus} instead.", sum=target, bonus=bonus)
    if box := rules.joker_box:
        fields = {"box": full_name(box), "points": box.points, "bonus": rules.joker_bonus}
        if rules.joker_bonus and box.points:
            yield _("Each {box} after one that paid {points} wins {bonus} more.", **fields)
        elif rules.joker_bonus:
            yield _("Each {box} after one that paid wins {bonus} more.", **fields)
        yield _(_JOKERS[_joker_kind(rules)], box=full_name(box))


def _joker_kind(rules: Rules) -> str:
    return "in order" if rules.in_order and rules.joker_rule != "bonus" else rules.joker_rule
