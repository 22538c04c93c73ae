"""Pages to read: each game's rules, made from its data, and the credits."""

from collections.abc import Iterator

from firmware import __version__
from firmware.engine import Box, Rules
from firmware.engine.catalogue import built_in_games
from firmware.engine.dice import FACES, POSITIONS
from firmware.ui.paging import PageSize, Paragraph, chunks
from firmware.ui.screens import parts
from firmware.ui.screens.base import Control, Push
from firmware.ui.screens.list_menu import Item, ListMenu
from firmware.ui.screens.pages import TextPages
from firmware.ui.state import State
from firmware.ui.views import PageView, Row, Tone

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

        return [item(rules) for rules in built_in_games()]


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
    yield "Throw five dice. Hold any, and throw the rest, twice more."
    yield "Then fill one box, for 0 if you must."
    yield f"After {len(rules.boxes)} turns the highest total wins."
    if rules.face_colours:
        yield "Each face of each die has its own colour: see the table at the end."


def _boxes(rules: Rules, size: PageSize) -> Iterator[Paragraph]:
    yield [Row("Ones to Sixes", "sum"), *size.wrap("of that face alone", Tone.QUIET)]
    for box in rules.boxes:
        if not box.face:
            prize = Row(parts.box_name(box), box.points or "sum")
            yield [prize, *size.wrap(_needs(box), Tone.QUIET)]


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
