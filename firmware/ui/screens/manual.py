"""Pages to read: each game's rules, told from its data, and the credits."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from textwrap import wrap

from firmware import __version__
from firmware.engine import Box, Rules
from firmware.engine.dice import FACES, POSITIONS
from firmware.engine.rules import ALL_RULES
from firmware.ui.screens import parts
from firmware.ui.screens.base import Control, Controls, Paged, Screen
from firmware.ui.screens.lists import Item, Menu
from firmware.ui.views import PageView, Room, Row, Tone, Words

Paragraph = list[Row]


@dataclass(frozen=True, kw_only=True)
class Reading(Paged):
    pages: tuple[PageView, ...]

    def body(self, age: float) -> PageView:
        corner = f"{self.page + 1}/{len(self.pages)}" if len(self.pages) > 1 else ""
        return replace(self.pages[self.page], corner=corner)

    def controls(self) -> Controls:
        up, down = self.page_keys(len(self.pages))
        last = self.page == len(self.pages) - 1
        roll = Control("Done", self.back) if last else replace(down, label="Next page")
        return self.with_back(roll, up, down)


@dataclass(frozen=True)
class ChooseRules(Menu):
    def title(self) -> str:
        return "Rules"

    def items(self) -> list[Item]:
        return [
            Item(rules.name, Control("Read", partial(rules_pages, self, rules)), note=rules.summary)
            for rules in ALL_RULES
        ]


def prose(text: str, room: Room, tone: Tone = Tone.PLAIN) -> Paragraph:
    return [Row(line, tone=tone) for line in wrap(text, room.columns)]


def paginate(
    title: Words, paragraphs: Iterable[Paragraph], room: Room, spaced: bool = True
) -> list[PageView]:
    """Fill pages, and break a paragraph only when it is longer than one."""
    pages: list[Paragraph] = [[]]
    for paragraph in paragraphs:
        gap = [Row("")] if spaced and pages[-1] else []
        if len(pages[-1] + gap + paragraph) <= room.text_lines:
            pages[-1] += gap + paragraph
        else:
            starts = range(0, len(paragraph), room.text_lines)
            pages += [paragraph[start : start + room.text_lines] for start in starts]
    return [PageView(title, "", tuple(lines)) for lines in pages if lines]


def rules_pages(under: Screen, rules: Rules) -> Reading:
    room = under.state.room
    pages = paginate("How to play", (prose(text, room) for text in _how_to_play(rules)), room)
    pages += paginate("The boxes", _boxes(rules, room), room, spaced=False)
    pages += paginate("Bonuses", (prose(text, room) for text in _bonuses(rules)), room)
    if rules.face_colours:
        table = tuple(parts.dice(rules, (face,) * len(POSITIONS)) for face in FACES)
        pages.append(PageView("Colours", "", dice=table))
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
        yield "Each face of each die has its own colour: see the last page."


def _boxes(rules: Rules, room: Room) -> Iterator[Paragraph]:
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
