"""The views with a column for each seat: the card, and the match table."""

from collections.abc import Callable, Sequence
from math import ceil

from firmware.engine import Box, Card, Game, Match
from firmware.engine.match import MATCH_GAMES
from firmware.facts.advice import Outlook
from firmware.ui.locale import _, pgettext
from firmware.ui.paging import PageSize, chunks
from firmware.ui.screens.common import boxes
from firmware.ui.views import GridRow, GridView, TextVariants, Tone
from firmware.ui.words.players import column_names, who_won

PENDING = "…"  # stands for a figure of the outlook until the coach has answered


def card_pages(
    game: Game, card_rows: Sequence[int], outlook: Sequence[Outlook] | None = ()
) -> list[GridView]:
    """The boxes, and a page on how the game is likely to end unless `outlook` is None."""

    def bonus_row(label: TextVariants, cell: Callable[[Card], int]) -> GridRow:
        return GridRow(label, tuple(map(cell, game.cards)), Tone.BONUS)

    def box_row(box: Box) -> GridRow:
        return GridRow(boxes.box_name(box), tuple(card.boxes.get(box.id) for card in game.cards))

    upper = [box_row(box) for box in game.rules.boxes if box.face]
    lower = [box_row(box) for box in game.rules.boxes if not box.face]
    if game.rules.upper_tiers:
        label = _("Top sum"), pgettext("top sum", "Top")
        upper.append(bonus_row(label, lambda card: card.upper_total))
    if game.rules.upper_tiers or game.rules.bonus_rolls:
        (upper or lower).append(bonus_row(_("Bonus"), lambda card: card.bonus - card.joker_bonus))
    if game.rules.joker_bonus:
        lower.append(bonus_row((_("Extra bonus"), _("Extra")), lambda card: card.joker_bonus))
    per_page = _rows_per_page(card_rows, len(game.players))
    sections = [upper + lower] if len(upper + lower) <= per_page else [upper, lower]
    pages = [page for section in sections for page in _even_chunks(section, per_page)]
    if outlook is not None and not game.finished:
        left, *odds = _outlook_rows(game, outlook)
        pages += [(left, *odds)] if len(odds) < per_page else _even_chunks(odds, per_page)
    names, totals = column_names(game.players), GridRow(_("Total"), game.totals)
    card = GridView("", names, (), totals, game.winners or (game.seat,))
    return _numbered(_("Card"), _by_seats(card, pages, len(card_rows), first=game.seat))


def shows_outlook(page: GridView) -> bool:
    return any(row.placeholder == PENDING for row in page.rows)


def _rows_per_page(card_rows: Sequence[int], seats: int) -> int:
    return card_rows[min(seats, len(card_rows)) - 1]


def _even_chunks(rows: Sequence[GridRow], most: int) -> list[tuple[GridRow, ...]]:
    """As few pages as hold the rows, with none left nearly empty."""
    return chunks(rows, ceil(len(rows) / ceil(len(rows) / most))) if rows else []


def _by_seats(
    whole: GridView, pages: Sequence[tuple[GridRow, ...]], most: int, first: int = 0
) -> list[GridView]:
    """The pages for each group of seats that fit side by side, from the group of seat `first`."""

    def part(start: int, rows: tuple[GridRow, ...]) -> GridView:
        seats = slice(start, start + most)
        *rows_here, totals = (row._replace(cells=row.cells[seats]) for row in (*rows, whole.totals))
        return GridView(
            "", whole.names[seats], tuple(rows_here), totals, whole.lit, first_seat=start
        )

    starts, lead = [*range(0, len(whole.names), most)], first // most
    return [part(start, rows) for start in starts[lead:] + starts[:lead] for rows in pages]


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
    left = tuple(len(card.open_boxes) for card in game.cards)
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
    table = _match_table(match)
    if len(match.players) <= size.match_seats:
        return [table]
    played = table.rows[: len(match.results)]
    pages = _even_chunks(played, _rows_per_page(size.card_rows, len(match.players)))
    return _numbered(_("Match"), [table, *_by_seats(table, pages, len(size.card_rows))])


def _match_table(match: Match) -> GridView:
    rows: list[tuple[int | None, ...]] = list(match.results)
    if not match.finished:
        rows += [(None,) * len(match.players)] * (MATCH_GAMES - len(rows))
    return GridView(
        _("Match"),
        column_names(match.players),
        tuple(GridRow((_("Game {number}", number=n), str(n)), r) for n, r in enumerate(rows, 1)),
        GridRow((_("Total"), pgettext("total", "All")), match.totals),
        match.winners,
        _match_banner(match),
        trophy=match.finished and len(match.players) > 1,
    )


def _match_banner(match: Match) -> TextVariants:
    if not match.results:
        return _("No game finished yet"), _("No game yet")
    if match.finished:
        return who_won(match.players, match.winners, match.totals, match=True)
    short = _("After game {number}", number=len(match.results))
    return _("After game {number} of {games}", number=len(match.results), games=MATCH_GAMES), short
