"""Pages to read: each game's rules, made from its data, and the credits."""

from collections.abc import Iterator

from firmware import __version__
from firmware.engine import Box, Rules
from firmware.engine.dice import FACES, POSITIONS
from firmware.ui.paging import PageSize, Paragraph, chunks
from firmware.ui.screens.common import parts
from firmware.ui.screens.common.base import Control, Push
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.common.pages import TextPages
from firmware.ui.state import State
from firmware.ui.views import PageView, Row, Tone

GROUPS = {(2,): "a pair", (2, 2): "two pairs", (3, 2): "3 alike and a pair"}
CREDITS = (
    "Super Yot is by George Leritte, 1989.",
    "Yahtzee follows the RISC OS version by T. Mullrooney.",
    "Yahtzee is Hasbro's trademark. This box is not theirs.",
    "Free software, under the MIT licence.",
)


class ChooseRules(ListMenu):
    def title(self) -> str:
        return "Rules"

    def items(self, state: State) -> list[Item]:
        def item(rules: Rules) -> Item:
            read = Control("Read", lambda: Push(rules_pages(rules, state.page_size)))
            return Item(rules.name, read, note=rules.summary)

        return [item(rules) for rules in state.games().games]


def rules_pages(rules: Rules, size: PageSize) -> TextPages:
    pages = size.prose_pages("How to play", *_how_to_play(rules))
    pages += size.pages("The boxes", _boxes(rules, size), spaced=False)
    pages += size.prose_pages("Bonuses", *_bonuses(rules))
    if rules.face_colours:
        table = [parts.dice(rules, (face,) * len(POSITIONS)) for face in FACES]
        pages += [PageView("Colours", dice=rows) for rows in chunks(table, size.dice_rows)]
    return TextPages(pages)


def info_pages(size: PageSize) -> TextPages:
    return TextPages(size.prose_pages(f"yotbox {__version__}", *CREDITS))


def _how_to_play(rules: Rules) -> Iterator[str]:
    more = {2: "once", 3: "twice", 4: "three times"}[rules.throws]
    yield f"Throw five dice. Hold any, and throw the rest, {more} more."
    yield "Then fill one box, for 0 if you must."
    turns = len(rules.boxes)
    yield f"After {turns} turn{'s' * (turns > 1)} the highest total wins."
    if len(set(rules.face_colours)) > 1:
        yield "Each face of each die has its own colour: see the table at the end."
    elif rules.face_colours:
        yield "Each face has a colour: see the table at the end."


def _upper_section(rules: Rules) -> str:
    upper = [box for box in rules.boxes if box.face]
    if [box.face for box in upper] == list(FACES):
        return f"{upper[0].name} to {upper[-1].name}"
    return ", ".join(box.name for box in upper)


def _boxes(rules: Rules, size: PageSize) -> Iterator[Paragraph]:
    upper = [box for box in rules.boxes if box.face]
    as_one = [box.face for box in upper] == list(FACES) and not any(map(_extras, upper))
    if as_one:
        name = (_upper_section(rules), "Top boxes")
        yield [Row(name, "sum"), *size.wrap("of that face alone", Tone.QUIET)]
    for box in rules.boxes:
        if not (box.face and as_one):
            payout = box.payout + box.plus if isinstance(box.payout, int) else "sum"
            details = "; ".join([_needs(box), *_extras(box)])
            yield [Row(parts.box_name(box), payout), *size.wrap(details, Tone.QUIET)]


def _needs(box: Box) -> str:
    if box.face:
        return f"of the {box.face}s alone"
    colour = "1 colour" if box.run or box.groups or box.dice else "5 of one colour"
    needs = [
        GROUPS.get(box.groups) or " and ".join(f"{size} alike" for size in box.groups),
        f"{box.run} in a run" if box.run else "",
        " or ".join("".join(map(str, roll)) for roll in box.dice),
        colour if box.one_colour else "",
    ]
    text = ", ".join(filter(None, needs)) or "any dice"
    if box.same_face and len(box.groups) > 1:
        text += f" ({sum(box.groups)} alike will do)"
    return text


def _extras(box: Box) -> list[str]:
    extras = [
        "only those dice count" if box.payout == "groups" and sum(box.groups) < 5 else "",
        f"{box.plus} more" if box.plus and not isinstance(box.payout, int) else "",
        f"{box.first_throw} more on the first throw" if box.first_throw else "",
    ]
    return list(filter(None, extras))


def _bonuses(rules: Rules) -> Iterator[str]:
    if count := rules.bonus_rolls:
        extra = {2: "third", 3: "fourth", 4: "fifth"}[rules.throws]
        rolls = f"{count} bonus roll{'s' * (count > 1)}"
        yield f"You have {rolls} (★). One buys a {extra} throw, once a turn."
        yield f"Each one that you keep scores {rules.bonus_roll_points}."
    if rules.upper_tiers:
        (target, bonus), *higher = rules.upper_tiers
        yield f"Reach {target} in {_upper_section(rules)} for {bonus} more."
        yield from (f"Reach {target} for {bonus} instead." for target, bonus in higher)
    if box := rules.joker_box:
        if rules.joker_bonus:
            paid = f"paid {box.points}" if box.points else "paid"
            yield f"Each {box.name} after one that {paid} wins {rules.joker_bonus} more."
        yield (
            f"Once {box.name} is filled, five alike are a joker. It must go in its own top box,"
            " else in any lower box at full price, else on top for 0."
        )
