"""Pages to read: each game's rules, made from its data, and the credits."""

from collections.abc import Iterator

from firmware import __version__
from firmware.engine import Rules
from firmware.engine.dice import FACES, POSITIONS
from firmware.ui.locale import _
from firmware.ui.paging import DICE_LINES, PageSize, Paragraph, chunks
from firmware.ui.screens.common import parts
from firmware.ui.screens.common.base import Control, Push
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.common.pages import TextPages
from firmware.ui.screens.system.examples import examples
from firmware.ui.state import State
from firmware.ui.views import PageView, Row, Tone
from firmware.ui.words.names import box_name, game_name, game_summary
from firmware.ui.words.rules import bonuses, extras, how_to_play, needs


class ChooseRules(ListMenu):
    def title(self) -> str:
        return _("Rules")

    def items(self, state: State) -> list[Item]:
        def item(rules: Rules) -> Item:
            read = Control(_("Read"), lambda: Push(rules_pages(rules, state.page_size)))
            return Item(game_name(rules), read, note=game_summary(rules))

        return [item(rules) for rules in state.games().games]


def rules_pages(rules: Rules, size: PageSize) -> TextPages:
    pages = size.prose_pages(_("The game"), *how_to_play(rules))
    pages += size.pages(_("The boxes"), _boxes(rules, size))
    pages += size.prose_pages(_("Bonuses"), *bonuses(rules))
    if rules.face_colours:
        table = [parts.dice(rules, (face,) * len(POSITIONS)) for face in FACES]
        pages += [PageView(_("Colours"), dice=rows) for rows in chunks(table, size.dice_rows)]
    return TextPages(pages)


def info_pages(size: PageSize) -> TextPages:
    credits = (
        _("Super Yot is by George Leritte, 1989."),
        _("Yahtzee follows the RISC OS version by T. Mullrooney."),
        _("Yahtzee is Hasbro's trademark. This box is not theirs."),
        _("Free software, under the MIT licence."),
    )
    return TextPages(size.prose_pages(f"yotbox {__version__}", *credits))


def _boxes(rules: Rules, size: PageSize) -> Iterator[Paragraph]:
    """Each box's payout, what it needs, and dice that score in it."""
    for box in rules.boxes:
        payout = box.payout + box.plus if isinstance(box.payout, int) else _("sum")
        name = Row(box_name(box), payout)
        text = [name, *size.wrap("; ".join([needs(box), *extras(rules, box)]), Tone.QUIET)]
        dice = examples(rules)[box]
        example = Row("", f"={rules.points(box, dice)}", Tone.GOOD, dice=parts.dice(rules, dice))
        if len(text) + DICE_LINES <= size.text_lines:
            yield [*text, example]
            continue
        # The dice need a page of their own. The first top box's words will do for all of them.
        if not box.face or any(extras(rules, box)) or box == next(b for b in rules.boxes if b.face):
            yield text
        yield [name, Row(""), example]
