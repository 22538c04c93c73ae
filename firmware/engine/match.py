"""A match: up to six games between the same players, with running totals."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from firmware.engine.errors import IllegalMoveError, InvalidInputError
from firmware.engine.game import Game
from firmware.engine.players import Player, leaders
from firmware.engine.rules.rule_set import Rules
from firmware.engine.value import Value

MATCH_GAMES = 6


class Match(Value):
    """Create one with `Match.new`. It is immutable, like a game."""

    rules: Rules
    players: tuple[Player, ...]
    results: tuple[tuple[int, ...], ...] = ()  # each finished game's totals, by seat
    finished: bool = False

    @classmethod
    def new(cls, rules: Rules | str, players: Iterable[str | Player]) -> Self:
        game = Game.new(rules, players)
        return cls(game.rules, game.players)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(row[seat] for row in self.results) for seat in range(len(self.players)))

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats: none before the end, or if no game was finished."""
        return leaders(self.totals) if self.finished and self.results else ()

    def next_game(self, *, first: int | None = None) -> Game:
        self._check_in_play()
        return Game.new(self.rules, self.players, first=first)

    def record(self, game: Game) -> Self:
        """Add a finished game. Seats that were switched in it stay switched."""
        if not isinstance(game, Game):
            raise InvalidInputError(f"a match records a finished Game, not {game!r}")
        self._check_in_play()
        if game.rules != self.rules or _names(game.players) != _names(self.players):
            raise IllegalMoveError("that game has other rules or players than this match")
        if not game.finished:
            raise IllegalMoveError("an unfinished game does not count")
        results = (*self.results, game.totals)
        finished = len(results) == MATCH_GAMES
        return replace(self, players=game.players, results=results, finished=finished)

    def end(self) -> Self:
        """Stop before the sixth game."""
        return replace(self, finished=True)

    def _check_in_play(self) -> None:
        if self.finished:
            raise IllegalMoveError("the match is over")


def _names(players: Iterable[Player]) -> list[str]:
    return [player.name for player in players]
