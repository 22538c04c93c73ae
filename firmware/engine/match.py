"""A match: one, three or six games with running totals, which people may join and leave."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from firmware.engine.errors import IllegalMoveError, InvalidInputError
from firmware.engine.game import Game
from firmware.engine.players import (
    MOST_PLAYERS,
    Player,
    is_taken,
    leaders,
    numbered,
    read_player,
    read_players,
    read_seat,
)
from firmware.engine.rules.rule_set import Rules
from firmware.engine.value import Value

MATCH_LENGTHS = (1, 3, 6)
MATCH_GAMES = 6  # unless another length is chosen


class MatchStanding(Value):
    """One player's row of the match table."""

    player: Player
    results: tuple[int | None, ...]  # for each finished game; None if they missed it, or left it
    stood_in: bool  # the computer moved for this person, so a win is not theirs

    @property
    def total(self) -> int:
        return sum(filter(None, self.results))

    @property
    def played_all(self) -> bool:
        return None not in self.results


class Match(Value):
    """Create one with `Match.new`. It is immutable, like a game.

    `results`, `totals`, `standings` and `winners` go by place in `everybody`. For those who play
    next, that is their seat.
    """

    rules: Rules
    players: tuple[Player, ...]  # who plays next
    results: tuple[tuple[int | None, ...], ...] = ()  # each finished game's totals
    finished: bool = False
    games: int = MATCH_GAMES
    gone: tuple[Player, ...] = ()  # who finished a game, and has since left
    computer_played: frozenset[int] = frozenset()  # the places that the computer has moved for
    people: frozenset[int] = frozenset()  # the places that a person has had in a finished game

    @classmethod
    def new(
        cls, rules: Rules | str, players: Iterable[str | Player], games: int = MATCH_GAMES
    ) -> Self:
        if isinstance(games, bool) or games not in MATCH_LENGTHS:
            raise InvalidInputError(f"a match is 1, 3 or 6 games, not {games!r}")
        game = Game.new(rules, players)
        return cls(game.rules, game.players, games=int(games))

    @property
    def everybody(self) -> tuple[Player, ...]:
        return self.players + self.gone

    @property
    def standings(self) -> tuple[MatchStanding, ...]:
        stood_in = self.people & self.computer_played
        return tuple(
            MatchStanding(player, tuple(row[place] for row in self.results), place in stood_in)
            for place, player in enumerate(self.everybody)
        )

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(standing.total for standing in self.standings)

    @property
    def winners(self) -> tuple[int, ...]:
        """The best of those who played every game: none before the end, or with no game played."""
        if not (self.finished and self.results):
            return ()
        return leaders([each.total if each.played_all else None for each in self.standings])

    def next_game(self, *, first: int | None = None) -> Game:
        self._check_in_play()
        return Game.new(self.rules, self.players, first=first)

    def record(self, game: Game) -> Self:
        """Add a finished game. Seats that were switched in it stay so, and those that left, out."""
        if not isinstance(game, Game):
            raise InvalidInputError(f"a match records a finished Game, not {game!r}")
        self._check_in_play()
        if not self.is_next(game):
            raise IllegalMoveError("that game has other rules or players than this match")
        if not game.finished:
            raise IllegalMoveError("an unfinished game does not count")
        results = (*self.results, game.results + (None,) * len(self.gone))
        people = {seat for seat in game.playing if seat not in game.computer_played}
        return replace(
            self,
            players=game.players,
            results=results,
            finished=len(results) == self.games,
            computer_played=self.computer_played | (game.computer_played - game.left),
            people=self.people | people | (game.stood_in - game.left),
        )._seating(tuple(game.players[seat] for seat in game.playing))

    def is_next(self, game: Game) -> bool:
        """Whether the game has the rules and the seats of this match's next one."""
        return game.rules == self.rules and _names(game.players) == _names(self.players)

    def ends_with(self, game: Game) -> bool:
        """Whether the last result is this game's, whoever has come or gone since."""
        if not (self.results and game.finished and game.rules == self.rules):
            return False
        return _by_name(self.everybody, self.results[-1]) == _by_name(game.players, game.results)

    def join(self, player: str | Player) -> Self:
        """Seat one more, last. Whoever comes back has their earlier results."""
        self._check_in_play()
        player = read_player(player)
        if len(self.players) == MOST_PLAYERS:
            raise IllegalMoveError(f"all {MOST_PLAYERS} seats are taken")
        if is_taken(player.name, self.players):
            if not player.computer:
                raise IllegalMoveError(f"{player.name} is already playing")
            player = replace(player, name=numbered(player.name, self.everybody))
        return self.with_players((*self.players, player))

    def leave(self, seat: int) -> Self:
        """Free a seat. Its player's results stay in the standings."""
        player = self.players[read_seat(seat, self.players)]
        self._check_in_play()
        if len(self.players) == 1:
            raise IllegalMoveError(f"{player.name} is the last player, and cannot leave")
        return self.with_players(each for each in self.players if each != player)

    def with_players(self, players: Iterable[str | Player]) -> Self:
        """Set the next game's seats. Results follow the names, in any order and either case."""
        self._check_in_play()
        return self._seating(read_players(players))

    def end(self) -> Self:
        """Stop before the last game."""
        return replace(self, finished=True)

    def _seating(self, players: tuple[Player, ...]) -> Self:
        gone = tuple(
            each.player
            for each in self.standings
            if not is_taken(each.player.name, players) and set(each.results) - {None}
        )
        places = {name: place for place, name in enumerate(_names(self.everybody))}
        before = [places.get(name) for name in _names(players + gone)]

        def moved(marked: frozenset[int]) -> frozenset[int]:
            return frozenset(place for place, old in enumerate(before) if old in marked)

        return replace(
            self,
            players=players,
            gone=gone,
            results=tuple(
                tuple(None if old is None else row[old] for old in before) for row in self.results
            ),
            computer_played=moved(self.computer_played),
            people=moved(self.people),
        )

    def _check_in_play(self) -> None:
        if self.finished:
            raise IllegalMoveError("the match is over")


def _names(players: Iterable[Player]) -> list[str]:
    return [player.name.casefold() for player in players]


def _by_name(players: Iterable[Player], totals: Iterable[int | None]) -> dict[str, int]:
    pairs = zip(_names(players), totals, strict=True)
    return {name: total for name, total in pairs if total is not None}
