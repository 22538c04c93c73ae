"""The coach: ranks moves against perfect play, for hints, mistakes and game reviews."""

from collections.abc import Iterator
from decimal import Decimal
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from firmware.engine import Game, IllegalMoveError
from firmware.engine.moves import Hold, Score, Throw
from firmware.facts.advice import Advice, Mistake, Option, Reason, Review
from firmware.facts.past import reviewed_seats
from firmware.strategy.coach import explain
from firmware.strategy.coach.prospects import Prospects
from firmware.strategy.solver.model import banked
from firmware.strategy.solver.turn import all_moves, first_best
from firmware.strategy.tables.table_set import Tables

SMALLEST_MISTAKE = 0.05  # anything less would show as a cost of 0.0
REVIEWED_MISTAKES = 5
_ROUNDING_ERROR = 1e-3  # values this close differ by rounding alone


class Note(NamedTuple):
    """What one move does."""

    why: Reason
    bonus_chance: float | None  # after the move; None in a game without an upper bonus


def options(tables: Tables, game: Game) -> list[Option]:
    """Every legal move, best first. The first is the one that `perfect` makes."""
    check_decision(game)
    turn = tables.turn(tables.model.state(game.card))
    values = turn.move_values(np.array([game.dice]), game.throws)
    values[first_best(values)] = values.max()
    listed = zip(all_moves(tables.model), values[:, 0].tolist(), strict=True)
    legal = [Option(move, value) for move, value in listed if value > -np.inf]
    return sorted(legal, key=lambda option: -option.expected)


def distinct(game: Game, ranked: list[Option]) -> Iterator[Option]:
    """The options without duplicates: holds of the same faces that have the same value."""
    last: dict[Score | tuple[int, ...], float] = {}
    for option in ranked:
        move = option.move
        kind = move if isinstance(move, Score) else _faces(game, move)
        if last.get(kind, np.inf) - option.expected > _ROUNDING_ERROR:
            last[kind] = option.expected
            yield option


def notes(tables: Tables, game: Game, ranked: list[Option]) -> dict[Hold | Score, Note]:
    """A note for each of `options`."""
    prospects, worse = Prospects(tables, game), _worse_moves(ranked)

    def note(option: Option) -> Note:
        if ranked[0].expected - option.expected <= _ROUNDING_ERROR:
            why = explain.best_move(prospects, option.move, worse)
        else:
            why = explain.description(prospects, option.move)
        return Note(why, prospects.bonus_chance(option.move))

    return {option.move: note(option) for option in ranked}


def hint(tables: Tables, game: Game) -> Advice:
    ranked = options(tables, game)
    best = ranked[0]
    why = explain.best_move(Prospects(tables, game), best.move, _worse_moves(ranked))
    return Advice(best.move, banked(game.card) + game.player.head_start + best.expected, why)


def mistake(tables: Tables, game: Game, move: Hold | Score) -> Mistake | None:
    ranked = options(tables, game)
    better, cost = ranked[0].move, _cost(ranked, move)
    if cost < SMALLEST_MISTAKE:
        return None
    why = explain.comparison(Prospects(tables, game), better, move)
    return Mistake(game.turn, game.throws, game.dice, move, better, cost, len(game.moves), why)


def review(tables: Tables, game: Game, with_computers: bool = False) -> tuple[Review, ...]:
    """A review for each of `reviewed_seats` in which a human moved, with humans' mistakes."""
    check_finished(game)
    costs = [0.0] * len(game.players)
    reviewed = reviewed_seats(game)
    seats = reviewed if with_computers else ()
    by_humans: dict[int, list[tuple[float, Game, Hold | Score]]] = {seat: [] for seat in seats}
    for before, move in decisions(game):
        if before.seat not in reviewed:
            continue
        cost = _cost(options(tables, before), move)
        costs[before.seat] += cost
        if not before.player.computer:
            by_humans.setdefault(before.seat, []).append((cost, before, move))
    reviews = []
    for seat, moves in sorted(by_humans.items()):
        total, par, lost = game.cards[seat].total, _tenths(tables.par), _tenths(costs[seat])
        worst = nlargest(REVIEWED_MISTAKES, moves, key=itemgetter(0))
        mistakes = tuple(filter(None, (mistake(tables, before, move) for _, before, move in worst)))
        # Only moves and throws change the expected score, so luck is the remainder.
        reviews.append(Review(seat, total, par, total - par + lost, 0 - lost, mistakes))
    return tuple(reviews)


def decisions(game: Game) -> Iterator[tuple[Game, Hold | Score]]:
    """Each decision, as the position and the move. A hold counts only once it is thrown."""
    position = game.origin
    for move in game.moves:
        if isinstance(move, Score):
            yield position, move
        elif isinstance(move, Throw) and position.throws:
            yield position, Hold(position.held)
        position = position.play(move)


def check_decision(game: Game) -> None:
    if not game.throws:
        raise IllegalMoveError("there is nothing to decide until dice are thrown")


def check_finished(game: Game) -> None:
    if not game.finished:
        raise IllegalMoveError("only a finished game can be reviewed")


def _cost(ranked: list[Option], move: Hold | Score) -> float:
    for option in ranked:
        if option.move == move:
            return ranked[0].expected - option.expected
    raise IllegalMoveError(f"{move} cannot be played here")


def _worse_moves(ranked: list[Option]) -> list[Hold | Score]:
    best = ranked[0].expected
    return [option.move for option in ranked if best - option.expected > _ROUNDING_ERROR]


def _faces(game: Game, hold: Hold) -> tuple[int, ...]:
    return tuple(sorted(game.dice[position - 1] for position in hold.positions))


def _tenths(points: float) -> Decimal:
    return Decimal(f"{points:.1f}")
