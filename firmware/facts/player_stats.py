"""How each person is getting on: what the moves of past games tell beyond their totals."""

from collections.abc import Iterable
from typing import NamedTuple

from firmware.engine.game import Game
from firmware.engine.match import Match
from firmware.engine.moves import Score
from firmware.facts.edits import is_nameless


class Rival(NamedTuple):
    """A person's games against one opponent, by their two totals alone."""

    name: str  # of a person, or of a computer's level
    computer: bool
    won: int = 0
    tied: int = 0
    lost: int = 0

    @property
    def games(self) -> int:
        return self.won + self.tied + self.lost


class PlayerStats(NamedTuple):
    """One person's finished games and matches under one set of rules."""

    rules: str  # the record key
    name: str
    solo: int = 0  # games played or finished alone, which are neither won nor lost
    contested: int = 0
    wins: int = 0  # a tie for first place is one
    upper_bonuses: int = 0  # games that reached the lowest tier
    five_alike: int = 0  # games in which five alike were scored, in any box
    matches: int = 0  # contested ones of several games, played in full
    matches_won: int = 0
    rivals: tuple[Rival, ...] = ()  # in the order in which they were first met

    @property
    def games(self) -> int:
        return self.solo + self.contested


def progress_after(
    progress: Iterable[PlayerStats], played: Iterable[Game | Match]
) -> tuple[PlayerStats, ...]:
    """Add games and matches. Unfinished ones, and the computer's seats, count for nothing."""
    people = {(each.rules, each.name.casefold()): each for each in progress}
    for contest in played:
        for seat, name in _people_in(contest).items():
            if is_nameless(name):
                continue
            key = contest.rules.record_key, name.casefold()
            own = people.get(key, PlayerStats(key[0], name))._replace(name=name)
            if isinstance(contest, Game):
                people[key] = _with_game(own, contest, seat)
            else:
                won = own.matches_won + (seat in contest.winners)
                people[key] = own._replace(matches=own.matches + 1, matches_won=won)
    return tuple(people.values())


def _people_in(contest: Game | Match) -> dict[int, str]:
    """The names of those for whom it counts, by seat."""
    if isinstance(contest, Game):
        seats = contest.playing if contest.finished else ()
        return {s: contest.players[s].name for s in seats if s not in contest.computer_played}
    rivals = {place: each for place, each in enumerate(contest.standings) if each.played_all}
    if not contest.winners or contest.games == 1 or len(rivals) == 1:
        return {}
    return {
        place: each.player.name
        for place, each in rivals.items()
        if not (each.player.computer or each.stood_in)
    }


def _with_game(own: PlayerStats, game: Game, seat: int) -> PlayerStats:
    contested = len(game.playing) > 1
    return own._replace(
        solo=own.solo + (not contested),
        contested=own.contested + contested,
        wins=own.wins + (contested and seat in game.winners),
        upper_bonuses=own.upper_bonuses + (game.cards[seat].upper_bonus > 0),
        five_alike=own.five_alike + _scored_five_alike(game, seat),
        rivals=_with_rivals(own.rivals, game, seat),
    )


def _with_rivals(earlier: tuple[Rival, ...], game: Game, seat: int) -> tuple[Rival, ...]:
    rivals = {(rival.name.casefold(), rival.computer): rival for rival in earlier}
    for other, player in enumerate(game.players):
        if other != seat and other not in game.left and not is_nameless(player.name):
            computer = other in game.computer_played
            name = player.level.value if computer else player.name
            key, lead = (name.casefold(), computer), game.totals[seat] - game.totals[other]
            old = rivals.get(key, Rival(name, computer))
            tally = old.won + (lead > 0), old.tied + (lead == 0), old.lost + (lead < 0)
            rivals[key] = Rival(name, computer, *tally)
    return tuple(rivals.values())


def _scored_five_alike(game: Game, seat: int) -> bool:
    position = game.origin
    for move in game.moves:
        if isinstance(move, Score) and position.seat == seat and len(set(position.dice)) == 1:
            return True
        position = position.play(move)
    return False
