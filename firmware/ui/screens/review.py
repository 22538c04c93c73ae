"""After a game: how much was luck, and what the decisions cost."""

from collections.abc import Iterator, Sequence
from functools import partial

from firmware.engine import Game
from firmware.engine.advice import Mistake, Review
from firmware.engine.moves import Hold, Switch
from firmware.ui import requests as asks
from firmware.ui.screens import parts
from firmware.ui.screens.advice import move_name
from firmware.ui.screens.base import Screen
from firmware.ui.screens.reading import Fetching, paginate, prose
from firmware.ui.views import PageSize, PageView, Row, Tone

MISTAKES_SHOWN = 3


def can_review(game: Game | None) -> bool:
    return bool(game and game.finished and any(_had_person(game)))


def _had_person(game: Game) -> Iterator[bool]:
    yield from (not player.computer for player in game.origin.players)
    yield from (not move.computer for move in game.moves if isinstance(move, Switch))


def review_pages(under: Screen) -> Fetching:
    pages = partial(_pages, under.game, under.state.room)
    return Fetching(under.state, under, "Review", asks.Review(under.game), pages)


def _pages(game: Game, room: PageSize, reviews: Sequence[Review]) -> Iterator[PageView]:
    if not reviews:
        yield from paginate("Review", [prose("The computer made every move.", room)], room)
    for review in reviews:
        name = game.players[review.seat].name
        sums = [
            Row(("Perfect play averages", "Par"), str(review.par), Tone.QUIET),
            Row("Luck", f"{review.luck:+}", Tone.GOOD if review.luck > 0 else Tone.PLAIN),
            Row("Decisions", f"{review.decisions:+}", Tone.PLAIN if review.mistakes else Tone.GOOD),
            Row("Total", str(review.total), Tone.BONUS),
        ]
        verdict = [] if review.mistakes else [[Row("No mistakes!", tone=Tone.GOOD)]]
        yield from paginate(name, [sums, *verdict], room)
        for mistake in review.mistakes[:MISTAKES_SHOWN]:
            yield _mistake_page(game, name, mistake, room)


def _mistake_page(game: Game, name: str, mistake: Mistake, room: PageSize) -> PageView:
    rules, better, throw = game.rules, mistake.better, mistake.throws
    kept = better.positions if isinstance(better, Hold) else frozenset()
    played = Row(move_name(rules, mistake.dice, mistake.made), f"-{mistake.cost:.1f}", Tone.WARNING)
    best = Row(move_name(rules, mistake.dice, better), "best", Tone.GOOD)
    told = (
        Row((f"After throw {throw}, you chose", f"Throw {throw}: you chose"), tone=Tone.QUIET),
        played,
        Row(""),
        Row(("The coach would choose", "The coach chooses"), tone=Tone.QUIET),
        best,
    )
    return PageView(
        (f"{name}, turn {mistake.turn}", f"Turn {mistake.turn}"),
        "",
        told if len(told) + 2 <= room.text_lines else (played, best),
        (parts.dice(rules, mistake.dice, held=kept),),
    )
