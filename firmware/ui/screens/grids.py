"""The views with a column for each seat: the card, and the match table."""

from collections.abc import Callable, Sequence

from firmware.engine import Box, Card, Game, Match
from firmware.engine.advice import Outlook
from firmware.engine.match import MATCH_GAMES
from firmware.ui.paging import chunks
from firmware.ui.screens import parts
from firmware.ui.views import GridRow, GridView, TextVariants, Tone


def card_pages(game: Game, rows_a_page: int, outlook: Sequence[Outlook] = ()) -> list[GridView]:
    """The boxes, and then, while the game is on, a page on how it is likely to end."""

    def bonus_row(label: TextVariants, cell: Callable[[Card], int]) -> GridRow:
        return GridRow(label, tuple(map(cell, game.cards)), Tone.BONUS)

    def box_row(box: Box) -> GridRow:
        return GridRow(parts.box_name(box), tuple(card.boxes.get(box.id) for card in game.cards))

    upper = [box_row(box) for box in game.rules.boxes if box.face]
    lower = [box_row(box) for box in game.rules.boxes if not box.face]
    if game.rules.upper_bonus:
        upper.append(bonus_row(("Top sum", "Top"), lambda card: card.upper_total))
    upper.append(bonus_row("Bonus", lambda card: card.bonus - card.joker_bonus))
    if game.rules.joker_bonus:
        lower.append(bonus_row(("Extra Yahtzees", "Extra"), lambda card: card.joker_bonus))
    sections = [upper + lower] if len(upper + lower) <= rows_a_page else [upper, lower]
    pages = [page for section in sections for page in chunks(section, rows_a_page)]
    if not game.finished:
        pages.append(_outlook_rows(game, outlook)[-rows_a_page:])
    return [
        GridView(
            (f"Card {number}/{len(pages)}", f"{number}/{len(pages)}") if len(pages) > 1 else "Card",
            parts.column_names(game.players),
            rows,
            GridRow("Total", game.totals),
            game.winners or (game.seat,),
        )
        for number, rows in enumerate(pages, 1)
    ]


def _outlook_rows(game: Game, outlook: Sequence[Outlook]) -> tuple[GridRow, ...]:
    unknown = (None,) * len(game.players)
    expected = tuple(round(seat.expected) for seat in outlook) or unknown
    chances = tuple(round(seat.chance * 100) for seat in outlook) or unknown
    rows = (
        GridRow(("Boxes left", "Left"), tuple(len(card.open_boxes) for card in game.cards)),
        GridRow(("Expected score", "Expected", "Expect"), expected, Tone.BONUS, "…"),
        GridRow(("Chance to win, %", "Win %"), chances, Tone.GOOD, "…"),
    )
    return rows if len(game.players) > 1 else rows[:-1]


def match_table(match: Match) -> GridView:
    rows: list[tuple[int | None, ...]] = list(match.results)
    if not match.finished:
        rows += [(None,) * len(match.players)] * (MATCH_GAMES - len(rows))
    banner: TextVariants = f"After game {len(match.results)} of {MATCH_GAMES}"
    if not match.results:
        banner = "No game finished yet"
    elif match.finished and len(match.players) == 1:
        banner = f"{match.totals[0]} points!"
    elif match.finished:
        banner = parts.who_won(match.players, match.winners, " the match")
    return GridView(
        "Match",
        parts.column_names(match.players),
        tuple(GridRow((f"Game {n}", str(n)), cells) for n, cells in enumerate(rows, 1)),
        GridRow(("Total", "All"), match.totals),
        match.winners,
        banner,
    )
