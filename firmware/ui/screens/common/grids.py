"""The views with a column for each seat: the card, and the match table."""

from collections.abc import Callable, Sequence
from itertools import chain
from math import ceil

from firmware.engine import Box, Card, Game, Match
from firmware.engine.players import MOST_PLAYERS
from firmware.facts.advice import Outlook
from firmware.ui.locale import _, pgettext
from firmware.ui.paging import PageSize, chunks
from firmware.ui.views import Body, GridRow, GridView, TextVariants, Tone
from firmware.ui.words.names import box_name
from firmware.ui.words.players import column_names, points_made, who_won

PENDING = "…"  # stands for a figure of the outlook until the coach has answered
MISSED = "-"  # stands for a game of the match that someone did not play to its end


def card_pages(
    game: Game, card_rows: Sequence[int], outlook: Sequence[Outlook] | None = (), group: int = 0
) -> list[GridView]:
    """The boxes, and a page on how the game is likely to end unless `outlook` is None.

    They are for one group of seats that fit side by side. Group 0 has the seat whose turn it is.
    """
    upper, lower = _sections(game)
    per_page = _rows_per_page(card_rows, len(game.players))
    sections = [upper + lower] if len(upper + lower) <= per_page else [upper, lower]
    pages = [page for section in sections for page in _even_chunks(section, per_page)]
    if outlook is not None and not game.finished:
        left, *odds = _outlook_rows(game, outlook)
        pages += [(left, *odds)] if len(odds) < per_page else _even_chunks(odds, per_page)
    names, totals = column_names(game.players), GridRow(_("Total"), game.totals)
    card = GridView("", names, (), totals, game.winners or (game.seat,))
    groups = _by_seats(card, pages, len(card_rows))
    return _numbered(_("Card"), groups[(game.seat // len(card_rows) + group) % len(groups)])


def _sections(game: Game) -> tuple[list[GridRow], list[GridRow]]:
    """The top boxes and the others, each followed by its bonuses."""

    def bonus_row(label: TextVariants, cell: Callable[[Card], int]) -> GridRow:
        return GridRow(label, tuple(map(cell, game.cards)), Tone.BONUS)

    def box_row(box: Box) -> GridRow:
        return GridRow(box_name(box), tuple(card.boxes.get(box.id) for card in game.cards))

    rules = game.rules
    upper = [box_row(box) for box in rules.boxes if box.face]
    lower = [box_row(box) for box in rules.boxes if not box.face]
    if rules.upper_tiers:
        label = _("Top sum"), pgettext("top sum", "Top")
        upper.append(bonus_row(label, lambda card: card.upper_total))
        label = _("Bonus if {sum}+", sum=rules.upper_target), _("Bonus")
        upper.append(bonus_row(label, lambda card: card.upper_bonus))
    if rules.joker_bonus:
        lower.append(bonus_row((_("Extra bonus"), _("Extra")), lambda card: card.joker_bonus))
    if rules.bonus_rolls:
        label = _("Bonus rolls"), pgettext("bonus rolls", "Rolls")
        lower.append(bonus_row(label, lambda card: card.bonus_rolls * rules.bonus_roll_points))
    if any(head_starts := tuple(player.head_start for player in game.players)):
        label = _("Head start"), pgettext("head start", "Start")
        lower.append(GridRow(label, head_starts, Tone.BONUS))
    return upper, lower


def shows_outlook(page: Body) -> bool:
    return isinstance(page, GridView) and any(row.placeholder == PENDING for row in page.rows)


def _rows_per_page(card_rows: Sequence[int], seats: int) -> int:
    return card_rows[min(seats, len(card_rows)) - 1]


def _even_chunks(rows: Sequence[GridRow], most: int) -> list[tuple[GridRow, ...]]:
    """As few pages as hold the rows, with none left nearly empty."""
    return chunks(rows, ceil(len(rows) / ceil(len(rows) / most))) if rows else []


def _by_seats(
    whole: GridView, pages: Sequence[tuple[GridRow, ...]], most: int
) -> list[list[GridView]]:
    """The pages for each group of seats that fit side by side."""

    def part(start: int, rows: tuple[GridRow, ...]) -> GridView:
        seats = slice(start, start + most)
        *rows_here, totals = (row._replace(cells=row.cells[seats]) for row in (*rows, whole.totals))
        return GridView(
            "", whole.names[seats], tuple(rows_here), totals, whole.lit, first_seat=start
        )

    return [[part(start, rows) for rows in pages] for start in range(0, len(whole.names), most)]


def _numbered(title: str, pages: Sequence[GridView]) -> list[GridView]:
    if len(pages) == 1:
        return [pages[0]._replace(corner=title)]
    numbers = (f"{number}/{len(pages)}" for number in range(1, len(pages) + 1))
    return [p._replace(corner=(f"{title} {n}", n)) for p, n in zip(pages, numbers, strict=True)]


def _outlook_rows(game: Game, outlook: Sequence[Outlook]) -> tuple[GridRow, ...]:
    unknown = (None,) * len(game.players)
    expected = tuple(round(seat.expected) for seat in outlook) or unknown
    chances = tuple(round(seat.chance * 100) for seat in outlook) or unknown
    bonus = tuple(round((seat.bonus_chance or 0) * 100) for seat in outlook) or unknown
    left = tuple(len(card.open_boxes) * (n not in game.left) for n, card in enumerate(game.cards))
    rows = [
        GridRow((_("Boxes left"), pgettext("boxes left", "Left")), left),
        GridRow((_("Expected score"), _("Expected"), _("Expect")), expected, Tone.BONUS, PENDING),
    ]
    if game.rules.upper_tiers:
        label = _("Bonus chance, %"), _("Bonus %"), _("Bon %")
        rows.append(GridRow(label, bonus, Tone.BONUS, PENDING))
    if len(game.players) > 1:
        rows.append(GridRow((_("Chance to win, %"), _("Win %")), chances, Tone.GOOD, PENDING))
    return tuple(rows)


def match_pages(match: Match, size: PageSize) -> list[GridView]:
    """The match table. If it has room for the totals alone, the games follow on other pages."""
    pages = []
    # With those who have left, there may be more players than one table holds.
    for first in range(0, len(match.everybody), MOST_PLAYERS):
        table = _match_table(match, slice(first, first + MOST_PLAYERS))
        pages.append(table)
        if len(table.names) > size.match_seats:
            played = table.rows[: len(match.results)]
            rows = _even_chunks(played, _rows_per_page(size.card_rows, len(table.names)))
            pages += chain(*_by_seats(table, rows, len(size.card_rows)))
    return _numbered(_("Match"), pages)


def _match_table(match: Match, places: slice) -> GridView:
    names, seats = column_names(match.everybody), len(match.players)
    gone = ((*(f"({name})" for name in each[:-1] or each), each[-1]) for each in names[seats:])
    names = (*names[:seats], *gone)[places]
    rows = [GridRow("", results[places], placeholder=MISSED) for results in match.results]
    if not match.finished:
        rows += [GridRow("", (None,) * len(names))] * (match.games - len(rows))
    labels = ((_("Game {number}", number=n), str(n)) for n in range(1, len(rows) + 1))
    return GridView(
        _("Match"),
        names,
        tuple(row._replace(label=label) for row, label in zip(rows, labels, strict=True)),
        GridRow((_("Total"), pgettext("total", "All")), match.totals[places]),
        tuple(place - places.start for place in match.winners),
        _match_banner(match),
        trophy=bool(match.winners) and len(match.everybody) > 1,
    )


def _match_banner(match: Match) -> TextVariants:
    if not match.results:
        return _("No game finished yet"), _("No game yet")
    if not match.finished:
        number = len(match.results)
        short = _("After game {number}", number=number)
        return _("After game {number} of {games}", number=number, games=match.games), short
    if len(match.everybody) == 1:
        return points_made(match.totals[0])
    winners = [match.standings[place] for place in match.winners]
    if not winners:
        return _("Nobody played every game"), _("No winner")
    return who_won([(each.player, each.stood_in) for each in winners], match=True)
