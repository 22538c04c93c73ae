"""After a game: how much was luck, what the decisions cost, and why."""

from collections.abc import Iterator, Sequence
from functools import partial

from firmware.engine import Game
from firmware.engine.moves import Hold, Switch
from firmware.facts.advice import Mistake, Reason, Review
from firmware.facts.past import reviewed_seats
from firmware.ui.locale import _, figure, pgettext
from firmware.ui.paging import DICE_LINES
from firmware.ui.requests import Reviews
from firmware.ui.screens.common import parts
from firmware.ui.screens.common.base import Control, Controls, Push, Screen
from firmware.ui.screens.common.old_card import OldCard
from firmware.ui.screens.common.pages import Loading, TextPages, notice
from firmware.ui.screens.play.coach import move_name
from firmware.ui.state import State
from firmware.ui.views import PageView, Row, Tone
from firmware.ui.words.ideas import idea
from firmware.ui.words.names import shown
from firmware.ui.words.reasons import wordings

MISTAKES_SHOWN = 3


def people_in(game: Game) -> list[int]:
    """The seats that have a review, and that a person had at some time."""
    seats = {seat for seat, player in enumerate(game.origin.players) if not player.computer}
    switches = (move for move in game.moves if isinstance(move, Switch))
    seats |= {switch.seat for switch in switches if not switch.computer}
    return [seat for seat in reviewed_seats(game) if seat in seats]


def can_review(state: State) -> bool:
    return state.game is not None and not state.in_play and bool(people_in(state.game))


def review_pages(state: State, game: Game, seat: int | None = None) -> Screen:
    """One seat's review, or every person's."""
    return Loading(_("Review"), Reviews(game), partial(_review_pages, state, game, seat))


class ReviewPages(TextPages):
    game: Game
    mistakes: tuple[Mistake | None, ...]  # one for each page; None for a page of sums

    def controls(self, state: State) -> Controls:
        controls, mistake = super().controls(state), self.mistakes[self.page]
        if mistake is None:
            return controls
        moves_before = self.game.moves[: mistake.index]
        card = Control(
            pgettext("key", "Card"), lambda: Push(OldCard(self.game.origin.replay(moves_before)))
        )
        return controls._replace(keys=(*controls.keys[:3], why_key(state, mistake.why), card))


def _review_pages(state: State, game: Game, seat: int | None, found: Sequence[Review]) -> Screen:
    reviews = [review for review in found if seat in (None, review.seat)]
    if not reviews:
        return notice(state, _("Review"), _("The computer made every move."))
    pairs = (pair for review in reviews for pair in _pages(state, game, review))
    pages, mistakes = zip(*pairs, strict=True)
    return ReviewPages(pages, game, mistakes)


def _pages(state: State, game: Game, review: Review) -> Iterator[tuple[PageView, Mistake | None]]:
    player = game.players[review.seat]
    name = shown(player.name)
    sums = [
        Row((_("Perfect play averages"), _("Par")), figure(review.par), Tone.QUIET),
        Row(_("Luck"), figure(review.luck, "+"), Tone.GOOD if review.luck > 0 else Tone.PLAIN),
        Row(
            _("Decisions"),
            figure(review.decisions, "+"),
            Tone.PLAIN if review.mistakes else Tone.GOOD,
        ),
    ]
    heading = f"{name} {review.total}"
    if state.page_size.text_lines > len(sums):
        heading = name
        sums.append(Row(_("Total"), review.total, Tone.BONUS))
    verdict = [] if review.mistakes else [[Row(_("No mistakes!"), tone=Tone.GOOD)]]
    yield from ((page, None) for page in state.page_size.pages(heading, [sums, *verdict]))
    for mistake in review.mistakes[:MISTAKES_SHOWN]:
        turn, throw = mistake.turn, mistake.throws
        title = (
            _("{name}, turn {turn}, throw {throw}", name=name, turn=turn, throw=throw),
            _("{name}, turn {turn}", name=name, turn=turn),
            _("Turn {turn}", turn=turn),
        )
        marking = state.settings_of(player).mark_to_throw
        yield mistake_page(state, game, mistake, marking)._replace(title=title), mistake


def mistake_page(state: State, game: Game, mistake: Mistake, marking: bool) -> PageView:
    """The dice, the move that was made, the best one, and the reason.

    Held dice are underlined in red, which is the colour of the move made, so they show that move.
    """
    rules, better = game.rules, mistake.better
    names = move_name(rules, mistake.dice, mistake.made, marking)
    label = (*(_("You: {move}", move=name) for name in names), names[-1])
    made = Row(label, figure(-mistake.cost), Tone.WARNING)
    best = Row(move_name(rules, mistake.dice, better, marking), _("best"), Tone.GOOD)
    held = mistake.made.positions if isinstance(mistake.made, Hold) else ()
    dice = parts.dice(rules, mistake.dice, held)
    return PageView("", with_reason(state, mistake.why, made, best), (dice,))


def with_reason(state: State, why: Reason, *moves: Row) -> tuple[Row, ...]:
    """The moves, and the fullest wording of the reason that fits below them and the dice."""
    room = state.page_size.text_lines - DICE_LINES - len(moves)
    wrapped = map(state.page_size.wrap, wordings(why))
    return *moves, *next((lines for lines in wrapped if len(lines) <= room), [])


def why_key(state: State, why: Reason) -> Control:
    """It leads to the whole reason, and the idea behind it."""

    def explain() -> Push:
        pages = state.page_size.prose_pages(_("Why?"), wordings(why)[0], idea(why))
        return Push(TextPages(pages))

    return Control(pgettext("key", "Why"), explain)
