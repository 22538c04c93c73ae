"""What the panel has shown, held against what a restart finds on the disk.

Both are put into the same words: the first from views alone, the second from stored moves alone.
"""

from contextlib import closing
from itertools import accumulate

from firmware.engine import Game
from firmware.facts.saves import Rescued
from firmware.storage import backup, formats
from firmware.storage.database import Database, read_file
from firmware.storage.rows import Rulebooks, count_games, numbered_games
from firmware.ui.screens.common.parts import header
from firmware.ui.views import DiceView, ResultView, StartView, TurnView, variants
from tests.support.saves import reopened, told


def facts_shown(view):
    match view.body:
        case DiceView(top, dice) if _settled(dice):
            return {_throw(top, [die.face for die in dice])}
        case StartView(_, lines):
            settled = (line for line in lines if _settled(line.dice))
            return {_start(variants(r.label)[0], [die.face for die in r.dice]) for r in settled}
        case TurnView(top, standings=standings):
            return {_turn(top, [line.value for line in standings])}
        case ResultView(standings=standings):
            return {_result([line.value for line in standings])}
    return set()


def facts_of(game):
    facts = set()
    for at in accumulate(game.moves, Game.play, initial=game.origin):
        facts.update(_start(at.players[seat].name, dice) for seat, dice in at.start_throws)
        if at.finished:
            facts.add(_result(at.totals))
        else:
            facts.add(_throw(header(at), at.dice) if at.throws else _turn(header(at), at.totals))
    return facts


class Witness:
    def __init__(self, expects_rescues=False):
        self.expects_rescues = expects_rescues
        self.interrupted = 0  # backups or rescues
        self.checked = 0
        self.marked = 0  # facts that were shown as "not saved"
        self.games = 0
        self._promised = set()  # by the game that was on the table at the last restart

    def __str__(self):
        counts = f"{self.checked:,} throws and scores checked, {self.games:,} whole games"
        return f"{counts}, {self.marked:,} shown as not saved"

    def losses(self, directory, shown):
        """Start again on the directory, and list all that is not as it was shown."""
        store = reopened(directory)
        if not all(self.expects_rescues and isinstance(each, Rescued) for each in store.notices):
            return [told(store)]
        with closing(Database(directory)) as database, database.reading() as db:
            books, rows = Rulebooks.of(db), numbered_games(db, after=self.games)
            archived = [formats.read_game(data, books) for _, data in rows if "match" not in data]
            games = count_games(db)
            backup.check(db, database.backup)
        if database.backup.exists():
            with read_file(database.backup) as db:
                backup.check(db)
        present = facts_of(store.snapshot.game) if store.snapshot.game else set()
        if self.expects_rescues:  # no play goes on between them, so all of the game must stay
            shown = shown | present
        promised = self._promised | shown
        lost = sorted(promised.difference(present, *map(facts_of, archived)))
        lost += ["a game was not resumed" for game in archived if not game.finished]
        lost += ["a past game"] * (self.games - games)
        self.checked += len(shown - self._promised)
        self.games, self._promised = games, promised & present
        return lost


def _settled(dice):
    return bool(dice) and all(die.face and die.tumble is None for die in dice)


def _throw(top, faces):
    return f"{top.name} threw {tuple(faces)} in turn {top.turn}"


def _start(name, faces):
    return f"{name} threw {tuple(faces)} for the start"


def _turn(top, totals):
    return f"{top.name} came to turn {top.turn} with the scores at {tuple(totals)}"


def _result(totals):
    return f"the game ended {sorted(totals)}"
