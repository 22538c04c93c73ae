"""After a game: how much was luck, and what the decisions cost."""

from collections.abc import Iterator, Sequence
from functools import partial

from firmware.engine import Player
from firmware.engine.advice import Mistake, Review
from firmware.engine.moves import Hold, Switch
from firmware.ui.requests import Reviews
from firmware.ui.screens import parts
from firmware.ui.screens.base import Screen
from firmware.ui.screens.coach import move_name
from firmware.ui.screens.pages import LoadingPages
from firmware.ui.state import State
from firmware.ui.views import PageView, Row, Tone

MISTAKES_SHOWN = 3


def can_review(state: State) -> bool:
    """Whether the game is over, and a person had a seat in it at some time."""
    if state.game is None or state.in_play:
        return False
    switches = (move for move in state.game.moves if isinstance(move, Switch))
    return any(not player.computer for player in state.game.origin.players) or any(
        not switch.computer for switch in switches
    )


def review_pages(state: State) -> Screen:
    return LoadingPages("Review", Reviews(state.current_game), partial(_pages, state))


def _pages(state: State, reviews: Sequence[Review]) -> Iterator[PageView]:
    game, size = state.current_game, state.page_size
    if not reviews:
        yield from size.prose_pages("Review", "The computer made every move.")
    for review in reviews:
        name = game.players[review.seat].name
        sums = [
            Row(("Perfect play averages", "Par"), str(review.par), Tone.QUIET),
            Row("Luck", f"{review.luck:+}", Tone.GOOD if review.luck > 0 else Tone.PLAIN),
            Row("Decisions", f"{review.decisions:+}", Tone.PLAIN if review.mistakes else Tone.GOOD),
            Row("Total", review.total, Tone.BONUS),
        ]
        verdict = [] if review.mistakes else [[Row("No mistakes!", tone=Tone.GOOD)]]
        yield from size.pages(name, [sums, *verdict])
        for mistake in review.mistakes[:MISTAKES_SHOWN]:
            yield _mistake_page(state, game.players[review.seat], mistake)


def _mistake_page(state: State, player: Player, mistake: Mistake) -> PageView:
    name, marking = player.name, state.settings_of(player).mark_to_throw
    rules, better, throw = state.current_game.rules, mistake.better, mistake.throws
    kept = better.positions if isinstance(better, Hold) else frozenset()
    played = Row(
        move_name(rules, mistake.dice, mistake.made, marking), f"-{mistake.cost:.1f}", Tone.WARNING
    )
    best = Row(move_name(rules, mistake.dice, better, marking), "best", Tone.GOOD)
    in_full = (
        Row((f"After throw {throw}, you chose", f"Throw {throw}: you chose"), tone=Tone.QUIET),
        played,
        Row(""),
        Row(("The coach would choose", "The coach chooses"), tone=Tone.QUIET),
        best,
    )
    return PageView(
        (f"{name}, turn {mistake.turn}", f"Turn {mistake.turn}"),
        in_full if len(in_full) + 2 <= state.page_size.text_lines else (played, best),
        (parts.dice(rules, mistake.dice, held=kept),),
    )
