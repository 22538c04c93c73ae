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
from firmware.facts.edits import is_nameless
from firmware.facts.player_stats import PlayerStats

HIGH_SCORES = 10  # kept for each set of rules

FaceCounts = tuple[int, ...]  # how often each face came up, ones first
NO_FACES: FaceCounts = (0,) * len(FACES)


class Standing(Value):
    """One player's result in a game."""

    name: str
    total: int  # with the head start
    computer: bool  # the computer moved for this seat, if only once
    hinted: bool
    head_start: int = 0
    left: bool = False  # before the end
    real_dice: bool = False

    @property
    def score(self) -> int:
        """What the card itself came to, for high scores and averages."""
        return self.total - self.head_start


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
            Standing(
                player.name,
                total,
                computer=seat in game.computer_played,
                hinted=seat in game.hinted,
                head_start=player.head_start,
                left=seat in game.left,
                real_dice=seat in game.real_dice,
            )
            for seat, (player, total) in enumerate(zip(game.players, game.totals, strict=True))
        )
        key = game.rules.record_key
        title = "" if key == game.rules.id else game.rules.name
        faces = (NO_FACES, NO_FACES) if game.real_dice else _faces_thrown(game)
        return cls(key, game.finished, standings, *faces, title)

    @property
    def rules_id(self) -> str:
        return rules_id(self.rules)

    @property
    def rules_name(self) -> str:
        return _game_name(self.rules, self.title)

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that a person played to the end of the game, unless they were removed."""
        seats = enumerate(self.standings if self.finished else ())
        return tuple(n for n, s in seats if not (s.computer or s.left or is_nameless(s.name)))

    @property
    def real_dice(self) -> bool:
        return any(each.real_dice for each in self.standings)

    @property
    def analysed_seats(self) -> tuple[int, ...]:
        """The people whose decisions the coach can judge. With real dice, it did not see them."""
        return tuple(seat for seat in self.people if not self.standings[seat].real_dice)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won or tied. A game that only one played to the end has no winner."""
        totals = [None if each.left else each.total for each in self.standings]
        contested = self.finished and len(totals) - totals.count(None) > 1
        return leaders(totals) if contested else ()


class HighScore(Value):
    rules: str
    name: str
    total: int  # without a head start
    hinted: bool
    real_dice: bool = False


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
    """Scores count only people's finished games. Face counts leave out games with real dice."""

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
            for seat in outcome.people:
                rules, own = outcome.rules, outcome.standings[seat]
                scores.append(HighScore(rules, own.name, own.score, own.hinted, own.real_dice))
                key = (rules, own.name.casefold())
                record = players.get(key, PlayerRecord(rules, own.name))
                players[key] = _with_result(record, own, won=seat in outcome.winners)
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
        points=record.points + standing.score,
        best=max(record.best, standing.score),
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
