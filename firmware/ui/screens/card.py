"""Everybody's card side by side, and the match table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from firmware.engine import Box, Card, Game, Match
from firmware.engine.advice import Outlook
from firmware.engine.match import MATCH_GAMES
from firmware.ui.requests import Foresee
from firmware.ui.screens import parts
from firmware.ui.screens.base import Control, Controls, Go, Next, Overlay, Paged, Place, Screen
from firmware.ui.state import State
from firmware.ui.views import GridRow, GridView, TextVariants, Tone

OPEN = "·"


def card_pages(game: Game, rows_a_page: int, outlook: Sequence[Outlook] = ()) -> list[GridView]:
    """The boxes, and then, while the game is on, a page on how it is likely to end."""

    def bonus_row(label: TextVariants, cell: Callable[[Card], int]) -> GridRow:
        return GridRow(label, tuple(str(cell(card)) for card in game.cards), Tone.BONUS)

    def box_row(box: Box) -> GridRow:
        return GridRow(
            parts.box_name(box), tuple(str(c.boxes.get(box.id, OPEN)) for c in game.cards)
        )

    upper = [box_row(box) for box in game.rules.boxes if box.face]
    lower = [box_row(box) for box in game.rules.boxes if not box.face]
    if game.rules.upper_bonus:
        upper.append(bonus_row(("Top sum", "Top"), lambda card: card.upper_total))
    upper.append(bonus_row("Bonus", lambda card: card.bonus - card.joker_bonus))
    if game.rules.joker_bonus:
        lower.append(bonus_row(("Extra Yahtzees", "Extra"), lambda card: card.joker_bonus))
    sections = [upper + lower] if len(upper + lower) <= rows_a_page else [upper, lower]
    pages = [s[i : i + rows_a_page] for s in sections for i in range(0, len(s), rows_a_page)]
    if not game.finished:
        pages.append(_outlook_rows(game, outlook)[-rows_a_page:])
    return [
        GridView(
            (f"Card {number}/{len(pages)}", f"{number}/{len(pages)}") if len(pages) > 1 else "Card",
            parts.column_names(game.players),
            tuple(rows),
            GridRow("Total", tuple(map(str, game.totals))),
            game.winners or (game.seat,),
        )
        for number, rows in enumerate(pages, 1)
    ]


def _outlook_rows(game: Game, outlook: Sequence[Outlook]) -> list[GridRow]:
    unknown = ("…",) * len(game.players)
    left = tuple(str(len(card.open_boxes)) for card in game.cards)
    expected = tuple(f"{seat.expected:.0f}" for seat in outlook) or unknown
    chances = tuple(f"{seat.chance * 100:.0f}" for seat in outlook) or unknown
    rows = [
        GridRow(("Boxes left", "Left"), left),
        GridRow(("Expected score", "Expected", "Expect"), expected, Tone.BONUS),
        GridRow(("Chance to win, %", "Win %"), chances, Tone.GOOD),
    ]
    return rows if len(game.players) > 1 else rows[:-1]


def match_table(match: Match) -> GridView:
    rows = [tuple(map(str, totals)) for totals in match.results]
    if not match.finished:
        rows += [(OPEN,) * len(match.players)] * (MATCH_GAMES - len(rows))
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
        GridRow(("Total", "All"), tuple(map(str, match.totals))),
        match.winners,
        banner,
    )


@dataclass(frozen=True)
class CardPages(Paged):
    outlook: tuple[Outlook, ...] = ()

    @property
    def ask(self) -> Foresee | None:
        on_outlook = not self.game.finished and self.page == len(self._pages()) - 1
        return Foresee(self.game) if on_outlook and not self.outlook else None

    def receive(self, answer: tuple[Outlook, ...]) -> Next:
        return replace(self, outlook=answer)

    def body(self, age: float) -> GridView:
        return self._pages()[self.page]

    def controls(self) -> Controls:
        menu = Control("Menu", lambda: Go(Place.MENU, self.under))
        pages = self.page_keys(len(self._pages()))
        return self.with_back(Control("Back to game", self.back), *pages, menu)

    def _pages(self) -> list[GridView]:
        return card_pages(self.game, self.state.room.card_rows, self.outlook)


@dataclass(frozen=True)
class MatchTable(Screen):
    """Between games, and at the end of the match."""

    fresh: bool = True

    def resumed(self, state: State) -> Next:
        return MatchTable(state, fresh=False)

    @property
    def cheering(self) -> bool:
        return self.fresh and self.match.finished

    def body(self, age: float) -> GridView:
        return match_table(self.match)

    def controls(self) -> Controls:
        if self.match.finished:
            return self.between_turns(Control("New match", self.opens(Place.NEW_GAME)))
        label = f"Play game {len(self.match.results) + 1}"
        return self.between_turns(Control(label, self._rematch))

    def _rematch(self) -> Next:
        last = self.state.game or self.match  # a rescued match may have lost its last game
        match = replace(self.match, players=last.players)  # seats may have switched
        return self.go(Place.GAME, self.state.begin_game(match))


@dataclass(frozen=True)
class MatchSoFar(Overlay):
    def body(self, age: float) -> GridView:
        match = self.state.count_game().match
        assert match is not None
        return match_table(match)

    def controls(self) -> Controls:
        return self.with_back(Control("Done", self.back))
