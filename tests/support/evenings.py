"""A family's evening at random, in games of two boxes. What is saved must agree with the play."""

import random
from contextlib import suppress

from firmware.app.save_gate import restore
from firmware.engine import InvalidInputError
from firmware.facts.player_stats import progress_after
from firmware.facts.records import Records
from firmware.storage import backup, current_state
from firmware.ui.screens.common.base import Resume
from tests.support.handheld import Handheld

RULES = "[boxes.sixes]\nface = 6\n[boxes.chance]"
NAMES = "Ann", "Bo", "Cy", "Di"
ACTIONS = 70
MENU = "key:escape"
NEW = f"{MENU} 'choose:New game' 5 choose:Tiny"
# Each begins on a screen of play. One that does not suit the moment is given up.
PLAY = "roll", "roll*4", "roll*9", "roll*17", "1", "long-roll roll", "1 roll", "2 roll 5"
CHANGES = (
    f"{NEW} choose:Start",
    f"{NEW} choose:Games choose:Start",
    f"{NEW} choose:Players choose:Start",
    f"{NEW} 3*2 NAME choose:Start",
    f"{NEW} 3*3 NAME 'choose:Head start' 3 5 roll choose:Start",
    f"{MENU} 'choose:Put aside' roll",
    f"{MENU} 'choose:End match' 5",
    f"{MENU} choose:Players roll",
    f"{MENU} choose:Players 3 roll",
    f"{MENU} 'choose:Someone leaves' roll 5",
    f"{MENU} choose:Settings choose:Dice",
    "1 NAME",  # Join, on the match table
)
EDITS = (
    f"{MENU} choose:Settings choose:People 3 roll choose:Rename roll NAME 5",
    f"{MENU} choose:Settings choose:People roll choose:Remove 5",
    f"{MENU} choose:Scores 'choose:Past games' 4 5",
    f"{MENU} choose:Scores 'choose:Past games' 3 4 5",
)


class Evening(Handheld):
    """It notes how each game, and its match, stood when it was last seen."""

    def __init__(self, *args, **kwargs):
        self.games, self.matches = {}, {}
        super().__init__(*args, **kwargs)

    def wait(self, seconds):
        self._note()
        super().wait(seconds)
        self._note()

    def _note(self):
        state = self.console.state
        self.games[state.game_id] = state.game
        self.matches[state.game_id or state.match] = state.count_game().match


def spend_an_evening(seed, games_dir, with_edits):
    chance = random.Random(seed)
    (games_dir / "tiny.toml").write_text(RULES)
    evening = Evening(seed=seed, games_dir=games_dir)
    evening.play("roll choose:Tiny choose:Games choose:Games choose:Start")
    for _ in range(ACTIONS):
        steps = chance.choice(chance.choice([PLAY, PLAY, CHANGES + EDITS * with_edits]))
        name = " ".join(f"key:{key}" for key in (*chance.choice(NAMES), "enter"))
        with suppress(InvalidInputError):
            evening.play(steps.replace("NAME", name))
        evening.console.navigator.apply(Resume())
        evening.play("")
        assert_a_restart_would_resume(evening)
    assert_records_agree(evening, with_edits)


def assert_a_restart_would_resume(evening):
    store, state = evening.deps.store, evening.console.state
    with store._database.reading() as db:
        backup.check(db)
        assert restore(state, current_state.read(db)[0]) == state
    assert store.notices == []


def assert_records_agree(evening, with_edits):
    store, snapshot = evening.deps.store, evening.console.gate.snapshot
    while store.catch_up():
        pass
    records, past = store.records(snapshot), store.past_games(snapshot, count=1000)[::-1]
    assert set(records.players) == set(Records().after(each.outcome for each in past).players)
    if not with_edits:
        games = {key: game for key, game in evening.games.items() if game and game.finished}
        # The present match does not count while its last score can be undone.
        matches = {*(evening.matches | {snapshot.game_id: snapshot.match}).values()} - {None}
        assert sorted(each.id for each in past) == sorted(games)
        assert tallies(records.progress) == tallies(progress_after((), [*games.values(), *matches]))


def tallies(progress):
    return {each._replace(rivals=frozenset(each.rivals)) for each in progress}
