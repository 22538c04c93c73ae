"""Pages to read: each game's rules, told from its data, and the credits."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from firmware import __version__
from firmware.engine import Box, Rules
from firmware.engine.dice import FACES, POSITIONS
from firmware.engine.rules import ALL_RULES
from firmware.ui.screens import parts
from firmware.ui.screens.base import Control, Screen
from firmware.ui.screens.lists import Item, Menu
from firmware.ui.screens.reading import Paragraph, Reading, paginate, prose
from firmware.ui.views import PageSize, PageView, Row, Tone


@dataclass(frozen=True)
class ChooseRules(Menu):
    def title(self) -> str:
        return "Rules"

    def items(self) -> list[Item]:
        return [
            Item(rules.name, Control("Read", partial(rules_pages, self, rules)), note=rules.summary)
            for rules in ALL_RULES
        ]


def rules_pages(under: Screen, rules: Rules) -> Reading:
    room = under.state.room
    pages = paginate("How to play", (prose(text, room) for text in _how_to_play(rules)), room)
    pages += paginate("The boxes", _boxes(rules, room), room, spaced=False)
    pages += paginate("Bonuses", (prose(text, room) for text in _bonuses(rules)), room)
    if rules.face_colours:
        table = tuple(parts.dice(rules, (face,) * len(POSITIONS)) for face in FACES)
        starts = range(0, len(table), room.dice_rows)
        pages += [PageView("Colours", "", dice=table[n : n + room.dice_rows]) for n in starts]
    return Reading(under.state, under, pages=tuple(pages))


def info_pages(under: Screen) -> Reading:
    room = under.state.room
    texts = (
        "Super Yot is by George Leritte, 1989.",
        "Yahtzee follows the RISC OS version by T. Mullrooney.",
        "Yahtzee is Hasbro's trademark. This box is not theirs.",
        "Free software, under the MIT licence.",
    )
    pages = paginate(f"yotbox {__version__}", (prose(text, room) for text in texts), room)
    return Reading(under.state, under, pages=tuple(pages))


def _how_to_play(rules: Rules) -> Iterator[str]:
    yield "Throw five dice. Hold any, and throw the rest, twice more."
    yield "Then fill one box, for 0 if you must."
    yield f"After {len(rules.boxes)} turns the highest total wins."
    if rules.face_colours:
        yield "Each face of each die has its own colour: see the table at the end."


def _boxes(rules: Rules, room: PageSize) -> Iterator[Paragraph]:
    yield [Row("Ones to Sixes", "sum"), *prose("of that face alone", room, Tone.QUIET)]
    for box in rules.boxes:
        if not box.face:
            prize = Row(parts.box_name(box), str(box.points or "sum"))
            yield [prize, *prose(_needs(box), room, Tone.QUIET)]


def _needs(box: Box) -> str:
    needs = [
        f"{box.alike} alike" if box.alike else "",
        f"{box.run} in a run" if box.run else "",
        "3 alike and a pair" if box.house else "",
        ("1 colour" if box.run else "5 of one colour") if box.flush else "",
    ]
    return ", ".join(filter(None, needs)) or "any dice"


def _bonuses(rules: Rules) -> Iterator[str]:
    if rules.bonus_rolls:
        yield f"You have {rules.bonus_rolls} bonus rolls (★). One buys a fourth throw, once a turn."
        yield f"Each one that you keep scores {rules.bonus_roll_points}."
    if rules.upper_bonus:
        yield f"Reach {rules.upper_target} in Ones to Sixes for {rules.upper_bonus} more."
    if box := rules.joker_box:
        yield f"Each {box.name} after one that paid {box.points} wins {rules.joker_bonus} more."
        yield (
            f"Once {box.name} is filled, five alike are a joker. It must go in its own top box,"
            " else in any lower box at full price, else on top for 0."
        )
