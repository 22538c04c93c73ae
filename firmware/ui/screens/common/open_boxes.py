"""One player's open boxes, in few pages of large print."""

from collections.abc import Sequence

from firmware.engine import Box, Card, Game
from firmware.ui.locale import _, pgettext
from firmware.ui.paging import PageSize, chunks
from firmware.ui.views import PageView, TextVariants
from firmware.ui.words.names import box_name, shown

NAMES_ACROSS = 2

Line = tuple[TextVariants, ...]


def open_box_pages(game: Game, size: PageSize) -> list[PageView]:
    """The top boxes share one line, if that saves a page."""
    seat = _reader(game)
    card, name = game.cards[seat], shown(game.players[seat].name)
    layouts = _named(card.open_boxes), _with_top_line(card)
    pages = min((chunks(lines, size.box_lines) for lines in layouts), key=len)
    title = _("Open for {name}", name=name), _("Open: {name}", name=name), _("Open boxes")
    return [
        PageView(title, number=number, pages=len(pages), cells=cells)
        for number, cells in enumerate(pages, 1)
    ]


def _reader(game: Game) -> int:
    """The seat whose turn it is or, while a computer plays, the next person's."""
    seats = [*range(game.seat, len(game.players)), *range(game.seat)]
    people = (seat for seat in seats if not (game.players[seat].computer or seat in game.left))
    return next((seat for seat in people if game.cards[seat].open_boxes), game.seat)


def _named(some: Sequence[Box]) -> list[Line]:
    lines = chunks([box_name(box) for box in some], NAMES_ACROSS)
    return [(*line, *[""] * (NAMES_ACROSS - len(line))) for line in lines]


def _with_top_line(card: Card) -> list[Line]:
    """Each top box keeps its place on the line, so a filled one leaves a gap."""
    top = [box for box in card.rules.boxes if box.face]
    # Translators: the box for one face, in two characters: "6s" is Sixes.
    names = {box: pgettext("six in a line", "{face}s", face=box.face) for box in top}
    line = tuple(name if box in card.open_boxes else "" for box, name in names.items())
    return [line, *_named([box for box in card.open_boxes if not box.face])]
