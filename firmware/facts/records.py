"""Statistics of past games: high scores, each player's record, and the faces thrown."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import Self

from firmware.engine.dice import FACES
from firmware.engine.game import Game
from firmware.engine.moves import Throw, ThrowForStart
from firmware.engine.players import leaders
from firmware.engine.rules.catalogue import built_in_ids, rules_for
from firmware.engine.value import Value
from firmware.facts.player_stats import PlayerStats

HIGH_SCORES = 10  # kept for each set of rules

FaceCounts = tuple[int, ...]  # how often each face came up, ones first
NO_FACES: FaceCounts = (0,) * len(FACES)


class Standing(Value):
    """One player's result in a game."""

    name: str
    total: int
    computer: bool  # the computer moved for this seat, if only once
    hinted: bool


class Outcome(Value):
    """The summary of one finished or abandoned game, from which `Records` are computed."""

    rules: str  # the record key
    finished: bool
    standings: tuple[Standing, ...]
    human_faces: FaceCounts
    computer_faces: FaceCounts
    title: str = ""  # the name of house rules, whose file may be gone

    @classmethod
    def of(cls, game: Game) -> Self:
        standings = tuple(
            Standing(player.name, total, seat in game.computer_played, seat in game.hinted)
            for seat, (player, total) in enumerate(zip(game.players, game.totals, strict=True))
        )
        key = game.rules.record_key
        title = "" if key == game.rules.id else game.rules.name
        return cls(key, game.finished, standings, *_faces_thrown(game), title)

    @property
    def rules_id(self) -> str:
        return rules_id(self.rules)

    @property
    def rules_name(self) -> str:
        return _game_name(self.rules, self.title)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that a person played to the end of the game."""
        seats = enumerate(self.standings if self.finished else ())
        return tuple(seat for seat, standing in seats if not standing.computer)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won or tied. A solo game has no winner."""
        contested = self.finished and len(self.standings) > 1
        return leaders([standing.total for standing in self.standings]) if contested else ()


class HighScore(Value):
    rules: str
    name: str
    total: int
    hinted: bool


class PlayerRecord(Value):
    """One person's finished games under one set of rules."""

    rules: str
    name: str
    games: int = 0
    wins: int = 0
    points: int = 0
    best: int = 0

    @property
    def average(self) -> float:
        return self.points / self.games


class Records(Value):
    """Scores count only people's finished games. Face counts include every game."""

    high_scores: tuple[HighScore, ...] = ()
    players: tuple[PlayerRecord, ...] = ()
    human_faces: FaceCounts = NO_FACES
    computer_faces: FaceCounts = NO_FACES
    titles: tuple[tuple[str, str], ...] = ()  # the latest names of house rules, by record key
    progress: tuple[PlayerStats, ...] = ()  # made from moves, so `after` leaves it as it is
    behind: bool = False  # `progress` does not yet take in every past game

    def games(self) -> tuple[tuple[str, str], ...]:
        """The record key and the name of each game that has records, built-in ones first.

        Where different rules share a name, the later ones are numbered.
        """
        played = [each.rules for each in self.players] + [each.rules for each in self.high_scores]
        titles, names = dict(self.titles), dict[str, str]()
        for key in dict.fromkeys((*(key for key in built_in_ids() if key in played), *played)):
            name = _game_name(key, titles.get(key, ""))
            choices = (f"{name} ({n})" if n > 1 else name for n in count(1))
            names[key] = next(choice for choice in choices if choice not in names.values())
        return tuple(names.items())

    def progress_of(self, rules: str, name: str) -> PlayerStats:
        own = (p for p in self.progress if (p.rules, p.name.casefold()) == (rules, name.casefold()))
        return next(own, PlayerStats(rules, name))

    def high_scores_in(self, rules: str) -> tuple[HighScore, ...]:
        """Best first; the earlier of equal scores comes first."""
        return tuple(score for score in self.high_scores if score.rules == rules)

    def players_in(self, rules: str) -> tuple[PlayerRecord, ...]:
        """The players' records, most games first."""
        records = (record for record in self.players if record.rules == rules)
        return tuple(sorted(records, key=lambda record: (-record.games, record.name.casefold())))

    def after(self, outcomes: Iterable[Outcome]) -> Self:
        """These records updated with more games, given oldest first."""
        scores = list(self.high_scores)
        players = {(record.rules, record.name.casefold()): record for record in self.players}
        human, computer = self.human_faces, self.computer_faces
        titles = dict(self.titles)
        for outcome in outcomes:
            if outcome.title and outcome.people:
                titles[outcome.rules] = outcome.title
            human = _added(human, outcome.human_faces)
            computer = _added(computer, outcome.computer_faces)
            for seat, standing in enumerate(outcome.standings):
                if outcome.finished and not standing.computer:
                    rules, name = outcome.rules, standing.name
                    scores.append(HighScore(rules, name, standing.total, standing.hinted))
                    key = (rules, name.casefold())
                    record = players.get(key, PlayerRecord(rules, name))
                    players[key] = _with_result(record, standing, won=seat in outcome.winners)
        return replace(
            self,
            high_scores=_top_scores(scores),
            players=tuple(players.values()),
            human_faces=human,
            computer_faces=computer,
            titles=tuple(titles.items()),
        )


def rules_id(record_key: str) -> str:
    return record_key.partition("@")[0]


def _game_name(record_key: str, title: str) -> str:
    """A game that this release lacks goes by its id."""
    if record_key in built_in_ids():
        return rules_for(record_key).name
    return title or rules_id(record_key)


def _with_result(record: PlayerRecord, standing: Standing, won: bool) -> PlayerRecord:
    return replace(
        record,
        name=standing.name,
        games=record.games + 1,
        wins=record.wins + won,
        points=record.points + standing.total,
        best=max(record.best, standing.total),
    )


def _top_scores(scores: list[HighScore]) -> tuple[HighScore, ...]:
    places: Counter[str] = Counter()
    kept = []
    for score in sorted(scores, key=lambda score: -score.total):
        places[score.rules] += 1
        if places[score.rules] <= HIGH_SCORES:
            kept.append(score)
    return tuple(kept)


def _added(counts: FaceCounts, more: FaceCounts) -> FaceCounts:
    return tuple(a + b for a, b in zip(counts, more, strict=True))


def _faces_thrown(game: Game) -> tuple[FaceCounts, FaceCounts]:
    """Face counts for people and for computers, by who had the seat at each throw."""
    thrown: dict[bool, list[int]] = {False: [], True: []}
    position = game.origin
    for move in game.moves:
        if isinstance(move, Throw):
            thrown[position.player.computer] += move.faces
        elif isinstance(move, ThrowForStart):
            for seat, dice in zip(position.contenders, move.throws, strict=True):
                thrown[position.players[seat].computer] += dice
        position = position.play(move)
    return tuple(map(thrown[False].count, FACES)), tuple(map(thrown[True].count, FACES))
