"""After a game: how much was luck, what the decisions cost, and why."""

from collections.abc import Iterator, Sequence
from functools import partial

from firmware.engine import Game
from firmware.engine.moves import Hold, Switch
from firmware.facts.advice import Mistake, Review
from firmware.ui.requests import Reviews
from firmware.ui.screens.common import parts
from firmware.ui.screens.common.base import Control, Controls, Push, Screen
from firmware.ui.screens.common.old_card import OldCard
from firmware.ui.screens.common.pages import Loading, TextPages, notice
from firmware.ui.screens.play.coach import move_name, reason_lines
from firmware.ui.state import State
from firmware.ui.views import PageView, Row, Tone

MISTAKES_SHOWN = 3
DICE_LINES = 2  # of a page, that a row of dice takes


def people_in(game: Game) -> list[int]:
    """The seats that a person had at some time."""
    seats = {seat for seat, player in enumerate(game.origin.players) if not player.computer}
    switches = (move for move in game.moves if isinstance(move, Switch))
    return sorted(seats | {switch.seat for switch in switches if not switch.computer})


def can_review(state: State) -> bool:
    return state.game is not None and not state.in_play and bool(people_in(state.game))


def review_pages(state: State, game: Game, seat: int | None = None) -> Screen:
    """One seat's review, or every person's."""
    return Loading("Review", Reviews(game), partial(_review_pages, state, game, seat))


class ReviewPages(TextPages):
    game: Game | None = None
    mistakes: tuple[Mistake | None, ...] = ()  # what each page shows

    def controls(self, state: State) -> Controls:
        controls, mistake, game = super().controls(state), self.mistakes[self.page], self.game
        if mistake is None or game is None:
            return controls
        why = Control("Why", lambda: Push(notice(state, "Why?", mistake.why[0])))
        card = Control(
            "Card", lambda: Push(OldCard(game.origin.replay(game.moves[: mistake.index])))
        )
        return controls._replace(keys=(*controls.keys[:3], why, card))


def _review_pages(state: State, game: Game, seat: int | None, found: Sequence[Review]) -> Screen:
    reviews = [review for review in found if seat in (None, review.seat)]
    if not reviews:
        return notice(state, "Review", "The computer made every move.")
    pages, mistakes = zip(
        *(p for review in reviews for p in _pages(state, game, review)), strict=True
    )
    return ReviewPages(pages, game=game, mistakes=mistakes)


def _pages(state: State, game: Game, review: Review) -> Iterator[tuple[PageView, Mistake | None]]:
    player = game.players[review.seat]
    sums = [
        Row(("Perfect play averages", "Par"), str(review.par), Tone.QUIET),
        Row("Luck", f"{review.luck:+}", Tone.GOOD if review.luck > 0 else Tone.PLAIN),
        Row("Decisions", f"{review.decisions:+}", Tone.PLAIN if review.mistakes else Tone.GOOD),
    ]
    heading = f"{player.name} {review.total}"
    if state.page_size.text_lines > len(sums):
        heading = player.name
        sums.append(Row("Total", review.total, Tone.BONUS))
    verdict = [] if review.mistakes else [[Row("No mistakes!", tone=Tone.GOOD)]]
    yield from ((page, None) for page in state.page_size.pages(heading, [sums, *verdict]))
    for mistake in review.mistakes[:MISTAKES_SHOWN]:
        turn = f"{player.name}, turn {mistake.turn}"
        title = f"{turn}, throw {mistake.throws}", turn, f"Turn {mistake.turn}"
        marking = state.settings_of(player).mark_to_throw
        yield mistake_page(state, game, mistake, marking)._replace(title=title), mistake


def mistake_page(state: State, game: Game, mistake: Mistake, marking: bool) -> PageView:
    """The dice, the move that was made, the best one, and as much of the reason as fits."""
    rules, better = game.rules, mistake.better
    names = move_name(rules, mistake.dice, mistake.made, marking)
    label = (*(f"You: {name}" for name in names), names[-1])
    made = Row(label, f"-{mistake.cost:.1f}", Tone.WARNING)
    best = Row(move_name(rules, mistake.dice, better, marking), "best", Tone.GOOD)
    reason = reason_lines(state, mistake.why, state.page_size.text_lines - DICE_LINES - 2)
    kept = better.positions if isinstance(better, Hold) else frozenset()
    return PageView("", (made, best, *reason), (parts.dice(rules, mistake.dice, held=kept),))
